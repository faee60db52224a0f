// The vector operations that only the legacy network uses.
#pragma once

#include "src/simd.h"

// Only gcc needs telling. Told, clang unrolls a loop before it knows its length, and runs at half the speed.
#ifdef __clang__
#define UNROLL(times)
#else
#define PRAGMA(text) _Pragma(#text)
#define UNROLL(times) PRAGMA(GCC unroll times)
#endif

typedef uint8_t Uint8x32 __attribute__((vector_size(32), aligned(32)));

#ifdef __AVX2__
#define bytes_min(a, b) ((Uint8x32)_mm256_min_epu8((__m256i)(a), (__m256i)(b)))
#define bytes_choose(mask, yes, no) ((Uint8x32)_mm256_blendv_epi8((__m256i)(no), (__m256i)(yes), (__m256i)(mask)))
#define int16_max(a, b) ((Int16x16)_mm256_max_epi16((__m256i)(a), (__m256i)(b)))
#define int16_dot_pairs(a, b) ((Int32x8)_mm256_madd_epi16((__m256i)(a), (__m256i)(b)))

static inline int bytes_sum(Uint8x32 a) {
    __m256i sums = _mm256_sad_epu8((__m256i)a, _mm256_setzero_si256());
    __m128i halves = _mm256_castsi256_si128(sums) + _mm256_extracti128_si256(sums, 1);
    return (int)(halves + _mm_unpackhi_epi64(halves, halves))[0];
}
#else
// Without AVX2, each half of a vector is one instruction: every x86-64 has SSE2, and every 64-bit Arm has NEON.
#ifdef __SSE2__
#include <emmintrin.h>
typedef __m128i Part;
#define part_min _mm_min_epu8
#define part_max _mm_max_epi16
#define part_dot_pairs _mm_madd_epi16
#else
#include <arm_neon.h>
typedef int16x8_t Part;
#define part_min(a, b) ((Part)vminq_u8((uint8x16_t)(a), (uint8x16_t)(b)))
#define part_max vmaxq_s16
#define part_dot_pairs(a, b) ((Part)vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)))
#endif

#define BY_HALVES(name, Result, Operand, operation) \
    static inline Result name(Operand a, Operand b) { \
        union { \
            Operand operand; \
            Result result; \
            Part parts[2]; \
        } x = {a}, y = {b}; \
        x.parts[0] = operation(x.parts[0], y.parts[0]); \
        x.parts[1] = operation(x.parts[1], y.parts[1]); \
        return x.result; \
    }
BY_HALVES(bytes_min, Uint8x32, Uint8x32, part_min)
BY_HALVES(int16_max, Int16x16, Int16x16, part_max)
BY_HALVES(int16_dot_pairs, Int32x8, Int16x16, part_dot_pairs)

#define bytes_choose(mask, yes, no) (((mask) & (yes)) | (~(mask) & (no)))

static inline int bytes_sum(Uint8x32 a) {
    int sum = 0;
    for (int i = 0; i < 32; i++) sum += a[i];
    return sum;
}
#endif
