#include "tools/train/optimizer.h"

#include "tools/train/matrix.h"
#include "tools/util/memory.h"

#include <math.h>

static const float MOMENTUM = 0.9F, SECOND_MOMENTUM = 0.995F;

// Newton-Schulz iteration, which brings every singular value near 1. It works on the tall one of the two transposes.
static void orthogonalize(float *matrix, int row_count, int column_count) {
    struct {
        float tall[MAX_LAYER_WEIGHTS], next[MAX_LAYER_WEIGHTS], gram[MAX_LAYER_WEIGHTS], factor[MAX_LAYER_WEIGHTS];
    } *scratch = allocate(sizeof *scratch);
    int height = max(row_count, column_count), width = min(row_count, column_count), count = height * width;
    int row_stride = row_count >= column_count ? width : 1, column_stride = row_count >= column_count ? 1 : height;
    float norm = 1e-20F;
    for (int i = 0; i < count; i++) norm += matrix[i] * matrix[i];
    for (int row = 0; row < height; row++)
        for (int i = 0; i < width; i++)
            scratch->tall[row * width + i] = matrix[row * row_stride + i * column_stride] / sqrtf(norm);
    for (int iteration = 0; iteration < 5; iteration++) {
        memset(scratch->gram, 0, sizeof(float) * (size_t)(width * width));
        add_matrix_product(scratch->gram, (MatrixView){scratch->tall, 1, width}, scratch->tall, width, height, width);
        for (int i = 0; i < width * width; i++) {
            scratch->factor[i] = -4.775F * scratch->gram[i];
            scratch->next[i] = 2.0315F * scratch->gram[i];
        }
        add_matrix_product(scratch->factor, (MatrixView){scratch->next, width, 1}, scratch->gram, width, width, width);
        for (int i = 0; i < count; i++) scratch->next[i] = 3.4445F * scratch->tall[i];
        add_matrix_product(scratch->next, (MatrixView){scratch->tall, width, 1}, scratch->factor, height, width, width);
        memcpy(scratch->tall, scratch->next, sizeof(float) * (size_t)count);
    }
    for (int row = 0; row < height; row++)
        for (int i = 0; i < width; i++) matrix[row * row_stride + i * column_stride] = scratch->tall[row * width + i];
    free(scratch);
}

// Replaces `gradient` with Adam's direction.
static void compute_adam_direction(float *gradient, float *first, float *second, int count, int step_count) {
    float correction = 1 / (1 - powf(SECOND_MOMENTUM, (float)step_count));
    for (int i = 0; i < count; i++) {
        first[i] += (1 - MOMENTUM) * (gradient[i] - first[i]);
        second[i] += (1 - SECOND_MOMENTUM) * (gradient[i] * gradient[i] - second[i]);
        gradient[i] = first[i] / (sqrtf(second[i] * correction) + 1e-6F);
    }
}

void optimizer_update_weights(Optimizer *optimizer, Parameters *parameters, Parameters *gradient, int layer, float rate,
                              float weight_decay) {
    LayerShape shape = network_get_shape(layer);
    int count = count_layer_weights(layer);
    float *direction = gradient->weights[layer], *first = optimizer->first_moments.weights[layer], scale = 1;
    if (is_output_layer(layer)) {
        compute_adam_direction(direction, first, optimizer->second_moments.weights[layer], count,
                               optimizer->step_count);
        weight_decay /= 5;
    } else {
        for (int i = 0; i < count; i++) {
            first[i] += (1 - MOMENTUM) * (direction[i] - first[i]);
            direction[i] += MOMENTUM * (first[i] - direction[i]); // Nesterov momentum
        }
        orthogonalize(direction, shape.unit_count, shape.input_count);
        scale = 0.2F * sqrtf((float)max(shape.unit_count, shape.input_count)); // the size of Adam's steps
    }
    for (int i = 0; i < count; i++)
        parameters->weights[layer][i] -= rate * (scale * direction[i] + weight_decay * parameters->weights[layer][i]);
}

void optimizer_update_biases(Optimizer *optimizer, Parameters *parameters, Parameters *gradient, int layer,
                             float rate) {
    LayerShape shape = network_get_shape(layer);
    compute_adam_direction(gradient->biases[layer], optimizer->first_moments.biases[layer],
                           optimizer->second_moments.biases[layer], shape.unit_count, optimizer->step_count);
    for (int i = 0; i < shape.unit_count; i++) parameters->biases[layer][i] -= rate * gradient->biases[layer][i];
}
