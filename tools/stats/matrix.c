#include "tools/stats/matrix.h"

#include "tools/util/memory.h"

#include <math.h>

double vector_dot(const double *left, const double *right, int count) {
    double sums[4] = {0}; // independent accumulators, so that the additions pipeline
    int i = 0;
    for (; i + 4 <= count; i += 4)
        for (int lane = 0; lane < 4; lane++) sums[lane] += left[i + lane] * right[i + lane];
    for (; i < count; i++) sums[0] += left[i] * right[i];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

void vector_add_scaled(double *restrict sum, const double *restrict term, double factor, int count) {
    for (int i = 0; i < count; i++) sum[i] += factor * term[i];
}

static void decompose_cholesky(double *triangle, int size) {
    for (int i = 0; i < size; i++) {
        double *row = triangle + matrix_get_row_offset(i);
        for (int j = 0; j < i; j++) {
            const double *pivot_row = triangle + matrix_get_row_offset(j);
            row[j] = (row[j] - vector_dot(row, pivot_row, j)) / pivot_row[j];
        }
        row[i] = sqrt(row[i] - vector_dot(row, row, i));
    }
}

void matrix_factor_inverse(double *triangle, int size) {
    decompose_cholesky(triangle, size);
    double *sum = allocate((size_t)size * sizeof *sum);
    for (int i = 0; i < size; i++) {
        double *row = triangle + matrix_get_row_offset(i);
        memset(sum, 0, (size_t)i * sizeof *sum);
        for (int j = 0; j < i; j++) vector_add_scaled(sum, triangle + matrix_get_row_offset(j), row[j], j + 1);
        row[i] = 1 / row[i];
        for (int j = 0; j < i; j++) row[j] = -sum[j] * row[i];
    }
    free(sum);
}

void matrix_invert(double *square, int size) {
    double *factor = allocate((size_t)matrix_get_row_offset(size) * sizeof *factor);
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++) {
            if (j <= i) factor[matrix_get_row_offset(i) + j] = square[i * size + j];
            square[i * size + j] = 0;
        }
    matrix_factor_inverse(factor, size);
    for (int k = 0; k < size; k++) {
        const double *row = factor + matrix_get_row_offset(k);
        for (int i = 0; i <= k; i++) vector_add_scaled(&square[(size_t)i * (size_t)size], row, row[i], k + 1);
    }
    free(factor);
}
