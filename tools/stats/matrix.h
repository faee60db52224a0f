// Dense linear algebra for symmetric positive definite matrices. The caller owns every array.
#pragma once

// Returns the offset of `row` in a lower triangle that is packed row by row. For `row` = size, that is its length.
static inline int matrix_get_row_offset(int row) {
    return row * (row + 1) / 2;
}

// Returns the dot product of two vectors of `count` elements.
double vector_dot(const double *left, const double *right, int count);

// Adds `factor` times `term` to `sum`. The vectors must not overlap.
void vector_add_scaled(double *restrict sum, const double *restrict term, double factor, int count);

// Replaces the packed lower triangle of a matrix A by F, the inverse of its Cholesky factor: inverse(A) = F' F.
void matrix_factor_inverse(double *triangle, int size);

// Replaces a row-major `size` x `size` matrix by its inverse.
void matrix_invert(double *square, int size);
