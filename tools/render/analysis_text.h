// Phrases about one analyzed game, shared by the transcript, the viewer, the JSON and the report.
// Each format function appends to `output`, without a newline. The text is safe to print on a terminal.
#pragma once

#include "tools/analysis/analysis.h"

// Returns the win probability as an integer percentage.
int get_win_percent(PositionValue value);

// Returns how many turns of `variation` to show: up to `seat`'s next potion after the first turn.
int get_shown_length(const Variation *variation, int seat);

// `seat`'s moves in a variation that starts at `view`, from its turn `first` on.
void format_variation(StringBuffer *output, const View *view, int seat, const Variation *variation, int first);

// "lead 3.2 to player 0, chances 64% to 36%", for seat 0's `value`.
void format_standing(StringBuffer *output, PositionValue value);

// "trades margin for win probability: -3.1 rupees, 90% instead of 70%". Nothing unless `row` of `ranking` is a trade.
void format_trade(StringBuffer *output, const Ranking *ranking, const RankedMove *row);

// "best move", "as good as the best", "cost 0.4", "cost 2.4, an early rest" or the trade. Nothing for an unknown move.
void format_verdict(StringBuffer *output, const TurnAnalysis *turn, int seat);

// The verdict, then the best variation from `view`.
void format_advice(StringBuffer *output, const View *view, const TurnAnalysis *turn, int seat);

// "the draw of order 57 [0 0 2 2] gives 1.3 rupees to player 0", for the turn that starts at `view`, an element of a
// timeline. Nothing unless the luck is notable.
void format_luck(StringBuffer *output, const View *view, const TurnAnalysis *turn);

// "REST (an early rest); CAST 86 1 was best", for an `event` that is a mistake.
void format_mistake(StringBuffer *output, const GameAnalysis *analysis, const GameEvent *event);

// "podium lost 4.2 rupees by REST (an early rest); CAST 86 1 was best", for any `event`.
void format_event(StringBuffer *output, const GameAnalysis *analysis, const GameEvent *event);

// "podium: moves cost 14.2 rupees in all, and the cards gave -1.3"
void format_game_totals(StringBuffer *output, const GameAnalysis *analysis, int seat);
