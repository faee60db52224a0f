#include "tools/stats/level_scale.h"

#include "src/basics.h"

#include <math.h>
#include <string.h>

// Each level's score against the one below, in percent, from level 2 up. tools/sparring/measure_steps prints this row.
static const double STEP_SCORES[LEVEL_COUNT - 1] = {69.2, 75.3, 72.8, 74.8, 74.3, 71.5, 79.5, 75.0};

enum { BISECTION_STEPS = 24, MIN_BATCH_SIZE = 4 };

double level_to_elo(double level) {
    double elo = 0;
    int step = 0;
    for (; step < LEVEL_COUNT - 2 && step + 2 < level; step++) elo += score_to_elo(STEP_SCORES[step] / 100);
    return elo + (level - step - 1) * score_to_elo(STEP_SCORES[step] / 100);
}

// Returns how many standard deviations the total score is above that expected of a bot of `level`.
static double compute_z_score(const MatchRecord records[LEVEL_COUNT], double level) {
    double residual = 0, variance = 0;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        double deal_count = (double)get_deal_count(&records[i]);
        if (deal_count == 0) continue;
        double expected = elo_to_score(level_to_elo(level) - level_to_elo(i + 1));
        residual += deal_count * (estimate_score(&records[i]).score - expected);
        variance += deal_count * expected * (1 - expected);
    }
    return residual / sqrt(variance);
}

// Returns the level at which compute_z_score gives `z_score`, clamped to the scale.
static double solve_level(const MatchRecord records[LEVEL_COUNT], double z_score) {
    double low = MIN_SCALE_LEVEL, high = MAX_SCALE_LEVEL;
    for (int step = 0; step < BISECTION_STEPS; step++) {
        double middle = (low + high) / 2;
        *(compute_z_score(records, middle) > z_score ? &low : &high) = middle;
    }
    return high == MAX_SCALE_LEVEL ? high : low;
}

// The interval holds the levels that a score test does not reject, as the Wilson interval does for one opponent.
LevelEstimate estimate_level(const MatchRecord records[LEVEL_COUNT]) {
    return (LevelEstimate){solve_level(records, 0), solve_level(records, Z_95), solve_level(records, -Z_95)};
}

LevelBatch plan_level_batch(const MatchRecord records[LEVEL_COUNT], int remaining_deal_count) {
    int deal_count = 0;
    for (int i = 0; i < LEVEL_COUNT; i++) deal_count += (int)get_deal_count(&records[i]);
    // A prior of one draw with the middle level starts there, and keeps early estimates away from the ends.
    MatchRecord with_prior[LEVEL_COUNT];
    memcpy(with_prior, records, sizeof with_prior);
    match_record_add(&with_prior[LEVEL_COUNT / 2], (DealScore){.game_count = 1});
    return (LevelBatch){min(max(deal_count / 2, MIN_BATCH_SIZE), remaining_deal_count), solve_level(with_prior, 0)};
}

// Even games carry the most information, so a batch is split between the two levels around its target.
int get_opponent_level(LevelBatch batch, int index) {
    return clamp((int)(batch.target_level + (index + 0.5) / batch.deal_count), 1, LEVEL_COUNT);
}
