// The usual beam search: one witch plans, and takes the other's moves as given.
#pragma once

#include "src/game/rules.h"

enum { MAX_PLAN = 16, MAX_SOLO_WIDTH = 512 };

typedef struct {
    int length;
    Move moves[MAX_PLAN];
} MoveSequence;

typedef struct {
    int width, depth;
    float discount; // on each later turn's gain
    bool learns;
    float (*compute_gain)(const State *before, Move move, const State *after); // summed along a line
    float (*evaluate_leaf)(const State *state); // added at its end
} SoloBeam;

// Plans for seat 0. Seat 1 follows her plan as far as she can, and rests otherwise.
MoveSequence solo_beam_plan(const SoloBeam *beam, const State *root, const MoveSequence *opponent_plan);
