// The phrases for scores and SPRT results that arena, rate and tune share. Each function appends to `text`.
#pragma once

#include "tools/stats/sprt.h"
#include "tools/util/string_buffer.h"

// "61.0% (55.2 to 66.5), Elo +78 (+36 to +119)", with 95% intervals. `record` must have a deal.
void format_score_and_elo(StringBuffer *text, const MatchRecord *record);

// "61.0% ±2.1", with one standard error. If all deals scored the same, "100.0% (95% interval 67.6 to 100.0)".
void format_score_with_error(StringBuffer *text, const MatchRecord *record);

// A positive standard error, with one decimal place or as many more as keep it from rounding to 0.
void format_standard_error(StringBuffer *text, double error);

// "40 games played, 60 reused"
void format_game_counts(StringBuffer *text, int64_t played_count, int64_t reused_count);

// Two lines: the state of the test, and its conclusion.
void format_sprt(StringBuffer *text, const SprtConfig *config, const MatchRecord *record);

// For a record with only mirrored deals, returns "only mirror each other", or "play alike" if a game was decisive.
const char *describe_mirroring(const MatchRecord *record);

// Returns the ending of a regular noun for `count` things: "" or "s".
const char *get_plural_suffix(int64_t count);
