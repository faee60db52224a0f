#include "tools/train/matrix.h"

#ifdef __AVX512F__
enum { LANE_COUNT = 16 };
#else
enum { LANE_COUNT = 8 };
#endif

typedef float WideVector __attribute__((vector_size(4 * LANE_COUNT), aligned(4), may_alias));

// Each block of 4 rows and 2 vectors stays in registers.
void add_matrix_product(float *product, MatrixView left, const float *right, int row_count, int inner_count,
                        int column_count) {
    int stride = column_count / LANE_COUNT;
    for (int column = 0; column < stride; column += 2)
        for (int row = 0; row < row_count; row += 4) {
            WideVector sums[8] = {0}, *block = (WideVector *)product + row * stride + column;
            const volatile WideVector *vectors = (const WideVector *)right + column; // or gcc loads each 4 times
            const float *scalars = left.data + row * left.row_stride;
            for (int k = 0; k < inner_count; k++, vectors += stride, scalars += left.column_stride) {
                WideVector loaded[] = {vectors[0], vectors[1]};
                for (int i = 0; i < 8; i++) sums[i] += scalars[i / 2 * left.row_stride] * loaded[i % 2];
            }
            for (int i = 0; i < 8; i++) block[i / 2 * stride + i % 2] += sums[i];
        }
}
