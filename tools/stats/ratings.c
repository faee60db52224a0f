#include "tools/stats/ratings.h"

#include "tools/stats/matrix.h"
#include "tools/util/memory.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_NEWTON_STEPS = 200 };

// Indexes a square matrix with a row and a column for each bot.
#define AT(matrix, row, column) ((matrix)[(size_t)(row) * (size_t)fit->count + (size_t)(column)])

typedef struct {
    const MatchRecord *const *records;
    int count;
    bool *connected; // by a chain of games
    bool *reachable; // by a chain of bots, each of which scored against the next
    double *strengths; // in log-odds
    double *prior_draws; // the regularizer: fractional drawn games added to each matchup
    double *covariance; // the inverse of the information matrix
} Fit;

static double count_games(const Fit *fit, int bot, int other) {
    return (double)get_game_count(&fit->records[bot][other]);
}

static double count_points(const Fit *fit, int bot, int other) {
    return count_games(fit, bot, other) * estimate_score(&fit->records[bot][other]).score;
}

static double compute_expected_score(const Fit *fit, int bot, int other) {
    return 1 / (1 + exp(fit->strengths[other] - fit->strengths[bot]));
}

// Returns the Fisher information of a matchup, for independent games without draws.
static double compute_information(const Fit *fit, int bot, int other) {
    double game_count = count_games(fit, bot, other) + AT(fit->prior_draws, bot, other);
    if (game_count == 0) return 0;
    double score = compute_expected_score(fit, bot, other);
    return game_count * score * (1 - score);
}

static void compute_transitive_closure(const Fit *fit, bool *relation) {
    for (int via = 0; via < fit->count; via++)
        for (int bot = 0; bot < fit->count; bot++)
            for (int other = 0; AT(relation, bot, via) && other < fit->count; other++)
                AT(relation, bot, other) |= AT(relation, via, other);
}

static void compute_connectivity(const Fit *fit) {
    for (int bot = 0; bot < fit->count; bot++)
        for (int other = 0; other < fit->count; other++) {
            AT(fit->connected, bot, other) = bot == other || count_games(fit, bot, other) > 0;
            AT(fit->reachable, bot, other) = bot == other || count_points(fit, bot, other) > 0;
        }
    compute_transitive_closure(fit, fit->connected);
    compute_transitive_closure(fit, fit->reachable);
}

// Games determine only differences. Adding 1 across each group also fixes its mean, and changes no difference.
static void update_covariance(const Fit *fit) {
    for (int bot = 0; bot < fit->count; bot++) {
        double total = 0;
        for (int other = 0; other < fit->count; other++) {
            double information = compute_information(fit, bot, other);
            AT(fit->covariance, bot, other) = AT(fit->connected, bot, other) - information;
            total += information;
        }
        AT(fit->covariance, bot, bot) += total;
    }
    matrix_invert(fit->covariance, fit->count);
}

// One drawn game for each bot but the first keeps the fit finite. The matchups share them by leverage, so that a
// perfect score between bots whose ratings other games determine does not compress the scale.
static void distribute_prior_draws(const Fit *fit) {
    const double *covariance = fit->covariance;
    for (int bot = 0; bot < fit->count; bot++)
        for (int other = 0; other < fit->count; other++)
            AT(fit->prior_draws, bot, other) =
                compute_information(fit, bot, other) *
                (AT(covariance, bot, bot) + AT(covariance, other, other) - 2 * AT(covariance, bot, other));
}

// Scales the step so that no strength changes by more than 1. Returns the largest change before scaling.
static double apply_newton_step(const Fit *fit) {
    double gradient[MAX_RATED_BOTS] = {0}, steps[MAX_RATED_BOTS] = {0}, max_step = 0;
    for (int bot = 0; bot < fit->count; bot++)
        for (int other = 0; other < fit->count; other++) {
            double draws = AT(fit->prior_draws, bot, other), game_count = count_games(fit, bot, other) + draws;
            if (game_count == 0) continue;
            double expected_points = game_count * compute_expected_score(fit, bot, other);
            gradient[bot] += count_points(fit, bot, other) + draws / 2 - expected_points;
        }
    for (int bot = 0; bot < fit->count; bot++) {
        for (int other = 0; other < fit->count; other++)
            steps[bot] += AT(fit->covariance, bot, other) * gradient[other];
        max_step = fmax(max_step, fabs(steps[bot]));
    }
    for (int bot = 0; bot < fit->count; bot++) fit->strengths[bot] += steps[bot] / fmax(max_step, 1);
    return max_step;
}

