#include "tools/match/schedule.h"

enum { BOTH_GAMES_MASK = 3 };

static int count_matchups(const Schedule *schedule) {
    int bot_count = schedule->run.bot_count;
    return schedule->is_gauntlet ? bot_count - 1 : bot_count * (bot_count - 1) / 2;
}

static int64_t count_games_per_matchup(const RunConfig *run) {
    int64_t deal_count = ((int64_t)run->deal_count - run->shard_index + run->shard_count - 1) / run->shard_count;
    return run->plays_both_seats ? 2 * deal_count : deal_count;
}

static void advance_matchup(Schedule *schedule) {
    int *indices = schedule->bot_indices;
    if (++indices[1] < schedule->run.bot_count) return;
    if (schedule->is_gauntlet || ++indices[0] + 1 == schedule->run.bot_count) {
        indices[0] = 0;
        schedule->deal_offset += schedule->run.shard_count;
    }
    indices[1] = indices[0] + 1;
}

bool schedule_next_deal(Schedule *schedule, const GameIndex *index, ScheduledDeal *deal) {
    const RunConfig *run = &schedule->run;
    const int *indices = schedule->bot_indices;
    int64_t target_count = count_games_per_matchup(run), *game_count;
    if (!target_count || schedule->finished_matchup_count == count_matchups(schedule)) return false;
    do {
        advance_matchup(schedule);
        game_count = &schedule->game_counts[indices[0]][indices[1]];
    } while (*game_count >= target_count);

    int64_t deal_number = run->shard_index + schedule->deal_offset;
    *deal = (ScheduledDeal){.seed = get_deal_seed(run, deal_number),
                            .bot_indices = {indices[0], indices[1]},
                            .rows = {schedule->rows[indices[0]], schedule->rows[indices[1]]}};
    deal->stored_mask = game_index_get_stored_mask(index, deal->seed, deal->rows);
    if (run->plays_both_seats)
        deal->missing_mask = BOTH_GAMES_MASK & ~deal->stored_mask;
    else if (!deal->stored_mask)
        deal->missing_mask = 1 << deal_number % 2;
    *game_count += __builtin_popcount((unsigned)(deal->stored_mask | deal->missing_mask));
    schedule->finished_matchup_count += *game_count >= target_count;
    return true;
}

int64_t schedule_count_games(const Schedule *schedule) {
    return count_matchups(schedule) * count_games_per_matchup(&schedule->run);
}

int64_t schedule_count_stored_games(const Schedule *schedule, const GameIndex *index) {
    Schedule copy = *schedule;
    int64_t game_count = 0, max_deal_offset = 0;
    for (ScheduledDeal deal; schedule_next_deal(&copy, index, &deal) && copy.deal_offset <= max_deal_offset;) {
        game_count += __builtin_popcount((unsigned)deal.stored_mask);
        if (deal.stored_mask) max_deal_offset = copy.deal_offset + copy.run.shard_count;
    }
    return game_count;
}
