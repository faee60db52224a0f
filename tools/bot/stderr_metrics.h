// Extracts the [PDATA] and [TDATA] lines from a bot's stderr, however much else it writes.
#pragma once

#include "tools/util/string_buffer.h"

enum { MAX_METRIC_LINE_BYTES = 1000, MAX_METRIC_BYTES_PER_GAME = 1 << 18 };

// Zero-initialize, then set `output`.
typedef struct {
    StringBuffer *output; // not owned; NULL disables the filter
    size_t line_length; // can exceed the capacity of `line`
    char line[MAX_METRIC_LINE_BYTES + 1];
} MetricFilter;

// Processes the next `count` bytes of stderr, and appends each complete metric line to `filter->output`.
void metric_filter_feed(MetricFilter *filter, const char *bytes, size_t count);