// Returns the variance of a matchup's points relative to that of independent games without draws: up to 2 for pairs
// of identical games, and under 1 with draws. With few deals it is shrunk toward 1.
static double estimate_dispersion(const MatchRecord *record) {
    double deal_count = (double)get_deal_count(record);
    if (deal_count == 0) return 0;
    double games_per_deal = (double)get_game_count(record) / deal_count, score = estimate_score(record).score;
    double observed = games_per_deal * games_per_deal * compute_score_variance(record);
    double independent = games_per_deal * score * (1 - score);
    return ((deal_count - 1) * observed + 1) / ((deal_count - 1) * independent + 1);
}

static bool is_same_component(const Fit *fit, int bot, int other) {
    return AT(fit->reachable, bot, other) && AT(fit->reachable, other, bot);
}

// Returns a member of the core of the group of `bot`. Between components of one size, the most games decide.
static int find_core(const Fit *fit, int bot) {
    int best = bot, best_size = 0;
    double best_game_count = 0;
    for (int member = 0; member < fit->count; member++) {
        if (!AT(fit->connected, bot, member)) continue;
        int size = 0;
        double game_count = 0;
        for (int other = 0; other < fit->count; other++) {
            size += is_same_component(fit, member, other);
            game_count += count_games(fit, member, other);
        }
        if (size < best_size || (size == best_size && game_count <= best_game_count)) continue;
        best = member;
        best_size = size;
        best_game_count = game_count;
    }
    return best;
}

// `variances` holds the variance of each matchup's points. One more point in a matchup moves the rating by the
// difference between its two bots' sensitivities.
static Rating compute_rating(const Fit *fit, const double *variances, int bot, int core) {
    double sensitivities[MAX_RATED_BOTS] = {0}, total_lead = 0, core_size = 0, variance = 0;
    for (int member = 0; member < fit->count; member++) {
        if (!is_same_component(fit, core, member)) continue;
        core_size++;
        total_lead += fit->strengths[bot] - fit->strengths[member];
        for (int other = 0; other < fit->count; other++)
            sensitivities[other] += AT(fit->covariance, bot, other) - AT(fit->covariance, member, other);
    }
    for (int first = 0; first < fit->count; first++)
        for (int second = 0; second < first; second++)
            variance += AT(variances, first, second) * pow(sensitivities[first] - sensitivities[second], 2);
    double scale = 400 / log(10) / core_size, elo = total_lead * scale, half_width = Z_95 * sqrt(variance) * scale;
    bool has_lower_bound = AT(fit->reachable, bot, core), has_upper_bound = AT(fit->reachable, core, bot);
    Rating rating = {.elo = elo,
                     .low = has_lower_bound ? elo - half_width : -INFINITY,
                     .high = has_upper_bound ? elo + half_width : INFINITY,
                     .sort_key = elo};
    if (!has_lower_bound) rating.elo = has_upper_bound ? -INFINITY : NAN;
    if (has_lower_bound && !has_upper_bound) rating.elo = INFINITY;
    return rating;
}

static void compute_ratings(Rating *ratings, const Fit *fit) {
    double *variances = allocate((size_t)fit->count * (size_t)fit->count * sizeof *variances);
    for (int bot = 0; bot < fit->count; bot++)
        for (int other = 0; other < bot; other++)
            AT(variances, bot, other) =
                compute_information(fit, bot, other) * estimate_dispersion(&fit->records[bot][other]);
    int cores[MAX_RATED_BOTS] = {0};
    for (int bot = 0; bot < fit->count; bot++) {
        int group = 0, group_size = 0;
        while (!AT(fit->connected, bot, group)) group++;
        for (int other = 0; other < fit->count; other++) group_size += AT(fit->connected, bot, other);
        cores[bot] = group == bot ? find_core(fit, bot) : cores[group];
        ratings[bot] = (Rating){.elo = NAN, .low = -INFINITY, .high = INFINITY};
        if (group_size > 1) ratings[bot] = compute_rating(fit, variances, bot, cores[bot]);
        ratings[bot].group = group;
    }
    free(variances);
}

void fit_ratings(Rating *ratings, const MatchRecord *const *records, int count) {
    size_t cell_count = (size_t)count * (size_t)count;
    double strengths[MAX_RATED_BOTS] = {0};
    const Fit fit = {.records = records,
                     .count = count,
                     .connected = allocate(cell_count * sizeof(bool)),
                     .reachable = allocate(cell_count * sizeof(bool)),
                     .strengths = strengths,
                     .prior_draws = allocate(cell_count * sizeof(double)),
                     .covariance = allocate(cell_count * sizeof(double))};
    compute_connectivity(&fit);
    update_covariance(&fit);
    double max_step = 1;
    for (int step = 0; step < MAX_NEWTON_STEPS && max_step > 1e-6; step++) {
        distribute_prior_draws(&fit);
        max_step = apply_newton_step(&fit);
        update_covariance(&fit);
    }
    compute_ratings(ratings, &fit);
    free(fit.connected);
    free(fit.reachable);
    free(fit.prior_draws);
    free(fit.covariance);
}
