#include "tools/weights/encoder.h"

#include "src/eval/packing.h"
#include "tools/util/memory.h"

// `digits` hold the low end of the coded interval in base PACKED_BASE. `range` counts units of the last digit.
typedef struct {
    uint16_t *digits;
    int count, capacity;
    uint64_t range;
} Encoder;

static bool encode_bit(void *stream, uint32_t probability, bool bit) {
    Encoder *encoder = stream;
    for (; encoder->range < BIT(30); encoder->range *= PACKED_BASE) {
        if (encoder->count + 1 >= encoder->capacity)
            encoder->digits = reallocate(encoder->digits, (size_t)(encoder->capacity += 1 << 16) * sizeof(uint16_t));
        encoder->digits[encoder->count++] = 0;
    }
    uint64_t bound = (encoder->range >> 15) * probability;
    encoder->range = bit ? encoder->range - bound : bound;
    uint16_t *digit = encoder->digits + encoder->count;
    for (uint64_t carry = bit ? bound : 0; carry; carry /= PACKED_BASE) {
        carry += *--digit;
        *digit = (uint16_t)(carry % PACKED_BASE);
    }
    return bit;
}

uint16_t *encode_weights(const Weights *weights, int *count) {
    Encoder encoder = {.digits = reallocate(NULL, 0), .range = 1};
    Weights *copy = memcpy(allocate(sizeof *copy), weights, sizeof *copy);
    packing_code_weights(copy, encode_bit, &encoder);
    free(copy);
    for (uint16_t *digit = encoder.digits; digit < encoder.digits + encoder.count; digit++)
        *digit = (uint16_t)(*digit + (*digit < IDEOGRAPHS ? FIRST_IDEOGRAPH : FIRST_SYLLABLE - IDEOGRAPHS));
    encoder.digits[encoder.count] = 0;
    *count = encoder.count;
    return encoder.digits;
}
