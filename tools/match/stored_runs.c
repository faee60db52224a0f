#include "tools/match/stored_runs.h"

#include "tools/util/memory.h"
#include "tools/util/threads.h"

#include <stdlib.h>

static StoredRun *find_or_add_run(StoredRuns *runs, const RunConfig *config, int low_row, int high_row) {
    for (size_t i = runs->count; i--;) {
        StoredRun *run = &runs->runs[i];
        if (run->rows[0] == low_row && run->rows[1] == high_row && run->config.first_seed == config->first_seed &&
            run->config.shard_count == config->shard_count)
            return run;
    }
    runs->runs = reallocate(runs->runs, (runs->count + 1) * sizeof *runs->runs);
    runs->runs[runs->count] = (StoredRun){{low_row, high_row}, *config, 0};
    return &runs->runs[runs->count++];
}

void add_stored_run(void *context, const GameResult *result, const int rows[2], StringBuffer *error) {
    (void)error;
    StoredRun *run = find_or_add_run(context, &result->run, min(rows[0], rows[1]), max(rows[0], rows[1]));
    uint64_t deal_number = get_deal_number(&result->run, result->seed);
    if (deal_number > run->last_deal_number) run->last_deal_number = deal_number;
    if (run->config.shard_index != result->run.shard_index) run->config.shard_index = NOT_RECORDED;
    run->config.deal_count = max(run->config.deal_count, result->run.deal_count);
}

static bool has_deal(const GameIndex *index, const StoredRun *run, int64_t deal_number) {
    return game_index_get_stored_mask(index, get_deal_seed(&run->config, deal_number), run->rows);
}

// Format version 2 stored deals as they finished, so a shard's first stored deal can be any of its first MAX_JOBS.
static bool has_shard(const GameIndex *index, const StoredRun *run, int shard_index) {
    for (int64_t i = 0; i < MAX_JOBS; i++)
        if (has_deal(index, run, shard_index + i * run->config.shard_count)) return true;
    return false;
}

static void add_missing_shard(MissingDeals *missing, int number, int count) {
    for (int i = 0; i < missing->shard_count; i++)
        if (missing->shards[i].number == number && missing->shards[i].count == count) return;
    missing->has_more_shards = missing->shard_count == MAX_LISTED_SHARDS;
    if (missing->has_more_shards) return;
    missing->shards[missing->shard_count].number = number;
    missing->shards[missing->shard_count++].count = count;
}

MissingDeals find_missing_deals(const StoredRuns *runs, const GameIndex *index) {
    MissingDeals missing = {0};
    for (size_t i = 0; i < runs->count; i++) {
        const StoredRun *run = &runs->runs[i];
        const RunConfig *config = &run->config;
        for (int shard = 0; shard < min(config->shard_count, config->deal_count) && !missing.has_more_shards; shard++)
            if (!has_shard(index, run, shard)) add_missing_shard(&missing, shard + 1, config->shard_count);
        for (int64_t deal = 0; (uint64_t)deal < run->last_deal_number && !missing.has_missing_seed; deal++) {
            missing.has_missing_seed = !has_deal(index, run, deal);
            missing.missing_seed = get_deal_seed(config, deal);
        }
    }
    if (missing.shard_count) missing.has_missing_seed = false;
    return missing;
}

// By first seed, and then by shard count.
static int compare_runs(const void *left, const void *right) {
    const RunConfig *a = &((const StoredRun *)left)->config, *b = &((const StoredRun *)right)->config;
    if (a->first_seed != b->first_seed) return a->first_seed < b->first_seed ? -1 : 1;
    return (a->shard_count > b->shard_count) - (a->shard_count < b->shard_count);
}

// A lone shard has its own sequence. Several must form one together, or those with the shortest games would dominate.
void count_deals_sequentially(StoredRuns *runs, GameIndex *index, const SprtOptions *sprt, const int tested_rows[2]) {
    const MatchRecord *record = scoreboard_get_record(index->scoreboard, tested_rows[0], tested_rows[1]);
    qsort(runs->runs, runs->count, sizeof *runs->runs, compare_runs);
    for (const StoredRun *run = runs->runs; run < runs->runs + runs->count; run++) {
        bool is_one_shard = run->config.shard_index != NOT_RECORDED;
        int64_t deal = is_one_shard ? run->config.shard_index : 0, stride = is_one_shard ? run->config.shard_count : 1;
        for (; has_deal(index, run, deal) && !is_sprt_finished(sprt, record); deal += stride)
            game_index_count_deal(index, get_deal_seed(&run->config, deal), tested_rows, NULL);
    }
}
