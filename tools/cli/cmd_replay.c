// `cauldron replay`: the group of commands that read recorded games.
#include "tools/cli/commands.h"

#include <stddef.h>

static const CliCommand *const SUBCOMMANDS[] = {
    &REPLAY_VERIFY_COMMAND,
    &REPLAY_SHOW_COMMAND,
    &REPLAY_HTML_COMMAND,
    &REPLAY_ANALYZE_COMMAND,
    &REPLAY_INPUT_COMMAND,
    &REPLAY_RERUN_COMMAND,
    NULL,
};

const CliCommand REPLAY_COMMAND = {
    .name = "replay",
    .summary = "verify, view, analyze or rerun a recorded game",
    .synopsis = "COMMAND [ARGUMENTS]",
    .description = "Each takes a Cauldron recording, a replay from the site, the SDK runner's game.json,\n"
                   "or a log of one player's turn input. A FILE of - is standard input.",
    .subcommands = SUBCOMMANDS,
};
