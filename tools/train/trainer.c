#include "tools/train/trainer.h"

#include "tools/train/loss.h"
#include "tools/train/optimizer.h"
#include "tools/train/search_targets.h"
#include "tools/util/memory.h"
#include "tools/util/threads.h"

#include <math.h>
#include <stdatomic.h>

enum { HORIZON = 24, GAMES_PER_ENVIRONMENT = 16, TYPICAL_GAME_STEPS = 52, WARM_UP_STEPS = 100 };

typedef struct {
    Lambdas lambdas;
    float temperature; // at which searched moves are sampled
    float weight_decay;
    int epoch_count, max_batch_count, blind_percent;
} TrainingMethod;

// A search's targets cost more than the network's, and have less noise, so they are used more often. Its margins
// predict the bot's games only with long returns and nearly greedy moves: random errors widen the leader's margin.
static const TrainingMethod PPO = {{0.8F, 0.8F}, 1, 0.1F, 1, 128, 12};
static const TrainingMethod SEARCH_TARGETS = {{0.4F, 0.95F}, 0.15F, 0.1F, 3, 64, 12};
static const TrainingMethod DISTILLATION = {{0, 0}, 1, 0, 2, 32, SEARCH_BLIND_PERCENT};

typedef struct {
    Parameters gradient;
    TrainingBatch batch;
    BackwardPass *backward;
    NetworkEvaluator evaluator;
    Search search;
    IterationTotals totals;
} TrainerThread;

// One item of a parallel phase.
typedef void TrainerTask(Trainer *trainer, TrainerThread *thread, int index);

struct Trainer {
    Network network;
    bool is_frozen[LAYER_COUNT];
    Optimizer optimizer;
    TrainerConfig config;
    TrainingMethod method;
    Parameters *parameters;
    Weights *weights;
    int environment_count;
    Environment *environments;
    Inputs *inputs; // [HORIZON + 1][environment_count]
    Sample *samples; // likewise
    TrainerThread *threads;

    // The current phase.
    TrainerTask *task;
    int task_count, step;
    atomic_int next_thread;
    float rate, entropy_weight;
};

// Tasks are dealt out in a fixed order, so that sums do not depend on scheduling.
static void *run_tasks(void *shared) {
    Trainer *trainer = shared;
    int first = trainer->next_thread++;
    for (int index = first; index < trainer->task_count; index += trainer->config.job_count)
        trainer->task(trainer, &trainer->threads[first], index);
    return NULL;
}

static void run_phase(Trainer *trainer, TrainerTask *task, int task_count) {
    trainer->task = task;
    trainer->task_count = task_count;
    trainer->next_thread = 0;
    run_threads(min(trainer->config.job_count, task_count), run_tasks, trainer);
}

// The network that plays is the teacher, if there is one.
static void load_evaluators(Trainer *trainer) {
    const Weights *weights = trainer->config.teacher ? trainer->config.teacher : trainer->weights;
    for (TrainerThread *thread = trainer->threads; thread < trainer->threads + trainer->config.job_count; thread++)
        search_init(&thread->search, network_evaluator_init(&thread->evaluator, weights));
}

// Spreads the games over all turns, so that no update sees only one phase of the game.
static void start_environment(Trainer *trainer, TrainerThread *thread, int index) {
    Environment *environment = &trainer->environments[index];
    environment->blind_percent = trainer->method.blind_percent;
    environment_reset(environment);
    for (int steps = random_next_below(&environment->random, TYPICAL_GAME_STEPS); steps; steps--) {
        Prediction prediction;
        environment_predict(environment, &thread->evaluator, &prediction);
        environment_step(environment, &prediction, 1);
    }
}

// The sample after the last step only gives the values that the returns start from.
static void collect_rollout(Trainer *trainer, TrainerThread *thread, int index) {
    Environment *environment = &trainer->environments[index];
    const State *state = &environment->state;
    for (int step = 0;; step++) {
        Sample *sample = &trainer->samples[step * trainer->environment_count + index];
        environment_predict(environment, &thread->evaluator, &sample->prediction);
        trainer->inputs[step * trainer->environment_count + index] = thread->evaluator.inputs;
        sample->is_searched =
            trainer->config.nodes && !rules_count_unknown_orders(state) && !rules_count_unknown_spells(state);
        if (sample->is_searched) improve_prediction(&sample->prediction, &thread->search, state, trainer->config.nodes);
        if (step == HORIZON) break;
        sample->transition =
            environment_step(environment, &sample->prediction, sample->is_searched ? trainer->method.temperature : 1);
        thread->totals.game_count += sample->transition.final_turn > 0;
        thread->totals.turn_count += sample->transition.final_turn;
    }
    compute_advantages(trainer->samples + index, HORIZON, trainer->environment_count, trainer->method.lambdas);
}

