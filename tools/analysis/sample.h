// Means over one bot's analyzed games. Games on one deal are correlated, so errors are clustered by deal.
#pragma once

#include "tools/analysis/analysis.h"
#include "tools/replay/replay_set.h"

// Rupees a game. `error` is one standard error, or NAN with fewer than two deals.
typedef struct {
    double mean, error;
} MeanEstimate;

// One of the bot's games.
typedef struct {
    const ReplayGame *game;
    const GameAnalysis *analysis;
    int deal_index;
} AnalyzedGame;

// Borrows `games`. Samples that are compared share their deal indices, which are below `deal_index_limit`.
typedef struct {
    AnalyzedGame *games;
    int count, deal_index_limit;
} GameSample;

// A mistake by the reported bot. `source` is NULL if there is none.
typedef struct {
    const AnalyzedGame *source;
    GameEvent event;
} Example;

// Returns one game's value of a figure. `filter` is the caller's own.
typedef double Measure(const AnalyzedGame *game, const void *filter);

// Sets each game's `deal_index`, equal for equal seeds and leagues, and returns the number of deals.
int assign_deal_indices(AnalyzedGame *games, int count);

// Returns the mean of `measure` over `sample`, which is not empty.
MeanEstimate estimate_mean(const GameSample *sample, Measure *measure, const void *filter);

// Returns the mean over `sample` less the mean over `baseline`, paired where they share deals. Both figures are NAN if
// `baseline` is empty.
MeanEstimate estimate_change(const GameSample *sample, const GameSample *baseline, Measure *measure,
                             const void *filter);

// Replaces `example` with `candidate` if it is empty or costs less.
static inline void keep_costlier_example(Example *example, Example candidate) {
    if (!example->source || candidate.event.cost > example->event.cost) *example = candidate;
}
