// `cauldron train`: starts or resumes a self-play run, and keeps its checkpoint.
#include "tools/cli/commands.h"

#include "src/clock.h"
#include "tools/train/checkpoint.h"
#include "tools/train/trainer.h"
#include "tools/util/error.h"
#include "tools/util/file_lock.h"
#include "tools/util/files.h"
#include "tools/util/interrupt.h"
#include "tools/util/progress.h"
#include "tools/util/threads.h"
#include "tools/weights/weights_file.h"

#include <math.h>

// From random weights, the entropy bonus starts higher, so that the policy does not settle early.
static const double INITIAL_ENTROPY_WEIGHT = 0.016, FINAL_ENTROPY_WEIGHT = 0.005;
static const double DEFAULT_RATE = 0.002, DEFAULT_FINE_TUNING_RATE = 0.00015;
enum { DEFAULT_FINE_TUNING_NODES = 24 };

static struct {
    TrainingRun run;
    bool is_run_given;
    const char *from;
    int job_count;
    double save_seconds;
} options = {.run = {.game_count = 100000, .seed = 1, .nodes = -1}, .save_seconds = 30};

static const Flag FLAGS[] = {
    INT_FLAG("--games", "N", &options.run.game_count, 1, 1e9, "games in the whole run (100000)",
             .given = &options.is_run_given),
    INT_FLAG("--nodes", "N", &options.run.nodes, 0, MAX_TRAINING_NODES,
             "learn from searches of N nodes, or with 0 by PPO (0, or 24 with --from)", .given = &options.is_run_given),
    DOUBLE_FLAG("--rate", "X", &options.run.rate, 1e-6, 0.1,
                "the initial learning rate, which falls to almost 0 (0.002, or 0.00015 with --from)",
                .given = &options.is_run_given),
    INT64_FLAG("--seed", "N", &options.run.seed, "chooses the deals and the initial weights (1)",
               .given = &options.is_run_given),
    STRING_FLAG("--from", "FILE", &options.from, "start from these weights instead of random ones",
                .given = &options.is_run_given),
    JOBS_FLAG(&options.job_count, "threads (all cores)"),
    DOUBLE_FLAG("--save-every", "SECONDS", &options.save_seconds, 0, 1e6, "time between checkpoints (30)"),
    {0},
};

// Returns the run that `path` holds, or else the one that the options describe, and loads its weights if it has any.
static TrainingRun load_run(const char *path, Weights *weights) {
    TrainingRun run = options.run, saved;
    if (run.rate == 0) run.rate = options.from ? DEFAULT_FINE_TUNING_RATE : DEFAULT_RATE;
    if (run.nodes < 0) run.nodes = options.from ? DEFAULT_FINE_TUNING_NODES : 0;
    if (options.from) {
        fclose(weights_file_load(weights, options.from));
        run.origin = checkpoint_hash_weights(weights);
    }
    if (!file_exists(path)) return run;
    FILE *file = weights_file_load(weights, path);
    if (!checkpoint_read_run(file, &saved))
        fail("%s has weights but no training run; name a new checkpoint, with --from this file", path);
    fclose(file);
    if (options.is_run_given && (run.game_count != saved.game_count || run.rate != saved.rate ||
                                 run.nodes != saved.nodes || run.seed != saved.seed || run.origin != saved.origin))
        fail("%s is from a run with other options or another --from; give none to resume it, or name a new checkpoint",
             path);
    fprintf(stderr, "resuming after %d of %d games\n", saved.finished_games, saved.game_count);
    return saved;
}

static void train_until_finished(const char *path, TrainingRun *run, Weights *weights) {
    static Parameters parameters;
    Random random = random_create_stream(run->seed, run->finished_games);
    bool is_random = !options.from && !file_exists(path);
    if (is_random) parameters_randomize(&parameters, &random);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (is_random) parameters_quantize_layer(&parameters, weights, layer);
        parameters_dequantize_layer(&parameters, weights, layer);
    }
    checkpoint_save(path, weights, run); // a bad path should fail now, not after the work
    interrupt_install_handlers();
    int job_count = options.job_count ? options.job_count : count_available_cpus();
    Trainer *trainer =
        trainer_create((TrainerConfig){run->game_count, job_count, random, run->nodes, NULL}, &parameters, weights);
    ProgressBar bar = progress_start();
    ProgressCount count = {.unit = "games", .total = run->game_count, .resumed = run->finished_games};
    double saved_ms = get_time_ms();
    while (run->finished_games < run->game_count && !interrupt_get_exit_status()) {
        double remaining = 1 - (double)run->finished_games / run->game_count;
        double extra_entropy = run->origin ? 0 : remaining * (INITIAL_ENTROPY_WEIGHT - FINAL_ENTROPY_WEIGHT);
        IterationTotals totals = trainer_run_iteration(trainer, (float)(run->rate * (remaining + 0.01)),
                                                       (float)(FINAL_ENTROPY_WEIGHT + extra_entropy));
        count.done = run->finished_games = min(run->finished_games + totals.game_count, run->game_count);
        if (totals.game_count && (progress_is_due(&bar) || count.done == count.total))
            progress_report(&bar, count, ": %.0f a second, %.1f turns each, TD error %.4f",
                            1000 * (double)(count.done - count.resumed) / (get_time_ms() - bar.started_ms),
                            (double)totals.turn_count / totals.game_count,
                            sqrt(totals.squared_error / totals.sample_count));
        if (get_time_ms() - saved_ms < 1000 * options.save_seconds) continue;
        checkpoint_save(path, weights, run);
        saved_ms = get_time_ms();
    }
    checkpoint_save(path, weights, run);
    trainer_free(trainer);
}

static int run_train_command(char **operands) {
    static Weights weights;
    lock_path(operands[0]);
    TrainingRun run = load_run(operands[0], &weights);
    if (run.finished_games < run.game_count) train_until_finished(operands[0], &run, &weights);
    printf("%d of %d games are in the checkpoint%s\n", run.finished_games, run.game_count,
           run.finished_games < run.game_count ? "; the same command resumes" : "");
    return interrupt_get_exit_status();
}

const CliCommand TRAIN_COMMAND = {
    .name = "train",
    .summary = "train the bot's network by self-play",
    .synopsis = "CHECKPOINT [OPTIONS]",
    .description =
        "Trains the network by self-play, and keeps its weights in CHECKPOINT. If that exists, its run resumes.\n"
        "`make adopt CHECKPOINT=FILE` then puts the weights into bot.c.",
    .examples = {{"cauldron train run.weights --games 100000", "train a network from random weights"}},
    .is_engine_only = true,
    .flags = FLAGS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run_train_command,
};
