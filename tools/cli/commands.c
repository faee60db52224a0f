#include "tools/cli/commands.h"

#include <stddef.h>

// In the order that help lists them.
static const CliCommand *const SUBCOMMANDS[] = {
    &PLAY_COMMAND, &ARENA_COMMAND, &RATE_COMMAND,  &REPLAY_COMMAND, &TUNE_COMMAND,   &REPORT_COMMAND, &REFEREE_COMMAND,
    &DUEL_COMMAND, &TRAIN_COMMAND, &LABEL_COMMAND, &SCREEN_COMMAND, &SHRINK_COMMAND, &BENCH_COMMAND,  NULL,
};

const CliCommand ROOT_COMMAND = {
    .name = "cauldron",
    .summary = "workbench for CodinGame's Fall Challenge 2020",
    .synopsis = "COMMAND [ARGUMENTS] | help [COMMAND] | --version",
    .description = "A workbench for CodinGame's Fall Challenge 2020.",
    .version = VERSION,
    .subcommands = SUBCOMMANDS,
};
