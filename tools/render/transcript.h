// Formats a game as plain text. Each function appends whole lines to `output` that are safe to print on a terminal.
#pragma once

#include "tools/analysis/analysis.h"

// The last turn of `recording`, a game in progress. Lists the cards that differ from `previous_view`, or all if it is
// NULL.
void transcript_format_live_turn(StringBuffer *output, const Recording *recording, const View *previous_view,
                                 const View *view, const Action actions[2], const View *next_view);

// Both bots' stderr in one turn.
void transcript_format_stderr(StringBuffer *output, const Recording *recording, int turn_index);

// The end of each disqualified bot's stderr.
void transcript_format_stderr_tails(StringBuffer *output, const Recording *recording);

// The heading, and the turns with indices from `first` to before `end`. `analysis` may be NULL.
void transcript_format_turns(StringBuffer *output, const Timeline *timeline, const GameAnalysis *analysis, int first,
                             int end, bool with_stderr);

// All the turns, the result and, unless `analysis` is NULL, the turning points.
void transcript_format_game(StringBuffer *output, const Timeline *timeline, const GameAnalysis *analysis,
                            bool with_stderr);

// The costliest mistakes and draws, and each player's totals.
void transcript_format_turning_points(StringBuffer *output, const Timeline *timeline, const GameAnalysis *analysis);

// The heading, one turn's position, and both players' ranked moves.
void transcript_format_position(StringBuffer *output, const Timeline *timeline, int turn_index,
                                const TurnAnalysis *analysis);

// One player's ranked moves, with each variation truncated to fit in `columns`.
void transcript_format_ranking(StringBuffer *output, const View *view, int seat, const Ranking *ranking, int columns);
