// The network's weights in floats, and their quantization.
#pragma once

#include "src/eval/network.h"
#include "tools/util/random.h"

enum { MAX_LAYER_WEIGHTS = CONTEXT_WIDTH * MAX_LAYER_INPUTS };

// Also holds gradients and the optimizer's moments. A layer's weights are [unit][input], without padding.
typedef struct {
    _Alignas(64) float weights[LAYER_COUNT][MAX_LAYER_WEIGHTS];
    float biases[LAYER_COUNT][CONTEXT_WIDTH];
} Parameters;

static inline int count_layer_weights(int layer) {
    return network_get_shape(layer).unit_count * network_get_shape(layer).input_count;
}

static inline bool is_output_layer(int layer) {
    return layer == OUTPUT_LAYER || layer == ORDER_OUTPUT_LAYER;
}

// Initializes zeroed parameters for training from scratch.
void parameters_randomize(Parameters *parameters, Random *random);

void parameters_dequantize_layer(Parameters *parameters, const Weights *weights, int layer);

// Rounds one layer into `weights`, with steps as fine as the bot's integers allow.
void parameters_quantize_layer(const Parameters *parameters, Weights *weights, int layer);
void parameters_quantize_biases(const Parameters *parameters, Weights *weights, int layer);
