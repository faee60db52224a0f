// A checkpoint is a weights file with a last line that says how far its run has come.
#pragma once

#include "src/eval/network.h"

#include <stdio.h>

enum { MAX_TRAINING_NODES = 10000 };

typedef struct {
    int finished_games, game_count;
    double rate;
    int64_t seed;
    uint64_t origin; // a hash of the weights that the run started from, or 0 for random ones
    int nodes; // searched for each target, or 0 for PPO
} TrainingRun;

// Replaces `path` atomically, or exits.
void checkpoint_save(const char *path, const Weights *weights, const TrainingRun *run);

// Reads the line after the weights. Returns false if there is none, or it is malformed.
bool checkpoint_read_run(FILE *file, TrainingRun *run);

// Never 0.
uint64_t checkpoint_hash_weights(const Weights *weights);
