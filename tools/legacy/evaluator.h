// The evaluator of weights versions 1 to 4. It is not in bot.c. Its values must never change.
#pragma once

#include "src/eval/evaluator.h"

#include <stdio.h>

// Reads what follows the version number in `file`. `predicts_margin` is whether the signature ended in "-lead".
// Returns an evaluator for the caller to free, or NULL with a static message in `error`.
Evaluator *legacy_create_evaluator(FILE *file, int version, bool predicts_margin, const char **error);

// Seat 0's value on the scale of those versions, exact once the game is over.
float legacy_evaluate(Evaluator *evaluator, const State *state);

// That scale, which positions files also use.
static inline float legacy_combine_value(float win, float margin) {
    return 0.85F * win + margin / 200;
}
