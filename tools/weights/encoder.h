// The range encoder that matches src/eval/packing.c's decoder.
#pragma once

#include "src/eval/network.h"

// Returns the packed characters, with a 0 after them, for the caller to free. Stores their number in `count`.
uint16_t *encode_weights(const Weights *weights, int *count);
