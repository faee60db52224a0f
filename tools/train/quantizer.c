#include "tools/train/quantizer.h"

#include "tools/train/curvature.h"
#include "tools/util/memory.h"
#include "tools/weights/weights_file.h"

#include <math.h>

// Damping limits the error feedback. A step is sized so that an error of one whole step costs as much as STEP_BITS
// bits.
static const double INPUT_DAMPING = 0.01, UNIT_DAMPING = 0.1, STEP_BITS = 12;

// A symmetric matrix as U D U', with U unit upper triangular, after sorting its indices by falling diagonal.
typedef struct {
    int order[CONTEXT_WIDTH];
    double upper[CONTEXT_WIDTH][CONTEXT_WIDTH], diagonal[CONTEXT_WIDTH];
} Factorization;

struct Quantizer {
    LayerCurvature curvatures[LAYER_COUNT];
    Factorization inputs[LAYER_COUNT], units[LAYER_COUNT];
};

// `damping` times the mean diagonal is added to the diagonal.
static void factorize(Factorization *result, const float *matrix, int size, double damping) {
    double trace = 1e-20;
    for (int i = 0; i < size; i++) {
        int rank = i;
        for (; rank && matrix[result->order[rank - 1] * (size + 1)] < matrix[i * (size + 1)]; rank--)
            result->order[rank] = result->order[rank - 1];
        result->order[rank] = i;
        trace += fabsf(matrix[i * (size + 1)]);
    }
    for (int column = size - 1; column >= 0; column--)
        for (int row = column; row >= 0; row--) {
            double sum = matrix[result->order[row] * size + result->order[column]];
            for (int k = column + 1; k < size; k++)
                sum -= result->upper[row][k] * result->upper[column][k] * result->diagonal[k];
            if (row == column) sum = result->diagonal[column] = fmax(sum, 0) + damping * trace / size;
            result->upper[row][column] = sum / result->diagonal[column];
        }
}

// The integer with the least `importance` times its squared error, plus about the bits that it takes.
static int round_by_rate(double target, double importance) {
    int nearest = (int)lrint(fmin(fabs(target), MAX_WEIGHT)), best = 0;
    double least_cost = importance * target * target;
    for (int magnitude = max(nearest - 1, 1); magnitude <= nearest; magnitude++) {
        double cost = importance * pow(fabs(target) - magnitude, 2) + 2 * log2(1 + magnitude);
        if (cost < least_cost) best = magnitude, least_cost = cost;
    }
    return target < 0 ? -best : best;
}

// Each weight's rounding error is fed forward to the later inputs and units, as in GPTQ (Frantar et al., 2022) but on
// both sides.
void quantizer_round_layer(const Quantizer *quantizer, const Parameters *parameters, Weights *weights, int layer,
                           double bit_cost) {
    static double fed_errors[CONTEXT_WIDTH][MAX_LAYER_INPUTS];
    const Factorization *inputs = &quantizer->inputs[layer], *units = &quantizer->units[layer];
    LayerShape shape = network_get_shape(layer);
    double mean_importance = 0;
    for (int j = 0; j < shape.input_count; j++) mean_importance += inputs->diagonal[j] / shape.input_count;
    parameters_quantize_layer(parameters, weights, layer); // for the finest steps allowed
    for (int rank = 0; rank < shape.unit_count; rank++) {
        int index = units->order[rank];
        Unit *unit = &weights->layers[layer][index];
        const float *row = parameters->weights[layer] + index * shape.input_count;
        double step = sqrt(STEP_BITS * bit_cost / (units->diagonal[rank] * mean_importance));
        unit->exponent = (int16_t)clamp((int)lrint(-4 * log2(step)), 0, unit->exponent);
        step = network_get_step(unit->exponent);
        double inherited[MAX_LAYER_INPUTS] = {0}, *fed = memset(fed_errors[rank], 0, sizeof fed_errors[rank]);
        for (int earlier = 0; earlier < rank; earlier++)
            for (int j = 0; j < shape.input_count; j++)
                inherited[j] += units->upper[earlier][rank] * fed_errors[earlier][j];
        double bias = parameters->biases[layer][index];
        for (int j = 0; j < shape.input_count; j++) {
            int input = inputs->order[j];
            double importance = units->diagonal[rank] * inputs->diagonal[j] * step * step / bit_cost;
            unit->weights[input] = (int16_t)round_by_rate((row[input] + inherited[j] + fed[j]) / step, importance);
            double error = row[input] - step * unit->weights[input];
            for (int k = j; k < shape.input_count; k++) fed[k] += error * inputs->upper[j][k];
            bias += error * quantizer->curvatures[layer].input_means[input];
        }
        unit->bias = (int16_t)clamp((int)lrint(64 * bias), -MAX_BIAS, MAX_BIAS);
    }
}

Quantizer *quantizer_create(const Weights *weights, const Parameters *parameters, int game_count) {
    Quantizer *quantizer = allocate(sizeof *quantizer);
    measure_curvature(quantizer->curvatures, weights, parameters, game_count);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const LayerCurvature *curvature = &quantizer->curvatures[layer];
        factorize(&quantizer->inputs[layer], curvature->inputs, network_get_shape(layer).input_count, INPUT_DAMPING);
        factorize(&quantizer->units[layer], curvature->units, network_get_shape(layer).unit_count, UNIT_DAMPING);
    }
    return quantizer;
}
