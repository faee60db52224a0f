// Estimates which parameter values get a bot disqualified, with a noisy-OR model. Each bin of each parameter's grid is
// a possible cause of a fault, and a background rate covers the faults that no value explains.
#pragma once

#include "tools/tune/optimiser.h"
#include "tools/tune/surface.h"

// Fits the model to `trials`, and writes to `odds` the odds that each grid value causes a fault in a game.
void fault_model_fit(GridTable *odds, const ParameterSpace *space, const Trial *trials, int trial_count);
