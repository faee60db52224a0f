#include "tools/train/curvature.h"

#include "tools/train/backward.h"
#include "tools/train/environment.h"
#include "tools/util/memory.h"

#include <math.h>

// The loss is the squares of the errors in the win and the margin, each times its scale, plus twice the divergence of
// the policies at a temperature at which the search's alternatives count too.
static const float WIN_SCALE = 7, MARGIN_SCALE = 0.08F, POLICY_TEMPERATURE = 2;

static void add_outer_product(float *restrict matrix, const float *restrict vector, int size, float weight) {
    for (int i = 0; i < size; i++) {
        float factor = weight * vector[i];
        for (int j = 0; j < (factor != 0 ? size : 0); j++) matrix[i * size + j] += factor * vector[j];
    }
}

// A row of inputs counts by the size of its gradient.
static void accumulate_moments(void *context, int layer, const float *inputs, const float *gradient, int row_count) {
    LayerCurvature *curvature = (LayerCurvature *)context + layer;
    LayerShape shape = network_get_shape(layer);
    for (int row = 0; row < row_count; row++, inputs += shape.input_count, gradient += shape.unit_count) {
        float weight = 0;
        for (int i = 0; i < shape.unit_count; i++) weight += gradient[i] * gradient[i];
        add_outer_product(curvature->units, gradient, shape.unit_count, 1);
        add_outer_product(curvature->inputs, inputs, shape.input_count, weight);
        for (int i = 0; i < shape.input_count; i++) curvature->input_means[i] += weight * inputs[i];
        curvature->total_weight += weight;
    }
}

// A random gradient whose covariance is the loss's curvature.
static void sample_output_gradient(OutputGradient *gradient, const Prediction *prediction, Random *random) {
    gradient->win_logit = WIN_SCALE * (1 - prediction->win * prediction->win) / 2;
    gradient->margin = random_next_below(random, 2) ? MARGIN_SCALE : -MARGIN_SCALE;
    for (int seat = 0; seat < 2; seat++) {
        float log_policy[MAX_MOVES];
        compute_log_policy(log_policy, prediction, seat, POLICY_TEMPERATURE);
        int chosen = sample_move(random, prediction, seat, POLICY_TEMPERATURE);
        for (int i = 0; i < prediction->move_counts[seat]; i++)
            gradient->logits[seat][i] = ((float)(i == chosen) - expf(log_policy[i])) / POLICY_TEMPERATURE;
    }
}

void measure_curvature(LayerCurvature curvatures[LAYER_COUNT], const Weights *weights, const Parameters *parameters,
                       int game_count) {
    struct {
        NetworkEvaluator evaluator;
        Environment environment;
        Inputs inputs[BATCH_SIZE];
        TrainingBatch batch;
    } *scratch = allocate(sizeof *scratch);
    BackwardPass *pass = backward_create();
    network_evaluator_init(&scratch->evaluator, weights);
    scratch->environment.blind_percent = SEARCH_BLIND_PERCENT;
    environment_reset(&scratch->environment);
    scratch->batch.inputs = scratch->inputs;
    while (game_count > 0) {
        for (int i = 0; i < BATCH_SIZE; i++) {
            Prediction prediction;
            environment_predict(&scratch->environment, &scratch->evaluator, &prediction);
            scratch->inputs[i] = scratch->evaluator.inputs;
            network_run(&scratch->evaluator.network, &scratch->inputs[i], &scratch->batch.activations[i], &prediction);
            sample_output_gradient(&scratch->batch.output_gradients[i], &prediction, &scratch->environment.random);
            game_count -= environment_step(&scratch->environment, &prediction, 1).final_turn > 0;
        }
        backward_run(pass, &scratch->batch, parameters, accumulate_moments, curvatures);
    }
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        LayerCurvature *curvature = &curvatures[layer];
        int size = network_get_shape(layer).input_count;
        float total = (float)curvature->total_weight + 1e-20F;
        for (int i = 0; i < size; i++) curvature->input_means[i] /= total;
        for (int i = 0; i < size * size; i++) curvature->inputs[i] /= total;
        add_outer_product(curvature->inputs, curvature->input_means, size, -1);
    }
    free(pass);
    free(scratch);
}
