// The round-robin and gauntlet schedules. Every matchup plays a deal before any plays the next.
#pragma once

#include "tools/match/game_index.h"

// Set the first three members, and zero the rest.
typedef struct {
    RunConfig run;
    bool is_gauntlet;
    int rows[MAX_BOTS]; // by bot index

    int64_t deal_offset; // of the current deal, from the shard's first
    int bot_indices[2]; // of the current matchup
    int64_t game_counts[MAX_BOTS][MAX_BOTS]; // scheduled so far, stored games included
    int finished_matchup_count;
} Schedule;

// In game g, bot `bot_indices[g]` has seat 0.
typedef struct {
    int64_t seed;
    int bot_indices[2]; // in ascending order
    int rows[2];
    int stored_mask, missing_mask; // bit g is set if game g is stored, or is to be played
} ScheduledDeal;

// Sets the next deal, whether stored or not. Returns false when every matchup has its games. A deal is played once,
// from alternating seats, unless the run plays both. A stored pair always counts as two games.
bool schedule_next_deal(Schedule *schedule, const GameIndex *index, ScheduledDeal *deal);

// Returns the number of games in the whole schedule.
int64_t schedule_count_games(const Schedule *schedule);

// Returns how many of those are stored, up to the first deal that no matchup has stored. Call before the first deal.
int64_t schedule_count_stored_games(const Schedule *schedule, const GameIndex *index);
