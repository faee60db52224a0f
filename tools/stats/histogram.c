#include "tools/stats/histogram.h"

#include "src/basics.h"

void histogram_add(Histogram *histogram, int microseconds) {
    int shift = max(31 - __builtin_clz((unsigned)microseconds | 1) - HISTOGRAM_MANTISSA_BITS, 0);
    histogram->bins[(shift << HISTOGRAM_MANTISSA_BITS) + (microseconds >> shift)]++;
    histogram->count++;
    histogram->max_microseconds = max(histogram->max_microseconds, microseconds);
}

double histogram_get_quantile_ms(const Histogram *histogram, double quantile) {
    int64_t cumulative_count = 0;
    for (int bin = 0; bin < HISTOGRAM_BIN_COUNT && quantile < 1; bin++) {
        cumulative_count += histogram->bins[bin];
        if ((double)cumulative_count < quantile * (double)histogram->count) continue;
        int shift = max((bin >> HISTOGRAM_MANTISSA_BITS) - 1, 0), start = (bin - (shift << HISTOGRAM_MANTISSA_BITS))
                                                                          << shift;
        return min(start + (1 << shift) / 2, histogram->max_microseconds) / 1000.0;
    }
    return histogram->max_microseconds / 1000.0;
}
