// The interval and the choice of opponents of `cauldron rate`, on simulated bots.
#include "tests/properties/check.h"

#include "tools/stats/level_scale.h"

typedef struct {
    double level;
    double slope; // of its Elo difference against the opponent's level, relative to what the scale assumes
} LevelModel;

static LevelEstimate simulate_rating(LevelModel bot, int game_count, MatchRecord records[LEVEL_COUNT], Random *random) {
    while (game_count) {
        LevelBatch batch = plan_level_batch(records, game_count);
        for (int i = 0; i < batch.deal_count; i++, game_count--) {
            int opponent = get_opponent_level(batch, i);
            double score = elo_to_score(bot.slope * (level_to_elo(bot.level) - level_to_elo(opponent)));
            match_record_add(&records[opponent - 1],
                             (DealScore){1, .margins = {random_next_float(random) < score ? 1 : -1}});
        }
    }
    return estimate_level(records);
}

PROPERTY(level_intervals_cover_the_true_level) {
    enum { RUN_COUNT = 1000 };
    static const struct {
        int game_count;
        double slope;
        double max_mean_width; // in Elo, so that it does not depend on the size of the steps
    } CASES[] = {{200, 1, 110}, {200, 1.5, 110}, {20, 1, 380}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        double coverage = 0, mean_width = 0;
        for (int run = 0; run < RUN_COUNT; run++) {
            LevelModel bot = {1 + (LEVEL_COUNT - 1) * random_next_float(random), CASES[i].slope};
            LevelEstimate estimate = simulate_rating(bot, CASES[i].game_count, (MatchRecord[LEVEL_COUNT]){0}, random);
            CHECK_COMPARE(estimate.low, <=, estimate.level);
            CHECK_COMPARE(estimate.level, <=, estimate.high);
            coverage += 100.0 * (estimate.low <= bot.level && bot.level <= estimate.high) / RUN_COUNT;
            mean_width += (level_to_elo(estimate.high) - level_to_elo(estimate.low)) / RUN_COUNT;
        }
        printf("%d games, slope %g: %.1f%% covered, %.0f Elo wide\n", CASES[i].game_count, CASES[i].slope, coverage,
               mean_width);
        CHECK_COMPARE(coverage, >=, 91.5);
        CHECK_COMPARE(mean_width, <, CASES[i].max_mean_width);
    }
}

PROPERTY(most_opponents_are_within_one_level) {
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        MatchRecord records[LEVEL_COUNT] = {0};
        simulate_rating((LevelModel){level, 1}, 200, records, random);
        int64_t game_count = 0;
        for (int opponent = max(level - 1, 1); opponent <= min(level + 1, LEVEL_COUNT); opponent++)
            game_count += get_game_count(&records[opponent - 1]);
        set_property_context("level %d", level);
        CHECK_COMPARE(game_count, >=, 150);
    }
}

PROPERTY(a_perfect_score_is_beyond_the_scale) {
    LevelEstimate worst = simulate_rating((LevelModel){-100, 1}, 200, (MatchRecord[LEVEL_COUNT]){0}, random);
    LevelEstimate best = simulate_rating((LevelModel){100, 1}, 200, (MatchRecord[LEVEL_COUNT]){0}, random);
    CHECK_COMPARE(worst.high, ==, MIN_SCALE_LEVEL);
    CHECK_COMPARE(best.low, ==, MAX_SCALE_LEVEL);
}
