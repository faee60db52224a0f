// Analyzes games turn by turn: who was ahead, what each move cost, and what the draws did.
#pragma once

#include "tools/analysis/mistake.h"
#include "tools/analysis/ranking.h"
#include "tools/replay/timeline.h"

enum { DEFAULT_GAME_NODES = 64, DEFAULT_TURN_NODES = 2000, MAX_ANALYSIS_NODES = 1 << 16, MAX_TURNING_POINTS = 8 };

typedef struct {
    MoveTable table;
    float luck; // the rupees that the cards drawn after this turn gave seat 0
    MistakeKind mistakes[2]; // a deadlock is named in its first turn only
    MistakeKind charged_kinds[2]; // the kind whose total includes the move's cost
} TurnAnalysis;

// A mistake by `seat`; or, with MISTAKE_NONE, a notable draw that went against it.
typedef struct {
    int turn, turn_count, seat;
    MistakeKind kind;
    float cost; // NAN for a disqualification, which costs the game and no number of rupees
} GameEvent;

typedef struct {
    const Timeline *timeline; // borrowed
    TurnAnalysis *turns; // one for each turn
    PositionValue final_value; // seat 0's. A forfeit never moves the lead toward the seat that forfeited
    float total_costs[2], total_luck;
    GameEvent *events; // disqualifications, deadlocks, then by descending cost
    int event_count, turning_point_count; // the turning points are the first events
} GameAnalysis;

// Analyzes `count` games on all CPUs, with progress on stderr, and returns an array that borrows `timelines`' elements.
// The caller frees it with analyses_free. A result depends only on its game and `node_count`.
GameAnalysis *analyze_games(const Timeline *const *timelines, int count, int node_count);
void analyses_free(GameAnalysis *analyses, int count);

// Returns the turn with index `turn` as analyze_games has it, but with a row for every legal move. The caller frees its
// `table`.
TurnAnalysis analyze_turn(const Timeline *timeline, int turn, int node_count);

// Returns the cost of `seat`'s move, or NAN if the move is unknown or the seat forfeited.
static inline float get_move_cost(const TurnAnalysis *turn, int seat) {
    const RankedMove *played = turn->table.rankings[seat].played;
    return played ? played->cost : NAN;
}

static inline const RankedMove *get_best_move(const TurnAnalysis *turn, int seat) {
    return turn->table.rankings[seat].moves;
}

// Returns seat 0's value before the turn with index `turn`, which may be the turn count.
static inline PositionValue get_turn_value(const GameAnalysis *analysis, int turn) {
    return turn < analysis->timeline->turn_count ? analysis->turns[turn].table.value : analysis->final_value;
}
