// How much an error in each layer's weights changes the network's outputs: a Kronecker-factored Fisher matrix, as in
// K-FAC (Martens and Grosse, 2015).
#pragma once

#include "tools/train/parameters.h"

// For an error E in a layer's weights, the loss is about trace(units E inputs E'), once the biases make up for the
// error at the mean input.
typedef struct {
    float inputs[MAX_LAYER_INPUTS * MAX_LAYER_INPUTS], units[CONTEXT_WIDTH * CONTEXT_WIDTH]; // without padding
    float input_means[MAX_LAYER_INPUTS];
    double total_weight;
} LayerCurvature;

// Fills zeroed `curvatures` from `game_count` self-play games. `parameters` are the dequantized `weights`.
void measure_curvature(LayerCurvature curvatures[LAYER_COUNT], const Weights *weights, const Parameters *parameters,
                       int game_count);
