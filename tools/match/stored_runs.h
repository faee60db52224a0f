// The runs that a set of results files came from: which of their deals are missing, and the order they were scheduled
// in.
#pragma once

#include "tools/match/results_reader.h"
#include "tools/stats/sprt.h"

enum { MAX_LISTED_SHARDS = 32 };

// One matchup of one run, with all its shards.
typedef struct {
    int rows[2]; // in ascending order
    RunConfig config; // its `shard_index` is NOT_RECORDED if the games came from more than one shard
    uint64_t last_deal_number;
} StoredRun;

// Starts zeroed. The caller frees `runs`.
typedef struct {
    StoredRun *runs;
    size_t count;
} StoredRuns;

typedef struct {
    struct {
        int number, count; // as in --shard K/N
    } shards[MAX_LISTED_SHARDS];
    int shard_count;
    bool has_more_shards;
    bool has_missing_seed; // no whole shard is missing, but `missing_seed` is, and later deals are stored
    int64_t missing_seed;
} MissingDeals;

// A ResultCallback that adds the game's run to the StoredRuns in `context`. It rejects nothing.
ResultCallback add_stored_run;

// Returns the shards, or else the first deal, that the runs lack.
MissingDeals find_missing_deals(const StoredRuns *runs, const GameIndex *index);

// Counts deals in the order scheduled, until `sprt` finishes. Each run, by ascending first seed, contributes the deals
// before its first missing one. `tested_rows` are the index's only two bots, with the first bot of the test first.
void count_deals_sequentially(StoredRuns *runs, GameIndex *index, const SprtOptions *sprt, const int tested_rows[2]);
