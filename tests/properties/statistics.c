// Known answers, and simulations of the error rates and interval coverage that docs/statistics.md quotes.
#include "tests/properties/check.h"

#include "tools/render/score_text.h"
#include "tools/stats/histogram.h"
#include "tools/stats/ratings.h"

#include <stdlib.h>
#include <string.h>

static int compare_ints(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

PROPERTY(histogram_quantiles_are_within_tolerance) {
    enum { COUNT = 1000 };
    static Histogram histogram;
    int times[COUNT];
    for (int i = 0; i < COUNT; i++)
        histogram_add(&histogram, times[i] = random_next_below(random, 2 << random_next_below(random, 30)));
    qsort(times, COUNT, sizeof *times, compare_ints);
    for (int i = 0; i < COUNT; i++)
        CHECK_NEAR(1000 * histogram_get_quantile_ms(&histogram, (i + 0.5) / COUNT), times[i], 0.004 * times[i] + 1e-6);
    CHECK_COMPARE(histogram_get_quantile_ms(&histogram, 1), ==, times[COUNT - 1] / 1000.0);
}

typedef enum {
    SINGLE_GAMES,
    SEAT_ADVANTAGE, // single games, with the expected score 10 points higher in seat 0 and 10 lower in seat 1
    IDENTICAL_PAIRS, // as between deterministic bots
    INDEPENDENT_PAIRS, // as between bots whose own noise decides the game
    MIXED_DEALS, // every third deal is an identical pair, as if stored by an earlier run
    DEAL_MODEL_COUNT
} DealModel;

static const char *const DEAL_MODEL_NAMES[] = {"single games", "single games with a seat advantage", "identical pairs",
                                               "independent pairs", "pairs mixed with single games"};

// Returns 1, 0 or -1. Up to a tenth of the games are drawn.
static int sample_margin(double score, Random *random) {
    double draw_probability = 0.2 * fmin(score, 1 - score), sample = random_next_float(random);
    return (sample < score - draw_probability / 2) - (sample >= score + draw_probability / 2);
}

static void add_simulated_deal(MatchRecord *record, DealModel model, double score, Random *random) {
    int64_t deal = get_deal_count(record);
    if (model == SEAT_ADVANTAGE) score += deal % 2 ? -0.1 : 0.1;
    bool is_pair = model == IDENTICAL_PAIRS || model == INDEPENDENT_PAIRS || (model == MIXED_DEALS && deal % 3 == 0);
    int margin = sample_margin(score, random);
    int second_margin = model == INDEPENDENT_PAIRS ? sample_margin(score, random) : margin;
    match_record_add(record, (DealScore){1 + is_pair, .margins = {margin, second_margin}});
}

PROPERTY(score_intervals_cover_the_true_score) {
    enum { RUN_COUNT = 4000, DEAL_COUNT = 100 };
    for (DealModel model = 0; model < DEAL_MODEL_COUNT; model++) {
        double coverage = 0;
        for (int run = 0; run < RUN_COUNT; run++) {
            double score = 0.5 + 0.4 * random_next_float(random);
            MatchRecord record = {0};
            for (int i = 0; i < DEAL_COUNT; i++) add_simulated_deal(&record, model, score, random);
            ScoreEstimate estimate = estimate_score(&record);
            coverage += 100.0 * (estimate.low <= score && score <= estimate.high) / RUN_COUNT;
        }
        printf("%s: %.1f%% covered\n", DEAL_MODEL_NAMES[model], coverage);
        CHECK_NEAR(coverage, 95.25, 1.5);
    }
}

PROPERTY(sprt_keeps_its_error_rates) {
    enum { RUNS_PER_BOUND = 1000 };
    const SprtConfig config = {{0, 60}, 0.05, 0.05};
    double mean_games[DEAL_MODEL_COUNT] = {0};
    for (DealModel model = 0; model < DEAL_MODEL_COUNT; model++) {
        double error_percents[2] = {0};
        for (int run = 0; run < 2 * RUNS_PER_BOUND; run++) {
            int hypothesis = run % 2;
            MatchRecord record = {0};
            SprtDecision decision = SPRT_UNDECIDED;
            while (decision == SPRT_UNDECIDED) {
                add_simulated_deal(&record, model, elo_to_score(config.elo[hypothesis]), random);
                decision = evaluate_sprt(&config, &record).decision;
            }
            error_percents[hypothesis] += 100.0 * (decision != (hypothesis ? SPRT_H1 : SPRT_H0)) / RUNS_PER_BOUND;
            mean_games[model] += (double)get_game_count(&record) / (2 * RUNS_PER_BOUND);
        }
        printf("%s: %.1f%% false H1, %.1f%% false H0, %.0f games\n", DEAL_MODEL_NAMES[model], error_percents[0],
               error_percents[1], mean_games[model]);
        for (int hypothesis = 0; hypothesis < 2; hypothesis++) CHECK_NEAR(error_percents[hypothesis], 4.5, 2.5);
    }
    CHECK_NEAR(mean_games[SINGLE_GAMES] / mean_games[IDENTICAL_PAIRS], 0.5, 0.05);
    CHECK_COMPARE(mean_games[SINGLE_GAMES] / mean_games[INDEPENDENT_PAIRS], <, 1.05);
}

PROPERTY(llr_matches_fishtest) {
    const MatchRecord record = {.pentanomial = {223, 9863, 21279, 10037, 246}};
    SprtStatus status = evaluate_sprt(&(SprtConfig){{0.5, 2.5}, 0.05, 0.05}, &record);
    CHECK_NEAR(status.llr, -3.07, 0.005);
    CHECK_NEAR(status.lower_bound, -2.944, 0.001);
    CHECK_COMPARE(status.decision, ==, SPRT_H0);
}

// Returns a SPRT whose lower bound is from -15 to 5, and whose upper bound is 5 to 14 more.
static SprtConfig sample_sprt_config(Random *random) {
    int low = random_next_below(random, 21) - 15, high = low + 5 + random_next_below(random, 10);
    set_property_context("bounds %d and %d", low, high);
    return (SprtConfig){{low, high}, 0.05, 0.05};
}

PROPERTY(sprt_finishes_on_one_sided_results) {
    for (int run = 0; run < 48; run++) {
        SprtConfig config = sample_sprt_config(random);
        int index = (int[]){0, 1, 3, 4}[run % 4];
        MatchRecord record = {0};
        while (!evaluate_sprt(&config, &record).is_finished) CHECK_COMPARE(++record.pentanomial[index], <, 5000);
        CHECK_COMPARE(evaluate_sprt(&config, &record).decision, ==, index > 2 ? SPRT_H1 : SPRT_H0);
    }
}

PROPERTY(sprt_judges_mirroring_as_a_lead_of_zero) {
    for (int run = 0; run < 50; run++) {
        SprtConfig config = sample_sprt_config(random);
        MatchRecord record = {0};
        while (!evaluate_sprt(&config, &record).is_finished && record.mirrored_deal_count < 1000)
            match_record_add(&record, (DealScore){1 + run % 2, .mirrored = true});
        SprtStatus status = evaluate_sprt(&config, &record);
        CHECK(status.is_mirrored);
        CHECK_COMPARE(status.decision, ==,
                      config.elo[0] >= 0   ? SPRT_H0
                      : config.elo[1] <= 0 ? SPRT_H1
                                           : SPRT_UNDECIDED);
    }
}

PROPERTY(a_worse_deal_never_raises_the_llr) {
    for (int run = 0; run < 500; run++) {
        SprtConfig config = sample_sprt_config(random);
        MatchRecord drawn = {.pentanomial[2] = 1 + random_next_below(random, 2000)}, worse = drawn;
        drawn.pentanomial[2]++;
        worse.pentanomial[random_next_below(random, 2)]++;
        CHECK_COMPARE(evaluate_sprt(&config, &worse).llr, <=, evaluate_sprt(&config, &drawn).llr + 1e-6);
    }
}

PROPERTY(a_standard_error_is_never_zero) {
    static const struct {
        MatchRecord record;
        const char *expected;
    } CASES[] = {
        {{.pentanomial[4] = 8}, "100.0% (95% interval 67.6 to 100.0)"},
        {{.pentanomial[0] = 1}, "0.0% (95% interval 0.0 to 79.3)"},
        {{.pentanomial[2] = 100}, "50.0% (95% interval 40.4 to 59.6)"},
        {{.pentanomial = {1, 0, 0, 0, 7}}, "87.5% ±12.5"},
        {{.pentanomial = {2, 0, 0, 0, 9998}}, "100.0% ±0.01"},
    };
    StringBuffer text = {0};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        buffer_clear(&text);
        format_score_with_error(&text, &CASES[i].record);
        CHECK_STRING(text.data, CASES[i].expected);
        CHECK_COMPARE(estimate_score(&CASES[i].record).error, >, 0);
    }
    buffer_free(&text);
}

