// The network's inputs, in sixteenths. Trained weights depend on the position and the scale of each one.
#pragma once

#include "src/eval/distance.h"

enum { WITCH_INPUTS = 128, BOARD_INPUTS = 32, ORDER_INPUTS = 64, TOME_INPUTS = 64, CAST_INPUTS = 24, INPUT_ONE = 16 };

// The index of size 2 is the seat from which the state is seen.
typedef struct {
    int8_t witches[2][WITCH_INPUTS], board[2][BOARD_INPUTS];
    int8_t orders[ORDER_SLOTS][2][ORDER_INPUTS], tome[TOME_SLOTS][2][TOME_INPUTS];
    State state;
    int order_count, move_counts[2];
    int distances[2]; // for the Prediction; the network does not read them
    Move moves[2][MAX_MOVES];
    int8_t casts[2][MAX_MOVES][CAST_INPUTS]; // set only where the move is a cast
} Inputs;

// Takes each seat's distance table, and the orders in their lanes. Not for league 1.
void inputs_compute(Inputs *inputs, const State *state, DistanceTable *const tables[2], const uint8_t *lane_orders);
