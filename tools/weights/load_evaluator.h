// Evaluators for the built-in weights and for weights files of every version. Each serves one thread.
#pragma once

#include "src/eval/evaluator.h"

// Loads `path`, or the built-in weights if it is NULL. Returns an evaluator for the caller to free, or NULL with a
// static message in `error`. cards_init and distance_init must have run.
Evaluator *try_create_evaluator(const char *path, const char **error);

// The same, but they exit on an error: as `cauldron` does, and as the bot does.
Evaluator *create_evaluator(const char *path);
Evaluator *load_bot_evaluator(const char *path);