PROPERTY(margin_intervals_cover_the_true_margin) {
    enum { RUN_COUNT = 2000, TRUE_MARGIN = 5 };
    double coverage = 0;
    for (int run = 0; run < RUN_COUNT; run++) {
        MatchRecord record = {0};
        for (int i = 0; i < 100; i++) {
            DealScore score = {.game_count = 1 + random_next_below(random, 2)};
            int deal_effect = random_next_below(random, 21) - 10;
            for (int game = 0; game < 2; game++) {
                int noise = random_next_below(random, 11) - 5;
                score.forfeited[game] = !random_next_below(random, 5);
                score.margins[game] = score.forfeited[game] ? -60 : TRUE_MARGIN + deal_effect + noise;
            }
            match_record_add(&record, score);
        }
        MarginEstimate margin = estimate_margin(&record);
        coverage += 100.0 * (fabs(margin.mean - TRUE_MARGIN) <= Z_95 * margin.error) / RUN_COUNT;
    }
    CHECK_NEAR(coverage, 94.75, 1.75);
}

enum { MAX_FIELD_SIZE = 8 };

typedef struct {
    MatchRecord records[MAX_FIELD_SIZE][MAX_FIELD_SIZE];
    Rating ratings[MAX_FIELD_SIZE];
} SimulatedField;

