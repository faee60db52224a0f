// Muon (Jordan et al., 2024) for the hidden layers' weights, and Adam for the output layers and the biases.
#pragma once

#include "tools/train/parameters.h"

// Starts zeroed. The caller advances `step_count` before each step.
typedef struct {
    Parameters first_moments, second_moments;
    int step_count;
} Optimizer;

// Each moves one layer's part of `parameters` against `gradient`, which it overwrites. Layers may be updated in
// parallel.
void optimizer_update_weights(Optimizer *optimizer, Parameters *parameters, Parameters *gradient, int layer, float rate,
                              float weight_decay);
void optimizer_update_biases(Optimizer *optimizer, Parameters *parameters, Parameters *gradient, int layer, float rate);
