// The nine levels are the bot with two handicaps: a node limit, and a bias toward the greedy move's immediate reward.
// That bias is counted in rupees and not in the network's values, so new weights move a level only a little.
#pragma once

#include "src/game/protocol.h"
#include "src/search/beam.h"

typedef struct {
    int nodes;
    int skill_percent; // the probability of giving up each rupee of immediate reward for a better plan
} Handicap;

// Returns seat 0's move. It depends only on the views of this game so far, so a game can be repeated.
Move choose_level_move(Search *search, const View *view, Handicap handicap);