static void add_matchup(SimulatedField *field, int bot, int opponent, DealModel model, double score, int deal_count,
                        Random *random) {
    MatchRecord *record = &field->records[bot][opponent], *reversed = &field->records[opponent][bot];
    while (deal_count--) add_simulated_deal(record, model, score, random);
    *reversed = (MatchRecord){.wins = record->losses, .draws = record->draws, .losses = record->wins};
    for (int i = 0; i < PENTANOMIAL_SIZE; i++) reversed->pentanomial[i] = record->pentanomial[PENTANOMIAL_SIZE - 1 - i];
}

static void fit_field(SimulatedField *field, int bot_count) {
    const MatchRecord *records[MAX_FIELD_SIZE];
    for (int bot = 0; bot < MAX_FIELD_SIZE; bot++) records[bot] = field->records[bot];
    fit_ratings(field->ratings, records, bot_count);
}

typedef struct {
    enum { ROUND_ROBIN, GAUNTLET, LADDER } pairing;
    int bot_count, deal_count;
    double elo_step; // from each bot to the next
} FieldDesign;

// Returns the fraction of the bots whose interval covers their true rating.
static double simulate_rating_coverage(const FieldDesign *design, DealModel model, Random *random) {
    SimulatedField field = {0};
    for (int bot = 0; bot < design->bot_count; bot++)
        for (int opponent = 0; opponent < bot; opponent++)
            if (design->pairing == ROUND_ROBIN || opponent == (design->pairing == LADDER ? bot - 1 : 0))
                add_matchup(&field, bot, opponent, model, elo_to_score((bot - opponent) * design->elo_step),
                            design->deal_count, random);
    fit_field(&field, design->bot_count);
    double core_index_sum = 0, core_size = 0, covered_count = 0;
    for (int bot = 0; bot < design->bot_count; bot++) {
        if (!isfinite(field.ratings[bot].elo)) continue;
        core_index_sum += bot;
        core_size++;
    }
    for (int bot = 0; bot < design->bot_count; bot++) {
        double true_elo = (bot - core_index_sum / core_size) * design->elo_step;
        covered_count += field.ratings[bot].low <= true_elo && true_elo <= field.ratings[bot].high;
    }
    return covered_count / design->bot_count;
}

