// Estimates a bot's level: the fractional level, among the bundled level1 to level9, against which it would score 50%.
#pragma once

#include "tools/stats/score.h"

enum { LEVEL_COUNT = 9 };

// The scale is extrapolated one step past each end. Estimates are clamped to this range.
enum { MIN_SCALE_LEVEL = 0, MAX_SCALE_LEVEL = LEVEL_COUNT + 1 };

// `low` to `high` is the 95% interval.
typedef struct {
    double level, low, high;
} LevelEstimate;

// A batch of deals whose opponents are chosen from the results of all earlier batches.
typedef struct {
    int deal_count;
    double target_level; // the mean level of its opponents
} LevelBatch;

// Returns the Elo lead of `level` over level 1.
double level_to_elo(double level);

// `records[i]` holds the bot's results against level i + 1, here and below.
LevelEstimate estimate_level(const MatchRecord records[LEVEL_COUNT]);

// Returns the next batch, of at most `remaining_deal_count` deals.
LevelBatch plan_level_batch(const MatchRecord records[LEVEL_COUNT], int remaining_deal_count);

// Returns the opponent's level, from 1 to LEVEL_COUNT, for the deal at `index` in `batch`.
int get_opponent_level(LevelBatch batch, int index);
