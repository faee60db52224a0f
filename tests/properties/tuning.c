#include "tests/properties/check.h"

#include "tools/stats/matrix.h"
#include "tools/tune/report.h"
#include "tools/tune/template.h"
#include "tools/tune/tuning_deal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Each parameter ranges from -1 to 0, and costs `curvature` rupees times its squared distance from the optimum.
typedef struct {
    ParameterSpace space;
    double optimum[MAX_PARAMETERS], curvature;
    double crash_threshold; // the bot crashes when its first parameter is above this
    bool has_opponent;
} SimulatedBot;

static const double MARGIN_DEVIATION = 9.6;

static void init_simulated_bot(SimulatedBot *bot, int parameter_count, double curvature, Random *random) {
    *bot = (SimulatedBot){.space.count = parameter_count, .curvature = curvature, .crash_threshold = INFINITY};
    for (int i = 0; i < parameter_count; i++) {
        double optimum = bot->optimum[i] = -0.15 - 0.7 * random_next_float(random);
        parameter_init(&bot->space.parameters[i], "x", optimum + (optimum > -0.5 ? -0.5 : 0.5), -1, 0, false);
    }
}

// Returns the rupees per game by which `point` is worse than the optimum.
static double get_regret(const SimulatedBot *bot, const Point *point) {
    double regret = 0;
    for (int i = 0; i < bot->space.count; i++)
        regret += bot->curvature * pow(space_get_value(&bot->space, point, i) - bot->optimum[i], 2);
    return regret;
}

static int sample_margin(double mean, Random *random) {
    double radius = sqrt(-2 * log(1.0 - random_next_float(random)));
    return (int)lround(mean + MARGIN_DEVIATION * radius * cos(2 * M_PI * random_next_float(random)));
}

static void simulate_trial(Trial *trial, const SimulatedBot *bot, Random *random) {
    enum { OPPONENT_LEAD = 30 }; // the bot loses nearly every game, so only the margin is informative
    trial->has_opponent = bot->has_opponent;
    for (int side = 0; side < 2; side++) {
        double other = bot->has_opponent ? OPPONENT_LEAD : -get_regret(bot, &trial->points[!side]);
        trial->rewards[side] =
            optimiser_compute_reward(sample_margin(-get_regret(bot, &trial->points[side]) - other, random));
        trial->faulted[side] = space_get_value(&bot->space, &trial->points[side], 0) > bot->crash_threshold;
        trial->forfeited |= trial->faulted[side];
    }
}

// Keeps up to `max_pending` trials proposed but not recorded, as that many workers would. Returns the best point.
static Point simulate_tuning(const SimulatedBot *bot, int trial_count, int max_pending, Random *random) {
    Optimiser *optimiser = optimiser_create(&bot->space, (int64_t)random_next(random));
    Trial *trials = allocate((size_t)trial_count * sizeof *trials);
    for (int recorded = 0, proposed = 0; recorded < trial_count; recorded++) {
        while (proposed < min(trial_count, recorded + max_pending) &&
               optimiser_propose(optimiser, proposed, trials[proposed].points))
            proposed++;
        CHECK_COMPARE(proposed, >=, min(trial_count, recorded + min(max_pending, 16)));
        CHECK(!point_equals(&trials[recorded].points[0], &trials[recorded].points[1]));
        simulate_trial(&trials[recorded], bot, random);
        optimiser_record(optimiser, &trials[recorded]);
    }
    Point best = optimiser_select_best(optimiser);
    optimiser_free(optimiser);
    free(trials);
    return best;
}

static double measure_regret(int parameter_count, double curvature, int game_count, bool has_opponent, Random *random) {
    enum { RUN_COUNT = 8 };
    static SimulatedBot bot;
    double regret = 0;
    for (int run = 0; run < RUN_COUNT; run++) {
        init_simulated_bot(&bot, parameter_count, curvature, random);
        bot.has_opponent = has_opponent;
        Point best = simulate_tuning(&bot, has_opponent ? game_count / 2 : game_count, 1, random);
        regret += get_regret(&bot, &best) / RUN_COUNT;
    }
    printf("%d parameters, %d games%s: from %.1f rupees below the optimum to %.2f\n", parameter_count, game_count,
           has_opponent ? " against an opponent" : "", parameter_count * curvature / 4, regret);
    return regret;
}

PROPERTY(optimiser_finds_a_known_optimum) {
    CHECK_COMPARE(measure_regret(1, 20, 300, false, random), <, 0.4);
    CHECK_COMPARE(measure_regret(8, 10, 1000, false, random), <, 0.8);
    CHECK_COMPARE(measure_regret(3, 20, 1000, true, random), <, 0.8);
}

PROPERTY(optimiser_does_not_depend_on_the_worker_count) {
    static SimulatedBot bot;
    init_simulated_bot(&bot, 3, 5, random);
    bot.crash_threshold = -0.05;
    Random copy = *random;
    Point expected = simulate_tuning(&bot, 300, 1, &copy);
    for (int max_pending = 4; max_pending <= 256; max_pending *= 4) {
        copy = *random;
        Point best = simulate_tuning(&bot, 300, max_pending, &copy);
        CHECK_MESSAGE(point_equals(&best, &expected), "%d pending trials", max_pending);
    }
}

