// Maximizes a bot's strength over a parameter space from noisy games, by Thompson sampling of a response surface.
// Trials are numbered from 0. Each proposal depends only on the seed, its number and a fixed prefix of the earlier
// trials, so neither the number of workers nor the order in which games finish changes a run.
#pragma once

#include "tools/tune/parameter.h"

// Two points compared on one deal: against each other, or each against the same opponent.
typedef struct {
    Point points[2];
    double rewards[2]; // from optimiser_compute_reward; without an opponent, only the first is read
    bool faulted[2]; // the point's bot was disqualified
    bool has_opponent;
    bool forfeited; // any bot was disqualified, the opponent included, so the rewards are not read
} Trial;

typedef struct Optimiser Optimiser;

// Returns an optimiser, which the caller releases with optimiser_free. Borrows `space`.
Optimiser *optimiser_create(const ParameterSpace *space, int64_t seed);
void optimiser_free(Optimiser *optimiser);

// Returns the reward for a game that was won by `margin` rupees, or lost if that is negative.
double optimiser_compute_reward(int margin);

// Writes two different `points` for trial `number`, which must not be less than in the previous call. Returns false if
// they depend on a trial that has not been recorded yet.
bool optimiser_propose(Optimiser *optimiser, int number, Point points[2]);

// Copies the result of the next trial. Trials must be recorded in the order of their numbers.
void optimiser_record(Optimiser *optimiser, const Trial *trial);

// Returns the maximum of the last fitted surface, which lags behind the recorded trials.
Point optimiser_get_incumbent(const Optimiser *optimiser);

// Returns whether the two points' rewards differed in any recorded trial that was not forfeited.
bool optimiser_has_signal(const Optimiser *optimiser);

// Fits every recorded trial and returns the best point. Call once, after the last proposal.
Point optimiser_select_best(Optimiser *optimiser);
