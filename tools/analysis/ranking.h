// One turn's move table, from which its lead, best moves, costs and verdicts are all read.
#pragma once

#include "tools/analysis/analyzer.h"
#include "tools/game/game.h"

#include <math.h>

// How a move differs from the best one, if it is ahead on one of lead and win probability and behind on the other.
typedef enum { TRADE_NONE, TRADE_FOR_WIN_PROBABILITY, TRADE_FOR_MARGIN, TRADE_DELAYS_WIN } Trade;

// A move, played against the opponent's best move.
typedef struct {
    Move move;
    PositionValue value; // the mover's, rounded to 0.1 rupee and 1%
    float cost; // the best move's lead less this one's, or 0 if that is negative
    Trade trade;
    Variation variation;
} RankedMove;

// One seat's moves: the best, then the rest by descending lead. Only a trade exceeds the best in either figure.
typedef struct {
    RankedMove *moves;
    int count;
    const RankedMove *played; // in `moves`; NULL if the move is unknown or the seat forfeited
} Ranking;

typedef struct {
    PositionValue value; // seat 0's: that of both rankings' first rows
    Ranking rankings[2];
} MoveTable;

// Which moves get a row. A row is the same in either scope.
typedef enum { RANK_CANDIDATES, RANK_ALL_MOVES } RankingScope;

// Returns the table of `state`, which is not finished; the played `actions` always get rows. `node_count` is the size
// of the search that picks the best moves. The caller frees the table with move_table_free.
MoveTable move_table_create(Analyzer *analyzer, const State *state, const Action actions[2], int node_count,
                            RankingScope scope);
void move_table_free(MoveTable *table);

// Returns whether a cost or a draw of `rupees` exceeds the search's noise.
static inline bool is_notable(float rupees) {
    return rupees >= 1;
}

// Returns `number` rounded to one decimal, and never -0.
static inline float round_to_tenths(double number) {
    return (float)lround(10 * number) / 10;
}