PROPERTY(rating_intervals_cover_the_true_ratings) {
    enum { RUN_COUNT = 1000 };
    static const FieldDesign DESIGNS[] = {{ROUND_ROBIN, 2, 100, 50}, {ROUND_ROBIN, 3, 50, 100},
                                          {ROUND_ROBIN, 8, 10, 150}, {GAUNTLET, 5, 50, 60},
                                          {LADDER, 6, 50, 120},      {GAUNTLET, 4, 20, 250}};
    for (size_t i = 0; i < 2 * sizeof DESIGNS / sizeof *DESIGNS; i++) {
        const FieldDesign *design = &DESIGNS[i / 2];
        DealModel model = i % 2 ? MIXED_DEALS : SINGLE_GAMES;
        double coverage = 0;
        for (int run = 0; run < RUN_COUNT; run++)
            coverage += 100 * simulate_rating_coverage(design, model, random) / RUN_COUNT;
        printf("%d bots, %d deals a matchup, %s: %.1f%% covered\n", design->bot_count, design->deal_count,
               DEAL_MODEL_NAMES[model], coverage);
        // The normal approximation is weakest with few games and scores near 100%.
        CHECK_COMPARE(coverage, >=, design->elo_step >= 250 ? 91 : 93);
        CHECK_COMPARE(coverage, <=, 97.5);
    }
}

// Bots 0 to 2 are equal, 3 wins every game, 4 loses every game, 5 has only lost to 3, and 6 and 7 meet only each other.
PROPERTY(perfect_scores_give_rating_bounds) {
    static const struct {
        int bot, opponent;
        double score;
    } MATCHUPS[] = {{0, 1, 0.5}, {1, 2, 0.5}, {3, 0, 1}, {4, 1, 0}, {5, 3, 0}, {6, 7, 0.7}};
    SimulatedField field = {0};
    for (size_t i = 0; i < sizeof MATCHUPS / sizeof *MATCHUPS; i++)
        add_matchup(&field, MATCHUPS[i].bot, MATCHUPS[i].opponent, SINGLE_GAMES, MATCHUPS[i].score, 100, random);
    fit_field(&field, 8);
    const Rating *ratings = field.ratings;
    CHECK_NEAR(ratings[0].elo + ratings[1].elo + ratings[2].elo, 0, 1e-6);
    CHECK_COMPARE(ratings[3].elo, ==, INFINITY);
    CHECK_COMPARE(ratings[3].high, ==, INFINITY);
    CHECK_NEAR(ratings[3].low, 440, 120);
    CHECK_COMPARE(ratings[4].elo, ==, -INFINITY);
    CHECK_COMPARE(ratings[4].low, ==, -INFINITY);
    CHECK_NEAR(ratings[4].high, -440, 120);
    CHECK(isnan(ratings[5].elo));
    for (int bot = 0; bot < 8; bot++) CHECK_COMPARE(ratings[bot].group, ==, bot < 6 ? 0 : 6);
    CHECK_NEAR(ratings[6].elo + ratings[7].elo, 0, 1e-6);
}
