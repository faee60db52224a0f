// The analysis's only interface to the engine. Each result depends on its arguments alone, never on earlier calls.
#pragma once

#include "src/game/rules.h"

enum { VARIATION_TURNS = 8, MAX_CANDIDATES = 3 };

// A principal variation: both seats' expected moves if no card were drawn.
typedef struct {
    Move moves[VARIATION_TURNS][2];
    uint8_t length;
    bool ends_game;
} Variation;

// One seat's expected final margin in rupees, and its win probability with a draw as half. Exact in a finished game.
typedef struct {
    float lead, win_probability;
} PositionValue;

// One seat's most promising moves, best first.
typedef struct {
    Move moves[MAX_CANDIDATES];
    int count;
} Candidates;

typedef struct Analyzer Analyzer;

// Returns an analyzer for one thread. The caller frees it with analyzer_free.
Analyzer *analyzer_create(void);
void analyzer_free(Analyzer *analyzer);

// Searches `state`, which is not finished, for `node_count` nodes, and fills in each seat's `candidates`.
void analyzer_find_candidates(Analyzer *analyzer, const State *state, int node_count, Candidates candidates[2]);

// Plays the legal `moves` in `state`, draws no card, and searches the result for `node_count` nodes. Returns seat 0's
// value, and sets `variation`, which starts with `moves`.
PositionValue analyzer_search_moves(Analyzer *analyzer, const State *state, const Move moves[2], int node_count,
                                    Variation *variation);

// Returns seat 0's lead in `state` by the network alone.
float analyzer_evaluate_lead(Analyzer *analyzer, const State *state);

// Returns seat 0's value of a game that ended with `margin`.
static inline PositionValue get_final_value(int margin) {
    return (PositionValue){(float)margin, margin > 0 ? 1 : margin < 0 ? 0 : 0.5F};
}

// Returns whether the lead favors one seat and the win probability the other.
static inline bool has_conflicting_figures(PositionValue value) {
    return value.lead * (value.win_probability - 0.5F) < 0;
}

// Converts seat 0's lead, or a change in it, to `seat`'s, and back.
static inline float orient_lead(int seat, float lead) {
    return seat ? 0 - lead : lead;
}

// Converts seat 0's value to `seat`'s, and back.
static inline PositionValue orient_value(int seat, PositionValue value) {
    return seat ? (PositionValue){0 - value.lead, 1 - value.win_probability} : value;
}
