#include "tests/properties/check.h"

#include "tools/train/loss.h"
#include "tools/train/search_targets.h"
#include "tools/weights/load_evaluator.h"

#include <string.h>

static Parameters parameters, gradient;
static Weights weights;
static Network network;
static NetworkEvaluator evaluator;
static Inputs inputs[BATCH_SIZE];
static TrainingBatch batch = {.inputs = inputs};

static float sample_signed(Random *random) {
    return 2 * random_next_float(random) - 1;
}

// States from random play, some with undrawn slots.
static void sample_inputs(Random *random) {
    static Environment environment;
    environment.random = *random;
    environment.blind_percent = 100;
    environment_reset(&environment);
    network_evaluator_init(&evaluator, &weights);
    for (int i = 0; i < 8 * BATCH_SIZE; i++) {
        Prediction prediction;
        environment_predict(&environment, &evaluator, &prediction);
        inputs[i / 8] = evaluator.inputs;
        memset(prediction.logits, 0, sizeof prediction.logits);
        for (int seat = 0; seat < 2; seat++) prediction.logits[seat][0] = prediction.moves[seat][0].verb == BREW;
        environment_step(&environment, &prediction, 1);
    }
}

// A loss that is linear in the outputs, with the batch's output gradients as its coefficients.
static double compute_linear_loss(const Weights *evaluated) {
    double loss = 0;
    network_load(&network, evaluated);
    for (int i = 0; i < BATCH_SIZE; i++) {
        Prediction prediction;
        const OutputGradient *coefficients = &batch.output_gradients[i];
        network_run(&network, &inputs[i], &batch.activations[i], &prediction);
        loss += coefficients->win_logit * 2 * atanhf(prediction.win) + coefficients->margin * prediction.margin;
        for (int seat = 0; seat < 2; seat++)
            for (int move = 0; move < prediction.move_counts[seat]; move++)
                loss += coefficients->logits[seat][move] * prediction.logits[seat][move];
    }
    return loss;
}

// Moves some of a layer's weights, or its biases, by one quantization step each way along the gradient.
static void check_layer_gradient(int layer, bool moves_biases, Random *random) {
    static Weights above, below;
    above = below = weights;
    LayerShape shape = network_get_shape(layer);
    double expected = 0;
    for (int i = 0; i < shape.unit_count; i++)
        for (int j = 0; j < (moves_biases ? 1 : shape.input_count); j++) {
            if (!moves_biases && random_next_below(random, 12)) continue;
            float slope = moves_biases ? gradient.biases[layer][i] / 64
                                       : gradient.weights[layer][i * shape.input_count + j] *
                                             network_get_step(weights.layers[layer][i].exponent);
            for (int sign = -1; sign <= 1; sign += 2) {
                Unit *unit = &((sign > 0) == (slope > 0) ? &above : &below)->layers[layer][i];
                int16_t *number = moves_biases ? &unit->bias : &unit->weights[j];
                if (slope != 0) *number = (int16_t)(*number + sign);
            }
            expected += 2 * fabsf(slope);
        }
    set_property_context("layer %d, %s", layer, moves_biases ? "biases" : "weights");
    CHECK_NEAR((compute_linear_loss(&above) - compute_linear_loss(&below)) / expected, 1, 0.2);
}

PROPERTY(backward_pass_matches_finite_differences) {
    parameters_randomize(&parameters, random);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        // Layers that start small would pass back less than the noise of rounding.
        float gain = is_output_layer(layer) ? 50 : layer > FIRST_BLOCK_LAYER && (layer - FIRST_BLOCK_LAYER) % 2 ? 8 : 1;
        for (int i = 0; i < count_layer_weights(layer); i++) parameters.weights[layer][i] *= gain;
        parameters_quantize_layer(&parameters, &weights, layer);
        parameters_dequantize_layer(&parameters, &weights, layer);
    }
    sample_inputs(random);
    for (OutputGradient *given = batch.output_gradients; given < batch.output_gradients + BATCH_SIZE; given++) {
        *given = (OutputGradient){.win_logit = sample_signed(random), .margin = sample_signed(random) / 8};
        for (int i = 0; i < 2 * MAX_MOVES; i++) given->logits[i % 2][i / 2] = sample_signed(random);
    }
    compute_linear_loss(&weights);
    BackwardPass *pass = backward_create();
    backward_run(pass, &batch, &parameters, accumulate_parameter_gradient, &gradient);
    free(pass);
    for (int i = 0; i < 2 * LAYER_COUNT; i++) check_layer_gradient(i / 2, i % 2, random);
}

