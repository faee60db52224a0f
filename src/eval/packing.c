#include "src/eval/packing.h"

#include <stdlib.h>

// How often each step of a unary magnitude has stopped, and gone on.
typedef uint32_t BitCounts[16][2];

static inline void code_number(int16_t *number, BitCounts counts, BitCoder *code_bit, void *stream) {
    int magnitude = 0;
    for (;; magnitude++) {
        uint32_t *count = counts[min(magnitude, 15)];
        uint64_t probability = ((uint64_t)(count[0] + 1) << 15) / (count[0] + count[1] + 2);
        bool more = code_bit(stream, (uint32_t)probability | 1, magnitude < abs(*number));
        count[more]++;
        if (!more) break;
    }
    *number = (int16_t)(magnitude && code_bit(stream, 1 << 14, *number < 0) ? -magnitude : magnitude);
}

// A weight's context is its expected magnitude, from the earlier weights of its input and of its unit.
void packing_code_weights(Weights *weights, BitCoder *code_bit, void *stream) {
    BitCounts exponent_counts = {0}, bias_counts = {0}, weight_counts[64] = {0};
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        int input_totals[MAX_LAYER_INPUTS] = {0};
        for (int i = 0; i < network_get_shape(layer).unit_count; i++) {
            Unit *unit = &weights->layers[layer][i];
            int previous = i ? unit[-1].exponent : 0;
            int16_t change = (int16_t)(unit->exponent - previous);
            code_number(&change, exponent_counts, code_bit, stream);
            unit->exponent = (int16_t)(previous + change);
            code_number(&unit->bias, bias_counts, code_bit, stream);
            for (int j = 0, actual = 100, expected = 100; j < network_get_shape(layer).input_count; j++) {
                int mean = 16 * (input_totals[j] + 2) / (i + 2);
                int context = min((int)__builtin_sqrt(8.0 * mean * actual / expected), 63);
                code_number(&unit->weights[j], weight_counts[context], code_bit, stream);
                input_totals[j] += abs(unit->weights[j]);
                actual += 16 * abs(unit->weights[j]);
                expected += mean;
            }
        }
    }
}

typedef struct {
    const uint16_t *next;
    uint64_t code, range;
} Decoder;

static bool decode_bit(void *stream, uint32_t probability, bool bit) {
    Decoder *decoder = stream;
    for (; decoder->range < BIT(30); decoder->range *= PACKED_BASE) {
        int character = *decoder->next++;
        int digit = character - (character < FIRST_SYLLABLE ? FIRST_IDEOGRAPH : FIRST_SYLLABLE - IDEOGRAPHS);
        decoder->code = decoder->code * PACKED_BASE + (uint64_t)digit;
    }
    uint64_t bound = (decoder->range >> 15) * probability;
    bit = decoder->code >= bound;
    decoder->code -= bit ? bound : 0;
    decoder->range = bit ? decoder->range - bound : bound;
    return bit;
}

bool packing_decode(Weights *weights, const uint16_t *packed, uint64_t checksum) {
    uint64_t hash = 0;
    for (const uint16_t *character = packed; *character; character++) hash = hash_add(hash, *character);
    if (hash == checksum) packing_code_weights(weights, decode_bit, &(Decoder){packed, 0, 1});
    return hash == checksum;
}
