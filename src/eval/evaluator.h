// The interface through which the search evaluates states.
#pragma once

#include "src/game/rules.h"

// Values are seat 0's. With undrawn slots they are the mean over the draws.
typedef struct {
    float win; // from -1 for a sure loss to 1 for a sure win
    float margin; // the expected final margin, in rupees
    int distances[2]; // roughly, the quarter turns to each witch's last brew
    int move_counts[2];
    Move moves[2][MAX_MOVES]; // as rules_list_moves lists them
    float logits[2][MAX_MOVES];
} Prediction;

typedef struct Evaluator Evaluator;
struct Evaluator {
    void (*set_root)(Evaluator *evaluator, const State *root);
    // The state is the root or follows from it with no draw, and its game is not over.
    void (*predict)(Evaluator *evaluator, const State *state, Prediction *prediction);
};
