// The interactive terminal viewer.
#pragma once

#include "tools/analysis/analysis.h"

// Shows the game from `turn_index`, and returns when the user quits. Call after terminal_open. `analysis` may be NULL.
void viewer_run(const Timeline *timeline, const GameAnalysis *analysis, int turn_index);
