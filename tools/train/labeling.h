// Adds positions from self-play to a positions file.
#pragma once

#include <stdint.h>

typedef struct {
    const char *path, *weights_path; // the weights are the built-in ones if NULL
    int target_count, nodes, job_count;
    int64_t seed;
} LabelingConfig;

// Runs until the file holds `target_count` positions, or an interrupt. Returns how many it holds. Exits on an error.
int label_positions(const LabelingConfig *config);
