// `cauldron shrink`: quantizes weights until they fit into bot.c.
#include "tools/cli/commands.h"

#include "src/eval/packing.h"
#include "tools/train/shrink.h"
#include "tools/util/files.h"
#include "tools/util/threads.h"
#include "tools/weights/weights_file.h"

static ShrinkConfig config = {.game_count = 12000};

static const Flag FLAGS[] = {
    INT_FLAG("--characters", "N", &config.max_characters, 5000, 1e6,
             "the limit on the packed weights (the size of the built-in ones)"),
    INT_FLAG("--games", "N", &config.game_count, 1, 1e9, "self-play games of distillation (12000)"),
    JOBS_FLAG(&config.job_count, "threads (all cores)"),
    {0},
};

static int run_shrink_command(char **operands) {
    static Weights weights;
    check_overwrite_allowed(operands[1], NULL, "name a new file");
    check_writable(operands[1]);
    fclose(weights_file_load(&weights, operands[0]));
    if (!config.max_characters)
        while (PACKED_WEIGHTS[config.max_characters]) config.max_characters++;
    if (!config.job_count) config.job_count = count_available_cpus();
    ShrinkResult result = shrink_weights(&weights, config);
    StringBuffer text = {0};
    weights_file_format(&text, &weights);
    write_file_atomically(operands[1], &text);
    buffer_free(&text);
    printf("%d characters; the win probability moved by %.2f points (root mean square)\n", result.character_count,
           100 * result.win_error);
    return 0;
}

const CliCommand SHRINK_COMMAND = {
    .name = "shrink",
    .summary = "quantize weights until they fit into bot.c",
    .synopsis = "FILE NEW_FILE [OPTIONS]",
    .description = "Rounds each weight in FILE as coarsely as its effect on the outputs allows, until they all fit.",
    .is_engine_only = true,
    .flags = FLAGS,
    .min_operands = 2,
    .max_operands = 2,
    .run = run_shrink_command,
};
