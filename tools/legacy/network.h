// The value network of weights versions 1 to 4, in 16-bit integers so that every build agrees.
#pragma once

#include "tools/legacy/inputs.h"

#include <stddef.h>

enum {
    STOCK_WIDTH = 64,
    BOARD_WIDTH = 64,
    ORDER_WIDTH = 32,
    EMBEDDING_WIDTH = BOARD_WIDTH + 2 * ORDER_WIDTH,
    HEAD_WIDTH = 32,
    SUM_SHIFT = 7, // activations, and the weights added to them, count 128ths
    FACTOR_SHIFT = 8, // weights that multiply, from stock_to_board on, count 256ths
    OUTPUT_DIVISOR = 4,
    MAX_WEIGHT = 4095,
};

typedef struct {
    int16_t stock[STOCK_ROWS][STOCK_WIDTH], board[BOARD_ROWS][BOARD_WIDTH], order[ORDER_ROWS][ORDER_WIDTH];
    int16_t head_bias[HEAD_WIDTH], stock_to_board[STOCK_WIDTH][BOARD_WIDTH];
    int16_t head_of_sum[EMBEDDING_WIDTH][HEAD_WIDTH], head_of_gap[EMBEDDING_WIDTH][HEAD_WIDTH];
    int16_t output_of_gap[EMBEDDING_WIDTH], output_of_head[HEAD_WIDTH], output_of_phase[PHASES][HEAD_WIDTH];
} Layers;

enum {
    WEIGHT_COUNT = sizeof(Layers) / sizeof(int16_t),
    FIRST_FACTOR = offsetof(Layers, stock_to_board) / sizeof(int16_t)
};

typedef struct {
    union {
        Layers layers;
        _Alignas(64) int16_t all[WEIGHT_COUNT];
    };
    bool predicts_margin; // whether it was trained for the final margin instead of the win
    int planner; // whose distances it has learnt from, until the game is closing
} LegacyWeights;

// Weights with the dense layers' rows interleaved in pairs, as int16_dot_pairs expects.
typedef struct {
    _Alignas(64) Layers paired;
    bool predicts_margin;
    int planner;
} LegacyNetwork;

// What a witch's stock adds to her embedding on the board.
typedef struct {
    Int16x16 sums[BOARD_WIDTH / 16];
} WitchAccumulator;

// What the board adds to a witch's embedding of it and of each order. Prices repeat, so followers are contiguous.
typedef struct {
    Int16x16 sums[BOARD_WIDTH / 16], order[ORDER_SLOTS][ORDER_WIDTH / 16],
        next_price[2 * ORDER_SLOTS][ORDER_WIDTH / 16];
    uint16_t shown, phase;
} BoardAccumulator;

void legacy_load_network(LegacyNetwork *network, const LegacyWeights *weights);
void legacy_accumulate_witch(const LegacyNetwork *network, const WitchFeatures *inputs, WitchAccumulator *accumulator);
void legacy_accumulate_board(const LegacyNetwork *network, const BoardFeatures *inputs, BoardAccumulator *accumulator);

// The last layer's output for seat 0. Swapping the seats negates it.
float legacy_compute_output(const LegacyNetwork *network, const WitchAccumulator *const stock[2],
                            const BoardAccumulator board[2], const TurnFeatures race[2]);
