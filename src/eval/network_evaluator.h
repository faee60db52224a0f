// Evaluates states with the network, and caches each spell book's distance table.
#pragma once

#include "src/eval/network.h"

// Twice what one search can need: each witch can learn any subset of the tome spells on show.
enum { MAX_BOOKS = 4 << TOME_SLOTS };

typedef struct {
    Evaluator evaluator;
    uint8_t lane_orders[ORDER_LANES];
    int book_count;
    uint64_t books[MAX_BOOKS];
    Inputs inputs; // of the last state
    Network network;
    DistanceTable tables[MAX_BOOKS];
} NetworkEvaluator;

// Sets up a zeroed evaluator with a copy of `weights`, and returns its interface.
Evaluator *network_evaluator_init(NetworkEvaluator *self, const Weights *weights);
