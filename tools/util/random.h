// A small seeded generator (SplitMix64), for training, tuning and tests. Deals use CodinGame's own: see deal.h.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

// Returns an independent generator for each pair of `seed` and `stream`.
static inline Random random_create_stream(int64_t seed, int64_t stream) {
    Random random = {(uint64_t)seed};
    Random mixed = {random_next(&random) ^ (uint64_t)stream};
    return (Random){random_next(&mixed)};
}

// Returns a uniform integer in [0, bound).
static inline int random_next_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

// Returns a uniform float in [0, 1).
static inline float random_next_float(Random *random) {
    return (float)(random_next(random) >> 40) / (1 << 24);
}
