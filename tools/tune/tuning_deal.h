// The games that two points of a user's bot play on one deal, and their scores.
#pragma once

#include "tools/stats/score.h"
#include "tools/tune/optimiser.h"

// In validation, the points are the tuned values and the starting values.
typedef enum { STAGE_TUNING, STAGE_VALIDATION, STAGE_COUNT } TuningStage;

typedef enum { PLAYER_FIRST_POINT, PLAYER_SECOND_POINT, PLAYER_OPPONENT, TUNING_PLAYER_COUNT } TuningPlayer;

enum { MAX_MATCHUPS = 3 };

typedef struct {
    TuningStage stage;
    int number; // from 0, within the stage
    bool has_opponent;
    Point points[2];
    int games_per_matchup; // 1, or 2 for the seat-swapped pairs in state files of version 1
    int scores[MAX_MATCHUPS][2][2]; // by matchup, game and side
} TuningDeal;

// Tuning plays the points against each other, or each against the opponent. Validation plays all three, in that order.
int tuning_deal_count_matchups(const TuningDeal *deal);
int tuning_deal_count_games(const TuningDeal *deal);

// Returns who plays on `side` (0 or 1) of `matchup`.
TuningPlayer tuning_deal_get_player(const TuningDeal *deal, int matchup, int side);

// Returns a game seed that differs for each number of each stage, and is not in the arena's default sequence.
int64_t tuning_deal_get_seed(const TuningDeal *deal, int64_t run_seed);

// Returns the result of `matchup` for side 0.
DealScore tuning_deal_get_score(const TuningDeal *deal, int matchup);

// Returns the number of games in which `player` was disqualified.
int tuning_deal_count_faults(const TuningDeal *deal, TuningPlayer player);

// Returns a deal of the tuning stage in the optimiser's terms.
Trial tuning_deal_to_trial(const TuningDeal *deal);
