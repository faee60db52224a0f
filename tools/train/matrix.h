// The trainer's dense matrix product.
#pragma once

// The element in `row` and `column` is data[row * row_stride + column * column_stride].
typedef struct {
    const float *data;
    int row_stride, column_stride;
} MatrixView;

// Adds `left` times `right` to `product`. Those two are row-major. `row_count` is a multiple
// of 4, and `column_count` of 32.
void add_matrix_product(float *product, MatrixView left, const float *right, int row_count, int inner_count,
                        int column_count);
