// `cauldron label`: plays quick games, and stores a few deeply searched positions of each.
#include "tools/cli/commands.h"

#include "src/search/beam.h"
#include "tools/train/labeling.h"
#include "tools/util/interrupt.h"
#include "tools/util/threads.h"

#include <stdio.h>

static LabelingConfig config = {.target_count = 2000000, .nodes = 200, .seed = 1};

static const Flag FLAGS[] = {
    INT_FLAG("--positions", "N", &config.target_count, 1, 3e7, "how many the file should hold (2000000)"),
    INT_FLAG("--nodes", "N", &config.nodes, 1, MAX_NODES, "nodes searched for each (200)"),
    STRING_FLAG("--weights", "FILE", &config.weights_path, "other weights than the built-in ones"),
    INT64_FLAG("--seed", "N", &config.seed, "chooses the deals (1)"),
    JOBS_FLAG(&config.job_count, "threads (all cores)"),
    {0},
};

static int run_label_command(char **operands) {
    if (!config.job_count) config.job_count = count_available_cpus();
    config.path = operands[0];
    int count = label_positions(&config);
    printf("%d positions are in the file%s\n", count,
           count < config.target_count ? "; the same command adds more" : "");
    return interrupt_get_exit_status();
}

const CliCommand LABEL_COMMAND = {
    .name = "label",
    .summary = "store deeply searched positions, for the screen",
    .synopsis = "FILE [OPTIONS]",
    .description = "Adds positions from self-play to FILE, for `cauldron screen`. Each is labelled by a deep search\n"
                   "and by how its game went on.",
    .is_engine_only = true,
    .flags = FLAGS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run_label_command,
};
