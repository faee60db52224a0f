// The training loop: many games in flight take a few steps each, then the network learns from those steps.
#pragma once

#include "tools/train/parameters.h"

typedef struct {
    int game_count; // in the whole run; it sets the number of games in flight
    int job_count;
    Random random;
    int nodes; // searched in each state for the targets, or 0 for PPO
    const Weights *teacher; // if not NULL, this network plays instead, and its outputs are the targets
} TrainerConfig;

// Sums over one iteration.
typedef struct {
    int game_count, turn_count, sample_count;
    double squared_error; // the win's TD(lambda) errors
} IterationTotals;

typedef struct Trainer Trainer;

// Borrows `parameters` and `weights`, their quantized form, and updates both. The caller ends with trainer_free.
Trainer *trainer_create(TrainerConfig config, Parameters *parameters, Weights *weights);
void trainer_free(Trainer *trainer);

// From now on, only the layer's biases change.
void trainer_freeze_layer(Trainer *trainer, int layer);

// The result depends only on the arguments so far, the number of jobs among them.
IterationTotals trainer_run_iteration(Trainer *trainer, float rate, float entropy_weight);
