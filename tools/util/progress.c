#include "tools/util/progress.h"

#include "src/clock.h"
#include "tools/util/string_buffer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TERMINAL_INTERVAL_MS = 100, PLAIN_INTERVAL_MS = 10000, BAR_WIDTH = 24 };

static void schedule_next_draw(ProgressBar *bar) {
    bar->next_draw_ms = get_time_ms() + (bar->on_terminal ? TERMINAL_INTERVAL_MS : PLAIN_INTERVAL_MS);
}

ProgressBar progress_start(void) {
    const char *terminal = getenv("TERM");
    ProgressBar bar = {.on_terminal = isatty(STDERR_FILENO) && terminal && strcmp(terminal, "dumb") != 0,
                       .started_ms = get_time_ms()};
    schedule_next_draw(&bar);
    return bar;
}

bool progress_is_due(const ProgressBar *bar) {
    return get_time_ms() >= bar->next_draw_ms;
}

void progress_erase(ProgressBar *bar) {
    if (bar->drawn_line_count) fprintf(stderr, "\r\033[%dA\033[J", bar->drawn_line_count);
    bar->drawn_line_count = 0;
}

static void draw_lines(ProgressBar *bar, const StringBuffer *lines) {
    schedule_next_draw(bar);
    if (!bar->on_terminal) {
        fputs(buffer_get_string(lines), stderr);
        return;
    }
    progress_erase(bar);
    fprintf(stderr, "\033[?7l%s\033[?7h",
            buffer_get_string(lines)); // a wrapped line would break drawn_line_count, so wrapping is disabled
    for (const char *cursor = buffer_get_string(lines); *cursor; cursor++) bar->drawn_line_count += *cursor == '\n';
}

static void append_bar(const ProgressBar *bar, StringBuffer *buffer, double fraction) {
    if (!bar->on_terminal) return;
    for (int i = 0; i < BAR_WIDTH; i++) buffer_append_string(buffer, i < (int)(fraction * BAR_WIDTH) ? "█" : "░");
    buffer_append_string(buffer, " ");
}

static void append_time_left(const ProgressBar *bar, StringBuffer *buffer, double done, double remaining) {
    if (done <= 0) return;
    long seconds = (long)((get_time_ms() - bar->started_ms) / 1000 * remaining / done);
    buffer_appendf(buffer, ", %ld:%02ld:%02ld left", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void progress_report(ProgressBar *bar, ProgressCount count, const char *details, ...) {
    double done = (double)count.done, total = count.estimated_total > 0 ? count.estimated_total : (double)count.total;
    StringBuffer lines = {0};
    if (total > 0) append_bar(bar, &lines, done / total);
    buffer_appendf(&lines, "%s%" PRId64, count.label ? count.label : "", count.done);
    if (count.total) buffer_appendf(&lines, " of %" PRId64, count.total);
    buffer_appendf(&lines, " %s", count.unit);
    if (total > 0 && total >= done) append_time_left(bar, &lines, done - (double)count.resumed, total - done);
    if (details) {
        va_list arguments;
        va_start(arguments, details);
        buffer_vappendf(&lines, details, arguments);
        va_end(arguments);
    }
    if (lines.data[lines.length - 1] != '\n') buffer_append_string(&lines, "\n");
    draw_lines(bar, &lines);
    buffer_free(&lines);
}
