// Decodes the weights that are packed into the source, with an adaptive binary range coder.
#pragma once

#include "src/eval/network.h"

// A packed character is a digit in base 39985: a CJK ideograph or, past those, a Hangul syllable.
enum { FIRST_IDEOGRAPH = 0x3400, IDEOGRAPHS = 28813, FIRST_SYLLABLE = 0xac00, PACKED_BASE = IDEOGRAPHS + 11172 };

// The decoder reads one bit and returns it; the encoder writes `bit`. `probability` is that of a 0, out of 2^15.
typedef bool BitCoder(void *stream, uint32_t probability, bool bit);

// Passes every number in `weights` through `code_bit`, in either direction.
void packing_code_weights(Weights *weights, BitCoder *code_bit, void *stream);

extern const uint16_t PACKED_WEIGHTS[];
extern const uint64_t PACKED_CHECKSUM;

// Returns false if the characters are not those that were packed.
bool packing_decode(Weights *weights, const uint16_t *packed, uint64_t checksum);
