// A log-linear histogram of response times, in fixed memory: exact below 256 microseconds, and within 0.4% above.
#pragma once

#include <stdint.h>

enum { HISTOGRAM_MANTISSA_BITS = 7, HISTOGRAM_BIN_COUNT = (32 - HISTOGRAM_MANTISSA_BITS) << HISTOGRAM_MANTISSA_BITS };

// Starts zeroed.
typedef struct {
    int64_t bins[HISTOGRAM_BIN_COUNT], count;
    int max_microseconds;
} Histogram;

// `microseconds` must not be negative.
void histogram_add(Histogram *histogram, int microseconds);

// Returns the `quantile`, from 0 to 1, in milliseconds; 0 for an empty histogram. Quantile 1 is the exact maximum.
double histogram_get_quantile_ms(const Histogram *histogram, double quantile);
