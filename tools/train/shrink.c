#include "tools/train/shrink.h"

#include "tools/train/environment.h"
#include "tools/train/quantizer.h"
#include "tools/train/trainer.h"
#include "tools/util/error.h"
#include "tools/util/progress.h"
#include "tools/weights/encoder.h"

#include <math.h>

// The slack is for the biases, which go on changing after the last layer is rounded.
enum { STAGE_COUNT = 5, MAX_CURVATURE_GAMES = 500, SLACK_CHARACTERS = 20, VALIDATION_STEPS = 5000 };

static const float DISTILLATION_RATE = 0.0003F;

// The large layers lose most, so they come first, while the others can still make up for them.
static int get_stage(int layer) {
    if (layer >= FIRST_BLOCK_LAYER) return (layer - FIRST_BLOCK_LAYER) / 2 % 2;
    if (layer == CONTEXT_LAYER) return 0;
    if (layer == POOLED_LAYER) return 2;
    return layer == WITCH_LAYER || layer == BOARD_LAYER ? 3 : 4;
}

static int count_characters(const Weights *weights) {
    int count;
    free(encode_weights(weights, &count));
    return count;
}

// Rounds the layers of `stage` and later ones, at the lowest cost of a bit at which all the weights fit.
static void round_remaining_layers(const Quantizer *quantizer, const Parameters *parameters, Weights *weights,
                                   int stage, int max_characters) {
    double low = 1e-9, high = MAX_CURVATURE_GAMES;
    for (int i = 14; i >= 0; i--) {
        double bit_cost = i ? sqrt(low * high) : high;
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            if (get_stage(layer) >= stage) quantizer_round_layer(quantizer, parameters, weights, layer, bit_cost);
        *(count_characters(weights) > max_characters - SLACK_CHARACTERS ? &low : &high) = bit_cost;
    }
}

// On other games than the curvature's.
static double measure_win_error(const Weights *original, const Weights *quantized) {
    static NetworkEvaluator evaluator;
    static Network network;
    static Environment environment;
    network_evaluator_init(&evaluator, original);
    network_load(&network, quantized);
    environment.random = random_create_stream(1, 0);
    environment_reset(&environment);
    double total = 0;
    for (int step = 0; step < VALIDATION_STEPS; step++) {
        Prediction predictions[2];
        environment_predict(&environment, &evaluator, &predictions[0]);
        network_run(&network, &evaluator.inputs, &(Activations){0}, &predictions[1]);
        total += pow(predictions[0].win - predictions[1].win, 2);
        environment_step(&environment, predictions, 1);
    }
    return sqrt(total / VALIDATION_STEPS) / 2;
}

// Freezes the layers of each stage once they are rounded, then trains the rest to give the teacher's outputs.
static void round_in_stages(Weights *weights, Parameters *parameters, const Weights *teacher, ShrinkConfig config) {
    Quantizer *quantizer = quantizer_create(teacher, parameters, min(config.game_count, MAX_CURVATURE_GAMES));
    TrainerConfig trainer_config = {.game_count = config.game_count, .job_count = config.job_count, .teacher = teacher};
    Trainer *trainer = trainer_create(trainer_config, parameters, weights);
    ProgressBar bar = progress_start();
    int stage_games = config.game_count / STAGE_COUNT;
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        round_remaining_layers(quantizer, parameters, weights, stage, config.max_characters);
        for (int layer = 0; layer < LAYER_COUNT; layer++) {
            if (get_stage(layer) > stage) parameters_quantize_layer(parameters, weights, layer);
            if (get_stage(layer) != stage) continue;
            parameters_dequantize_layer(parameters, weights, layer);
            trainer_freeze_layer(trainer, layer);
        }
        for (int finished = 0; finished < stage_games;) {
            ProgressCount count = {.unit = "games", .done = stage * stage_games + finished, .total = config.game_count};
            if (progress_is_due(&bar)) progress_report(&bar, count, NULL);
            float remaining = 1 - (float)finished / (float)stage_games;
            finished += trainer_run_iteration(trainer, DISTILLATION_RATE * remaining * remaining, 0).game_count;
        }
    }
    progress_erase(&bar);
    trainer_free(trainer);
    free(quantizer);
}

ShrinkResult shrink_weights(Weights *weights, ShrinkConfig config) {
    if (count_characters(weights) <= config.max_characters) return (ShrinkResult){count_characters(weights), 0};
    Weights *teacher = memcpy(allocate(sizeof *teacher), weights, sizeof *teacher);
    Parameters *parameters = allocate(sizeof *parameters);
    for (int layer = 0; layer < LAYER_COUNT; layer++) parameters_dequantize_layer(parameters, teacher, layer);
    round_in_stages(weights, parameters, teacher, config);
    ShrinkResult result = {count_characters(weights), measure_win_error(teacher, weights)};
    if (result.character_count > config.max_characters)
        fail("the weights do not fit into %d characters", config.max_characters);
    free(parameters);
    free(teacher);
    return result;
}
