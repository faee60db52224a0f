// A progress display on stderr: redrawn in place on a terminal, and printed every 10 seconds otherwise.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool on_terminal;
    int drawn_line_count;
    double started_ms, next_draw_ms;
} ProgressBar;

typedef struct {
    const char *label; // optional text before the counts, such as "tuning: "
    const char *unit; // plural, such as "games"
    int64_t done;
    int64_t total; // 0 if there is no limit
    int64_t resumed; // the part of `done` from before progress_start, which does not count toward the rate
    double estimated_total; // optional: replaces `total` in the bar and the time left, for a run that may stop early
} ProgressCount;

// Starts the clock. Draws nothing, and allocates nothing.
ProgressBar progress_start(void);

// Returns whether it is time to call progress_report.
bool progress_is_due(const ProgressBar *bar);

// Draws "BAR LABEL40 of 100 games, 0:01:30 left", the printf `details` (such as ": score 55%") and a newline.
// `details` may hold further lines, or be NULL.
__attribute__((format(printf, 3, 4))) void progress_report(ProgressBar *bar, ProgressCount count, const char *details,
                                                           ...);

// Removes the display from a terminal. Call it before printing anything else.
void progress_erase(ProgressBar *bar);
