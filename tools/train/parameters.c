#include "tools/train/parameters.h"

#include "tools/weights/weights_file.h"

#include <math.h>

// Steps are relative to the root mean square weight. A finer one could overflow the bot's 16-bit sums.
static const float MIN_RELATIVE_STEP = 0.12F;

void parameters_randomize(Parameters *parameters, Random *random) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        bool ends_block = layer >= FIRST_BLOCK_LAYER && (layer - FIRST_BLOCK_LAYER) % 2;
        float gain = is_output_layer(layer) ? 0.02F : ends_block ? 0.1F : layer == POOLED_LAYER ? 0.5F : 1;
        float limit = gain * sqrtf(3 / (float)network_get_shape(layer).input_count);
        for (int i = 0; i < count_layer_weights(layer); i++)
            parameters->weights[layer][i] = limit * (2 * random_next_float(random) - 1);
    }
}

void parameters_dequantize_layer(Parameters *parameters, const Weights *weights, int layer) {
    LayerShape shape = network_get_shape(layer);
    for (int i = 0; i < shape.unit_count; i++) {
        const Unit *unit = &weights->layers[layer][i];
        float step = network_get_step(unit->exponent), *row = parameters->weights[layer] + i * shape.input_count;
        parameters->biases[layer][i] = (float)unit->bias / 64;
        for (int j = 0; j < shape.input_count; j++) row[j] = step * (float)unit->weights[j];
    }
}

static float compute_rms(const float *values, int count) {
    float total = 0;
    for (int i = 0; i < count; i++) total += values[i] * values[i];
    return sqrtf(total / (float)count);
}

static void choose_steps(const Parameters *parameters, Weights *weights, int layer) {
    LayerShape shape = network_get_shape(layer);
    for (int i = 0; i < shape.unit_count; i++) {
        const float *row = parameters->weights[layer] + i * shape.input_count;
        float step = max_float(MIN_RELATIVE_STEP * compute_rms(row, shape.input_count), 1e-6F);
        for (int j = 0; j < shape.input_count; j++) step = max_float(step, fabsf(row[j]) / (0.9F * MAX_WEIGHT));
        weights->layers[layer][i].exponent = (int16_t)clamp((int)lrintf(-4 * log2f(step)), 0, MAX_EXPONENT);
    }
}

static inline int16_t round_within(float value, int limit) {
    return (int16_t)clamp((int)(value + copysignf(0.5F, value)), -limit, limit);
}

void parameters_quantize_biases(const Parameters *parameters, Weights *weights, int layer) {
    for (int i = 0; i < network_get_shape(layer).unit_count; i++)
        weights->layers[layer][i].bias = round_within(64 * parameters->biases[layer][i], MAX_BIAS);
}

void parameters_quantize_layer(const Parameters *parameters, Weights *weights, int layer) {
    choose_steps(parameters, weights, layer);
    parameters_quantize_biases(parameters, weights, layer);
    LayerShape shape = network_get_shape(layer);
    for (int i = 0; i < shape.unit_count; i++) {
        Unit *unit = &weights->layers[layer][i];
        const float *row = parameters->weights[layer] + i * shape.input_count;
        float scale = 1 / network_get_step(unit->exponent);
        for (int j = 0; j < shape.input_count; j++) unit->weights[j] = round_within(scale * row[j], MAX_WEIGHT);
    }
}
