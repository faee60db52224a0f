// The live view of a running arena.
#pragma once

#include "tools/match/schedule.h"
#include "tools/stats/sprt.h"
#include "tools/util/progress.h"

// Draws `count`, the scores of the bots in `schedule` and, if `sprt` is enabled, its log-likelihood ratio.
void draw_arena_progress(ProgressBar *progress, ProgressCount count, const Scoreboard *scoreboard,
                         const Schedule *schedule, const SprtOptions *sprt);
