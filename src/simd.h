// 32-byte vectors, and the operations that the compiler's vector types lack.
#pragma once

#include "src/basics.h"

#pragma GCC diagnostic ignored "-Wpsabi"

#define VECTOR __attribute__((vector_size(32), aligned(32), may_alias))
typedef int16_t Int16x16 VECTOR;
typedef uint16_t Uint16x16 VECTOR;
typedef int32_t Int32x8 VECTOR;
typedef uint32_t Uint32x8 VECTOR;
typedef float Float32x8 VECTOR;

// vector_dot_bytes multiplies unsigned by signed bytes, and vector_add_pairs widens. Both add adjacent lanes.
#ifdef __AVX2__
#include <immintrin.h>
#define vector_min(a, b) ((Uint32x8)_mm256_min_epu32((__m256i)(a), (__m256i)(b)))
#define vector_dot_bytes(a, b) ((Uint16x16)_mm256_maddubs_epi16((__m256i)(a), (__m256i)(b)))
#define vector_add_pairs(a) ((Int32x8)_mm256_madd_epi16((__m256i)(a), _mm256_set1_epi16(1)))
#else
static inline Uint32x8 vector_min(Uint32x8 a, Uint32x8 b) {
    for (int lane = 0; lane < 8; lane++) a[lane] = a[lane] < b[lane] ? a[lane] : b[lane];
    return a;
}

static inline Uint16x16 vector_dot_bytes(Uint16x16 a, Uint16x16 b) {
    return (a & 255) * (Uint16x16)((Int16x16)(b << 8) >> 8) + (a >> 8) * (Uint16x16)((Int16x16)b >> 8);
}

static inline Int32x8 vector_add_pairs(Uint16x16 a) {
    return ((Int32x8)((Uint32x8)a << 16) >> 16) + ((Int32x8)a >> 16);
}
#endif

// In a fixed order, so that every build rounds alike.
static inline float vector_sum(Float32x8 x) {
    return ((x[0] + x[4]) + (x[2] + x[6])) + ((x[1] + x[5]) + (x[3] + x[7]));
}

static inline int vector_argmax(Float32x8 x) {
    int best = 0;
    for (int lane = 1; lane < 8; lane++) best = x[lane] > x[best] ? lane : best;
    return best;
}

static inline float vector_max(Float32x8 x) {
    return max_float(max_float(max_float(x[0], x[4]), max_float(x[2], x[6])),
                     max_float(max_float(x[1], x[5]), max_float(x[3], x[7])));
}
