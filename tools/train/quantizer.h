// Rounds each weight as coarsely as its effect on the network's outputs allows.
#pragma once

#include "tools/train/parameters.h"

typedef struct Quantizer Quantizer;

// Measures that effect over `game_count` self-play games. `parameters` are the dequantized `weights`. The caller frees
// the result.
Quantizer *quantizer_create(const Weights *weights, const Parameters *parameters, int game_count);

// Rounds one layer of `parameters` into `weights`. `bit_cost` is the loss, summed over those games, that one bit is
// worth. Not thread-safe.
void quantizer_round_layer(const Quantizer *quantizer, const Parameters *parameters, Weights *weights, int layer,
                           double bit_cost);