// The bot gets stronger right up to the value at which it crashes.
PROPERTY(optimiser_stays_below_a_crash_threshold) {
    static SimulatedBot bot;
    for (int run = 0; run < 20; run++) {
        init_simulated_bot(&bot, 1 + run % 3, 20, random);
        bot.optimum[0] = 0;
        bot.crash_threshold = -0.2 - 0.4 * random_next_float(random);
        parameter_init(&bot.space.parameters[0], "x", -0.9, -1, 0, false);
        Point best = simulate_tuning(&bot, 500, 1, random);
        double distance = bot.crash_threshold - space_get_value(&bot.space, &best, 0);
        CHECK_NEAR(distance, 0.1, 0.1);
    }
}

// Simulates a closing match whose expected margin is `lead`. Its first `pair_count` deals are version 1 pairs, in which
// deterministic bots repeat the game.
static MatchRecord simulate_validation(double lead, int game_count, int pair_count, Random *random) {
    MatchRecord record = {0};
    while (get_game_count(&record) < game_count) {
        TuningDeal deal = {.stage = STAGE_VALIDATION, .games_per_matchup = pair_count-- > 0 ? 2 : 1};
        int margin = sample_margin(lead, random);
        for (int game = 0; game < 2; game++)
            for (int side = 0; side < 2; side++) deal.scores[0][game][side] = 200 + (side ? 0 : margin);
        match_record_add(&record, tuning_deal_get_score(&deal, 0));
    }
    return record;
}

// The true leads are those that short tuning runs reach, from 0 to about 10 rupees.
PROPERTY(validation_intervals_cover_the_tuned_values_true_strength) {
    enum { TUNING_RUNS = 40, MATCHES_PER_RUN = 100, MATCH_COUNT = TUNING_RUNS * MATCHES_PER_RUN };
    static const int CASES[][2] = {{20, 0}, {100, 0}, {500, 0}, {100, 25}}; // games, and stored pairs among them
    static SimulatedBot bot;
    double leads[TUNING_RUNS];
    for (int run = 0; run < TUNING_RUNS; run++) {
        init_simulated_bot(&bot, 1, run, random);
        Point best = simulate_tuning(&bot, 60, 1, random), start = space_get_start(&bot.space);
        leads[run] = get_regret(&bot, &start) - get_regret(&bot, &best);
    }
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        double score_coverage = 0, margin_coverage = 0;
        for (int match = 0; match < MATCH_COUNT; match++) {
            double lead = leads[match % TUNING_RUNS], scale = MARGIN_DEVIATION * sqrt(2);
            double true_score = (erfc((0.5 - lead) / scale) + erfc((-0.5 - lead) / scale)) / 4;
            MatchRecord record = simulate_validation(lead, CASES[i][0], CASES[i][1], random);
            ScoreEstimate score = estimate_score(&record);
            MarginEstimate margin = estimate_margin(&record);
            score_coverage += (score.low <= true_score && true_score <= score.high) * 100.0 / MATCH_COUNT;
            margin_coverage += (fabs(margin.mean - lead) <= Z_95 * margin.error) * 100.0 / MATCH_COUNT;
        }
        printf("%d games, %d stored pairs: coverage of the score %.1f%%, of the margin %.1f%%\n", CASES[i][0],
               CASES[i][1], score_coverage, margin_coverage);
        CHECK_NEAR(score_coverage, 95, 2);
        CHECK_NEAR(margin_coverage, 94.5, 2);
    }
}

// Sums the exact probabilities of all results between equally strong values.
static double compute_false_gain_rate(int game_count, double draw_rate) {
    double rate = 0;
    for (int wins = 0; wins <= game_count; wins++)
        for (int losses = 0; losses < wins && wins + losses <= game_count; losses++) {
            int draws = game_count - wins - losses;
            MatchRecord record = {.pentanomial = {losses, 0, draws, 0, wins}};
            if (!strstr(get_validation_verdict(&record), "beat")) continue;
            rate += exp(lgamma(game_count + 1) - lgamma(wins + 1) - lgamma(losses + 1) - lgamma(draws + 1)) *
                    pow((1 - draw_rate) / 2, wins + losses) * pow(draw_rate, draws);
        }
    return rate;
}

PROPERTY(validation_rarely_reports_a_false_gain) {
    static const double DRAW_RATES[] = {0.03, 0.2, 0.5, 0.8, 0.95};
    double highest = 0, highest_from_100 = 0;
    for (int game_count = 1; game_count <= 150; game_count += game_count < 30 ? 1 : 10)
        for (size_t i = 0; i < sizeof DRAW_RATES / sizeof *DRAW_RATES; i++) {
            double rate = compute_false_gain_rate(game_count, DRAW_RATES[i]);
            set_property_context("%d games, draw rate %g", game_count, DRAW_RATES[i]);
            CHECK_COMPARE(rate, <, game_count < 100 ? 0.04 : 0.03);
            highest = fmax(highest, rate);
            if (game_count >= 100) highest_from_100 = fmax(highest_from_100, rate);
        }
    printf("highest rate of false gains: %.1f%%; from 100 games, %.1f%%\n", 100 * highest, 100 * highest_from_100);
    CHECK_COMPARE(highest_from_100, >, 0.02);
}