static double compute_policy_loss(const Prediction *prediction, const Sample *sample, float entropy_weight) {
    float log_policy[MAX_MOVES], old_log_policy[MAX_MOVES];
    compute_log_policy(log_policy, prediction, 1, 1);
    compute_log_policy(old_log_policy, &sample->prediction, 1, 1);
    int chosen = sample->transition.move_indices[1];
    double ratio = expf(log_policy[chosen] - old_log_policy[chosen]), advantage = -sample->win_advantage;
    double gain = fmin(ratio * advantage, fmin(fmax(ratio, 0.75), 1.3) * advantage);
    for (int i = 0; i < prediction->move_counts[1]; i++) gain -= entropy_weight * expf(log_policy[i]) * log_policy[i];
    return -5 * gain;
}

PROPERTY(ppo_gradient_matches_finite_differences) {
    for (int trial = 0; trial < 40; trial++) {
        Sample sample = {.prediction.move_counts = {1, 4}, .win_advantage = sample_signed(random)};
        sample.transition.move_indices[1] = trial % 4;
        Prediction prediction = sample.prediction;
        for (int i = 0; i < 4; i++) prediction.logits[1][i] = sample_signed(random) / 2;
        OutputGradient actual;
        differentiate_ppo_loss(&actual, &prediction, &sample, 0.3F);
        for (int i = 0; i < 4; i++) {
            Prediction above = prediction, below = prediction;
            above.logits[1][i] += 0.001F;
            below.logits[1][i] -= 0.001F;
            double change = compute_policy_loss(&above, &sample, 0.3F) - compute_policy_loss(&below, &sample, 0.3F);
            CHECK_NEAR(actual.logits[1][i], change / 0.002, 0.01);
        }
    }
}

PROPERTY(self_play_takes_a_sure_win_whatever_the_policy) {
    for (int seat = 0; seat < 2; seat++) {
        Environment environment = {.random = *random};
        environment_reset(&environment);
        environment.exploration = ON_POLICY;
        State *state = &environment.state;
        state->orders[0] = 0; // two each of tiers 0 and 1
        for (int slot = 1; slot < ORDER_SLOTS; slot++) state->orders[slot] = (uint8_t)(10 + slot);
        state->witch[seat] = (Witch){BASIC_SPELLS, BASIC_SPELLS, 0x22, 60, 1};
        Prediction prediction = {0};
        for (int i = 0; i < 2; i++) prediction.move_counts[i] = rules_list_moves(state, i, prediction.moves[i]);
        prediction.logits[seat][0] = -100;
        CHECK_COMPARE(environment_step(&environment, &prediction, 1).final_margin * (seat ? -1 : 1), >, 0);
    }
}

PROPERTY(advantages_leave_out_the_luck_of_a_draw) {
    // A move keeps the margin at 0, a draw raises it to 10, and the last move ends the game at 12.
    Sample samples[4] = {{.transition.kind = MOVE_STEP},
                         {.transition.kind = DRAW_STEP},
                         {.prediction.margin = 10, .transition = {MOVE_STEP, .final_turn = 30, .final_margin = 12}},
                         {.prediction.margin = -99}};
    compute_advantages(samples, 3, 1, (Lambdas){.win = 0.1F, .margin = 0.8F});
    CHECK_NEAR(samples[2].margin_advantage, 2, 1e-5);
    CHECK_NEAR(samples[1].margin_advantage, 12, 1e-5);
    CHECK_NEAR(samples[0].margin_advantage, 0.8 * 2, 1e-5);
    samples[2].transition.kind = FORCED_STEP;
    compute_advantages(samples, 3, 1, (Lambdas){.win = 0.1F, .margin = 0.8F});
    CHECK_NEAR(samples[0].margin_advantage, 0, 1e-5);
}

PROPERTY(search_targets_rank_moves_as_the_search_does_and_the_loss_moves_toward_them) {
    static Search search;
    search_init(&search, create_evaluator(NULL));
    for (int trial = 0; trial < 40; trial++) {
        State state = random_state(random);
        Prediction prediction;
        search.evaluator->set_root(search.evaluator, &state);
        search.evaluator->predict(search.evaluator, &state, &prediction);
        Sample sample = {.prediction = prediction, .is_searched = true, .transition.kind = FORCED_STEP};
        improve_prediction(&sample.prediction, &search, &state, 30);
        OutputGradient actual;
        differentiate_search_loss(&actual, &prediction, &sample);
        CHECK_COMPARE(sample.prediction.win, ==, search.root->win);
        CHECK_COMPARE(actual.win_logit > 0, ==, prediction.win > search.root->win);
        for (int seat = 0; seat < 2; seat++) {
            Move best = search.root->moves[seat][vector_argmax(search.root->move_values[seat])];
            float slope = 0;
            for (int i = 0; i < prediction.move_counts[seat]; i++) {
                float target = sample.prediction.logits[seat][i];
                CHECK_MESSAGE(rules_is_same_move(prediction.moves[seat][i], best) ? target == 0 : target <= 0, "%f",
                              target);
                slope += actual.logits[seat][i] * (target - prediction.logits[seat][i]);
            }
            CHECK_COMPARE(slope, <=, 1e-5);
        }
    }
    free(search.evaluator);
}