static void accumulate_gradient(Trainer *trainer, TrainerThread *thread, int batch_index) {
    int first = trainer->step * trainer->environment_count + batch_index * BATCH_SIZE;
    TrainingBatch *batch = &thread->batch;
    batch->inputs = trainer->inputs + first;
    for (int i = 0; i < BATCH_SIZE; i++) {
        const Sample *sample = &trainer->samples[first + i];
        Prediction prediction;
        network_run(&trainer->network, &batch->inputs[i], &batch->activations[i], &prediction);
        if (trainer->config.teacher)
            differentiate_distillation_loss(&batch->output_gradients[i], &prediction, &sample->prediction);
        else if (trainer->config.nodes)
            differentiate_search_loss(&batch->output_gradients[i], &prediction, sample);
        else
            differentiate_ppo_loss(&batch->output_gradients[i], &prediction, sample, trainer->entropy_weight);
        thread->totals.squared_error += sample->win_advantage * sample->win_advantage;
        thread->totals.sample_count++;
    }
    backward_run(thread->backward, batch, trainer->parameters, accumulate_parameter_gradient, &thread->gradient);
}

static void move_into(float *restrict total, float *restrict values, int count) {
    for (int i = 0; i < count; i++) {
        total[i] += values[i];
        values[i] = 0;
    }
}

static void update_layer(Trainer *trainer, TrainerThread *thread, int layer) {
    Parameters *gradient = &thread->gradient;
    int count = count_layer_weights(layer);
    for (TrainerThread *other = trainer->threads; other < trainer->threads + trainer->config.job_count; other++) {
        if (other == thread) continue;
        move_into(gradient->weights[layer], other->gradient.weights[layer], count);
        move_into(gradient->biases[layer], other->gradient.biases[layer], CONTEXT_WIDTH);
    }
    float rate = trainer->rate * fminf((float)trainer->optimizer.step_count / WARM_UP_STEPS, 1);
    optimizer_update_biases(&trainer->optimizer, trainer->parameters, gradient, layer, rate);
    if (trainer->is_frozen[layer]) {
        parameters_quantize_biases(trainer->parameters, trainer->weights, layer);
    } else {
        optimizer_update_weights(&trainer->optimizer, trainer->parameters, gradient, layer, rate,
                                 trainer->method.weight_decay);
        parameters_quantize_layer(trainer->parameters, trainer->weights, layer);
    }
    memset(gradient->weights[layer], 0, sizeof(float) * (size_t)count);
    memset(gradient->biases[layer], 0, sizeof gradient->biases[layer]);
}

IterationTotals trainer_run_iteration(Trainer *trainer, float rate, float entropy_weight) {
    trainer->rate = rate;
    trainer->entropy_weight = entropy_weight;
    network_load(&trainer->network, trainer->weights);
    load_evaluators(trainer);
    run_phase(trainer, collect_rollout, trainer->environment_count);
    // A stride that is coprime to HORIZON visits every step, and keeps correlated ones apart.
    for (int i = 0; i < HORIZON * trainer->method.epoch_count; i++) {
        trainer->step = i * 7 % HORIZON;
        run_phase(trainer, accumulate_gradient, trainer->environment_count / BATCH_SIZE);
        trainer->optimizer.step_count++;
        run_phase(trainer, update_layer, LAYER_COUNT);
        network_load(&trainer->network, trainer->weights);
    }
    IterationTotals totals = {0};
    for (TrainerThread *thread = trainer->threads; thread < trainer->threads + trainer->config.job_count; thread++) {
        totals.game_count += thread->totals.game_count;
        totals.turn_count += thread->totals.turn_count;
        totals.sample_count += thread->totals.sample_count;
        totals.squared_error += thread->totals.squared_error;
        thread->totals = (IterationTotals){0};
    }
    return totals;
}

Trainer *trainer_create(TrainerConfig config, Parameters *parameters, Weights *weights) {
    Trainer *trainer = allocate(sizeof *trainer);
    trainer->method = config.teacher ? DISTILLATION : config.nodes ? SEARCH_TARGETS : PPO;
    int batch_count =
        clamp(config.game_count / (GAMES_PER_ENVIRONMENT * BATCH_SIZE), 2, trainer->method.max_batch_count);
    config.job_count = min(config.job_count, batch_count);
    trainer->config = config;
    trainer->parameters = parameters;
    trainer->weights = weights;
    trainer->environment_count = batch_count * BATCH_SIZE;
    size_t count = (size_t)trainer->environment_count;
    trainer->environments = allocate(count * sizeof(Environment));
    trainer->inputs = allocate((HORIZON + 1) * count * sizeof(Inputs));
    trainer->samples = allocate((HORIZON + 1) * count * sizeof(Sample));
    trainer->threads = allocate_pages((size_t)config.job_count * sizeof(TrainerThread));
    for (int i = 0; i < config.job_count; i++) trainer->threads[i].backward = backward_create();
    for (size_t i = 0; i < count; i++) trainer->environments[i].random = (Random){random_next(&config.random)};
    load_evaluators(trainer);
    run_phase(trainer, start_environment, trainer->environment_count);
    return trainer;
}

void trainer_freeze_layer(Trainer *trainer, int layer) {
    trainer->is_frozen[layer] = true;
}

void trainer_free(Trainer *trainer) {
    for (int i = 0; i < trainer->config.job_count; i++) free(trainer->threads[i].backward);
    free_pages(trainer->threads, (size_t)trainer->config.job_count * sizeof(TrainerThread));
    free(trainer->samples);
    free(trainer->inputs);
    free(trainer->environments);
    free(trainer);
}