PROPERTY(matrix_times_its_inverse_is_the_identity) {
    enum { MAX_SIZE = 12 };
    for (int size = 1; size <= MAX_SIZE; size++) {
        double rows[MAX_SIZE][MAX_SIZE], matrix[MAX_SIZE * MAX_SIZE], inverse[MAX_SIZE * MAX_SIZE];
        for (int i = 0; i < size * size; i++) rows[i / size][i % size] = random_next_float(random) - 0.5;
        for (int i = 0; i < size * size; i++) // a Gram matrix plus a ridge is positive definite
            matrix[i] = inverse[i] = vector_dot(rows[i / size], rows[i % size], size) + 0.1 * (i / size == i % size);
        matrix_invert(inverse, size);
        for (int row = 0; row < size * size; row += size)
            for (int column = 0; column < size * size; column += size)
                CHECK_NEAR(vector_dot(matrix + row, inverse + column, size), row == column, 1e-9);
    }
}

static double sample_bound(Random *random, bool is_integer) {
    int exponent = is_integer ? random_next_below(random, 12) : random_next_below(random, 16) - 9;
    double magnitude = random_next_below(random, 2000) * pow(10, exponent);
    return random_next_below(random, 4) ? magnitude : -magnitude + 0.0;
}

PROPERTY(parameter_grids_ascend_and_print_exactly) {
    StringBuffer text = {0};
    for (int run = 0; run < 300; run++) {
        bool is_integer = run % 2;
        double low = sample_bound(random, is_integer), high = low + fabs(sample_bound(random, is_integer));
        double start = run % 3 ? low : high;
        if (high - low <= fabs(low) * 1e-9) continue;
        Parameter parameter;
        parameter_init(&parameter, "x", start, low, high, is_integer);
        const double *values = parameter.values;
        set_property_context("start %.17g, range %.17g to %.17g", start, low, high);
        CHECK_COMPARE(values[0], ==, low);
        CHECK_COMPARE(values[parameter.start_index], ==, start);
        CHECK_COMPARE(values[parameter.grid_size - 1], ==, high);
        CHECK_COMPARE(parameter.grid_size, >=, is_integer ? fmin(high - low + 1, 40) : 40);
        CHECK_COMPARE(parameter.grid_size, <=, MAX_GRID_SIZE);
        for (int i = 0; i < parameter.grid_size; i++) {
            if (i) CHECK_COMPARE(values[i], >, values[i - 1]);
            buffer_clear(&text);
            parameter_format_value(&text, &parameter, i);
            CHECK_COMPARE(strtod(text.data, NULL), ==, values[i]);
            CHECK_MESSAGE(!strchr(text.data, '.') == is_integer, "%s", text.data);
        }
    }
    buffer_free(&text);
}

PROPERTY(templates_expand_only_their_placeholders) {
    // Each input, and its expansion if that differs.
    static const char *const FRAGMENTS[][2] = {
        {"{a=5:1:12}", "5"},
        {"--b={b=0.90:0.5:1}", "--b=0.9"},
        {"\"{c-d=-1e-3:-1:+1}\"", "\"-0.001\""},
        {"'{\"e\":{e=2:1:3.0}}'", "'{\"e\":2.0}'"},
        {"{f}x{ f = 7 : 0 : 9 }", "7x7"},
        {"${HOME} ${X=1} ${X:=1:2:3} ${X:1:2} ${#X}"},
        {"awk '{n=1} {print} {n=$1; m=n?1:2} {n=m?1:2} END{exit}'"},
        {"awk \"{n=1}\" \"$(awk \"{n=2}\" $((1)))\""},
        {"{ X=1; true; } {x,y} {1..3} {}"},
        {"'{\"x\":1,\"y\":2}' '{x:1,y:2}' '{0:3}'"},
        {"\\{g=1:0:2} \\' \"it's\""},
    };
    static Template template;
    StringBuffer command = {0}, expected = {0}, expanded = {0};
    for (int run = 0; run < 100; run++) {
        buffer_clear(&command);
        buffer_clear(&expected);
        for (int i = 0; i < 6; i++) {
            const char *const *fragment = FRAGMENTS[random_next_below(random, sizeof FRAGMENTS / sizeof *FRAGMENTS)];
            buffer_appendf(&command, "%s ", fragment[0]);
            buffer_appendf(&expected, "%s ", fragment[1] ? fragment[1] : fragment[0]);
        }
        template_parse(&template, command.data);
        Point start = space_get_start(&template.space);
        template_expand(&expanded, &template, &start);
        CHECK_STRING(expanded.data, expected.data);
    }
    buffer_free(&command);
    buffer_free(&expected);
    buffer_free(&expanded);
}
