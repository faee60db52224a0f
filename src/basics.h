// Arithmetic, bit set and hash helpers.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define BIT(index) (UINT64_C(1) << (index))

static inline int min(int a, int b) {
    return a < b ? a : b;
}

static inline int max(int a, int b) {
    return a > b ? a : b;
}

static inline float min_float(float a, float b) {
    return a < b ? a : b;
}

static inline float max_float(float a, float b) {
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high) {
    return min(max(value, low), high);
}

static inline int count_bits(uint64_t set) {
    return __builtin_popcountll(set);
}

// Removes the lowest member of a set and returns it.
static inline int pop_lowest(uint64_t *set) {
    int member = __builtin_ctzll(*set);
    *set &= *set - 1;
    return member;
}

static inline uint64_t hash_add(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}
