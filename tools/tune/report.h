// The output that the tuning of a user's bot and of the search have in common.
#pragma once

#include "tools/stats/score.h"
#include "tools/tune/parameter.h"
#include "tools/util/progress.h"

// Appends what follows a game count: ": score 53.0% ±2.9, margin +0.41 ±0.52", if there are games, and a newline.
void format_match_score(StringBuffer *buffer, const MatchRecord *record);

// Appends "200 games", and then the score likewise.
void format_match_summary(StringBuffer *buffer, const MatchRecord *record);

// Returns a static sentence that compares the tuned values with the starting ones, by the score's 95% interval.
const char *get_validation_verdict(const MatchRecord *record);

// Draws the progress bar, and below it the values at `point`.
void show_tuning_progress(ProgressBar *progress, ProgressCount count, const ParameterSpace *space, Point point);

// Prints the values at `point` as one line on stdout, and flushes it.
void print_point(const ParameterSpace *space, Point point);
