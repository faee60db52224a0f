// One state in the search: each witch's best moves, and the matrix game between them.
#pragma once

#include "src/eval/evaluator.h"
#include "src/search/settings.h"
#include "src/simd.h"

enum { NODE_MOVES = 8 };

// Rows are seat 0's moves and columns seat 1's. Move values are the mover's; all other values are seat 0's.
typedef struct {
    uint64_t key; // the state's hash
    uint64_t linked; // a bit for each cell that has a child
    float value, own_value; // backed up, and as evaluated: the win plus the margin's worth
    float win, own_win, margin, own_margin; // the same for each part, for reports only
    float weight; // its share of the beam's width
    int pass; // the last one that reached it
    uint8_t move_counts[2]; // 0 once the game is over
    State state;
    Move moves[2][NODE_MOVES]; // by falling logit
    Float32x8 priors[2], move_values[2], policies[2];
    uint16_t children[NODE_MOVES][NODE_MOVES];
} Node;

// Evaluates `node->state`, and fills the rest of the node but its key.
void node_expand(Node *node, Evaluator *evaluator, const Settings *settings);

// Returns seat 0's highest-priced brew that ends the game and wins against every reply, or else a WAIT.
Move find_sure_win(const State *state);

// The move that seat 0 plays. A sure win is not left to the values, which could put it off forever.
// Only the root takes it: a tree that forced it too would avoid the states that have one.
Move node_choose_move(const Node *node);

// Values a node that has a child again, from its children in `pool`.
void node_back_up(Node *node, const Node *pool, const Settings *settings);

// A softmax whose tail falls only as a power: 2^squarings.
static inline Float32x8 compute_softmax(Float32x8 values, float temperature, int squarings) {
    float scale = temperature * (float)(1 << squarings);
    Float32x8 weights = scale / (scale + (vector_max(values) - values));
    weights = (Float32x8)((Int32x8)weights & (weights > 0.02F)); // denormal numbers would be slow
    while (squarings--) weights *= weights;
    return weights / vector_sum(weights);
}

static inline int node_get_best_move(const Node *node, int seat) {
    return vector_argmax(node->policies[seat]);
}

// Not in bot.c.
static inline Move find_sure_win_for_seat(const State *state, int seat) {
    State own_view = seat ? rules_swap_seats(*state) : *state;
    return find_sure_win(&own_view);
}
