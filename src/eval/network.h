// The policy and value network. It runs once from each seat, on 8-bit integers, so that every build agrees.
#pragma once

#include "src/eval/evaluator.h"
#include "src/eval/inputs.h"

// Widths are multiples of 32.
enum { WITCH_WIDTH = 96, ORDER_WIDTH = 64, TOME_WIDTH = 32, TRUNK_WIDTH = 128, BLOCK_COUNT = 2 };
enum { CONTEXT_WIDTH = ORDER_WIDTH + TOME_WIDTH + TRUNK_WIDTH, POOLED_WIDTH = 2 * ORDER_WIDTH + TOME_WIDTH };
enum { MAX_LAYER_INPUTS = 192, MAX_WEIGHT = 63, ACTIVATION_ONE = 64, RUPEES_PER_OUTPUT = 8 };

// Indices in the output layer.
enum {
    WIN_OUTPUT,
    MARGIN_OUTPUT,
    REST_OUTPUT,
    CAST_OUTPUTS, // coefficients of the cast inputs that belong to no order
    SPELL_OUTPUTS = 12, // a term of the logit for each spell's casts
    GATE_OUTPUTS = 64, // added to each order's embedding
    QUERY_OUTPUTS = GATE_OUTPUTS + ORDER_WIDTH, // multiplied by each tome spell's embedding
    OUTPUT_WIDTH = QUERY_OUTPUTS + TOME_WIDTH
};

// The first four layers read inputs, and the others activations. A residual block is two layers.
enum {
    WITCH_LAYER,
    BOARD_LAYER,
    ORDER_LAYER,
    TOME_LAYER,
    CONTEXT_LAYER,
    ORDER_HIDDEN_LAYER,
    POOLED_LAYER,
    OUTPUT_LAYER,
    ORDER_OUTPUT_LAYER,
    FIRST_BLOCK_LAYER,
    LAYER_COUNT = FIRST_BLOCK_LAYER + 2 * BLOCK_COUNT
};

typedef struct {
    int input_count, unit_count;
} LayerShape;

static inline LayerShape network_get_shape(int layer) {
    const LayerShape shapes[] = {
        {WITCH_INPUTS, WITCH_WIDTH}, {BOARD_INPUTS, CONTEXT_WIDTH},    {ORDER_INPUTS, ORDER_WIDTH},
        {TOME_INPUTS, TOME_WIDTH},   {2 * WITCH_WIDTH, CONTEXT_WIDTH}, {ORDER_WIDTH, ORDER_WIDTH},
        {POOLED_WIDTH, TRUNK_WIDTH}, {TRUNK_WIDTH, OUTPUT_WIDTH},      {ORDER_WIDTH, 4},
        {TRUNK_WIDTH, TRUNK_WIDTH}};
    return shapes[min(layer, FIRST_BLOCK_LAYER)];
}

// A unit's weights count quantization steps of 2^(-exponent / 4), and its bias counts 64ths.
typedef struct {
    int16_t exponent, bias, weights[MAX_LAYER_INPUTS];
} Unit;

typedef struct {
    Unit layers[LAYER_COUNT][CONTEXT_WIDTH];
} Weights;

// A vector of weights holds 4 inputs' for each of 8 units.
typedef struct {
    Uint16x16 weights[MAX_LAYER_INPUTS * CONTEXT_WIDTH / 32], initial_sums[CONTEXT_WIDTH / 8];
    Float32x8 scales[CONTEXT_WIDTH / 8], biases[CONTEXT_WIDTH / 8];
} Layer;

typedef struct {
    Layer layers[LAYER_COUNT];
} Network;

// What each layer read, which the trainer needs, and the outputs. The index of size 2 is the seat.
typedef struct {
    _Alignas(32) float outputs[2][OUTPUT_WIDTH], order_outputs[ORDER_SLOTS][2][32];
    uint8_t witches[2][2 * WITCH_WIDTH], tome[TOME_SLOTS][2][TOME_WIDTH], pooled[2][POOLED_WIDTH];
    uint8_t order_hidden[ORDER_SLOTS][2][ORDER_WIDTH], orders[ORDER_SLOTS][2][ORDER_WIDTH];
    uint8_t trunk[2 * BLOCK_COUNT + 1][2][TRUNK_WIDTH], gated[ORDER_SLOTS][2][ORDER_WIDTH];
} Activations;

float network_get_step(int exponent);

// Arranges `weights` for inference.
void network_load(Network *network, const Weights *weights);

// The forward pass. Fills `values` and `prediction`. Swapping the seats negates the values.
void network_run(const Network *network, const Inputs *inputs, Activations *values, Prediction *prediction);
