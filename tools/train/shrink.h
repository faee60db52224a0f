// Fits trained weights into bot.c, by quantizing them in stages and distilling the original network between those.
#pragma once

#include "src/eval/network.h"

typedef struct {
    int max_characters, game_count, job_count;
} ShrinkConfig;

typedef struct {
    int character_count;
    double win_error; // the root mean square change in the win probability, over new self-play games
} ShrinkResult;

// Replaces `weights` with ones that pack into `max_characters`. Weights that already fit stay as they are. Exits if no
// quantization fits.
ShrinkResult shrink_weights(Weights *weights, ShrinkConfig config);
