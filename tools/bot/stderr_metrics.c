#include "tools/bot/stderr_metrics.h"

#include <string.h>
#include <strings.h>

static void finish_line(MetricFilter *filter) {
    size_t length = filter->line_length;
    filter->line_length = 0;
    if (length > MAX_METRIC_LINE_BYTES || filter->output->length + length >= MAX_METRIC_BYTES_PER_GAME) return;
    filter->line[length] = '\0';
    const char *start = filter->line + strspn(filter->line, " \t");
    if (!strncasecmp(start, "[PDATA", strlen("[PDATA")) || !strncasecmp(start, "[TDATA", strlen("[TDATA")))
        buffer_appendf(filter->output, "%s\n", start);
}

void metric_filter_feed(MetricFilter *filter, const char *bytes, size_t count) {
    for (const char *end = bytes + count; filter->output && bytes < end;) {
        const char *newline = memchr(bytes, '\n', (size_t)(end - bytes));
        size_t length = (size_t)((newline ? newline : end) - bytes);
        if (filter->line_length + length <= MAX_METRIC_LINE_BYTES)
            memcpy(filter->line + filter->line_length, bytes, length);
        filter->line_length += length;
        if (!newline) return;
        finish_line(filter);
        bytes = newline + 1;
    }
}
