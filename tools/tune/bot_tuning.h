// Tunes the parameters in any bot's command, validates the result on fresh deals, and reports both.
#pragma once

#include "tools/tune/trial_runner.h"

// Prints the report on stdout, and returns the exit status.
int run_bot_tuning(const BotTuningOptions *options);
