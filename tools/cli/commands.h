// The descriptor of every command. Each subcommand is defined in cmd_NAME.c.
#pragma once

#include "tools/cli/options.h"

#define VERSION "2.0.1"

extern const CliCommand ROOT_COMMAND;

extern const CliCommand PLAY_COMMAND;
extern const CliCommand REFEREE_COMMAND;
extern const CliCommand ARENA_COMMAND;
extern const CliCommand RATE_COMMAND;
extern const CliCommand REPORT_COMMAND;
extern const CliCommand REPLAY_COMMAND;
extern const CliCommand REPLAY_VERIFY_COMMAND;
extern const CliCommand REPLAY_SHOW_COMMAND;
extern const CliCommand REPLAY_HTML_COMMAND;
extern const CliCommand REPLAY_ANALYZE_COMMAND;
extern const CliCommand REPLAY_INPUT_COMMAND;
extern const CliCommand REPLAY_RERUN_COMMAND;
extern const CliCommand TUNE_COMMAND;
extern const CliCommand DUEL_COMMAND;
extern const CliCommand TRAIN_COMMAND;
extern const CliCommand LABEL_COMMAND;
extern const CliCommand SCREEN_COMMAND;
extern const CliCommand SHRINK_COMMAND;
extern const CliCommand BENCH_COMMAND;
