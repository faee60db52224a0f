// Finds the cheapest win by best-first branch and bound.
#pragma once

#include "tools/duel/fight.h"

// One of any three rounds does at least 2 damage, since Shield and Recharge each last that long.
enum { MAX_ROUNDS = 3 * MAX_HIT_POINTS / 2 + 3, NO_WIN = INT32_MAX };

typedef struct {
    int64_t win_count, loss_count, pruned_count;
    int mana, round_count; // of the cheapest win; NO_WIN if there is none
    uint8_t spells[MAX_ROUNDS];
} Solution;

// Called periodically. Until a win is found, `partial->spells` is the sequence with the lowest bound.
typedef void SolverCallback(const Solution *partial, int mana_lower_bound, void *context);

// Fills `solution`. `on_progress` may be NULL.
void solver_run(Solution *solution, const Duel *duel, SolverCallback *on_progress, void *context);
