#include "tools/tune/optimiser.h"

#include "tools/tune/fault_model.h"
#include "tools/util/memory.h"

#include <math.h>

enum { GROUP_DIFFERENCE, GROUP_SUM };
enum { MIN_TRIALS_PER_FIT = 4, MAX_PROPOSAL_ATTEMPTS = 4, FINAL_DRAWS = 200 };

// Trial n ignores the MIN_LAG + n / LAG_DIVISOR trials before it, so those can be played in parallel with it.
enum { MIN_LAG = 15, LAG_DIVISOR = 8 };

// Strength is in units of reward: a rupee is worth about 2, and an even game has a variance of about 300.
static const double WIN_BONUS = 10;
static const double MARGIN_SCALE = 20; // the reward is linear in the margin below this, and logarithmic above
static const double DEFAULT_NOISE_VARIANCE = 300;
static const double PRIOR_PENALTY = 6; // the expected loss of strength one full range away from the starting value
static const double FAULT_PENALTY = 100; // more than any loss: a bot that fails here fails more on other machines
static const double EXPLORATION_SCALE = 2; // above 1, since distant points are informative and losses cost nothing
static const double FIT_GROWTH = 0.08; // the relative growth in trials that triggers a new fit

struct Optimiser {
    const ParameterSpace *space;
    int64_t seed;
    Surface surface;
    Regression regression;
    GridTable offsets; // the prior mean, minus the fault penalty
    Point incumbent;
    Trial *trials;
    int recorded_count, observed_count, fitted_count; // the prefixes of `trials` in memory, the regression and the fit
    bool has_signal, has_faults;
};

double optimiser_compute_reward(int margin) {
    return WIN_BONUS * ((margin > 0) - (margin < 0)) + MARGIN_SCALE * asinh(margin / MARGIN_SCALE);
}

static double get_prior_mean(const Parameter *parameter, int grid_index) {
    return -PRIOR_PENALTY * pow(parameter->coordinates[grid_index] - parameter->coordinates[parameter->start_index], 2);
}

static void fit_models(Optimiser *optimiser) {
    const ParameterSpace *space = optimiser->space;
    GridTable fault_odds;
    surface_fit(&optimiser->surface, &optimiser->regression);
    fault_model_fit(&fault_odds, space, optimiser->trials, optimiser->observed_count);
    for (int i = 0; i < space->count; i++)
        for (int index = 0; index < space->parameters[i].grid_size; index++)
            optimiser->offsets.values[i][index] =
                (float)(get_prior_mean(&space->parameters[i], index) - FAULT_PENALTY * fault_odds.values[i][index]);
    optimiser->incumbent =
        surface_maximize(&optimiser->surface, optimiser->regression.means, &optimiser->offsets, optimiser->incumbent);
    optimiser->fitted_count = optimiser->observed_count;
}

Optimiser *optimiser_create(const ParameterSpace *space, int64_t seed) {
    Optimiser *optimiser = allocate(sizeof *optimiser);
    optimiser->space = space;
    optimiser->seed = seed;
    optimiser->incumbent = space_get_start(space);
    optimiser->trials = allocate(sizeof(Trial));
    surface_init(&optimiser->surface, space);
    regression_init(&optimiser->regression, optimiser->surface.weight_count, DEFAULT_NOISE_VARIANCE);
    fit_models(optimiser);
    return optimiser;
}

void optimiser_free(Optimiser *optimiser) {
    regression_free(&optimiser->regression);
    free(optimiser->trials);
    free(optimiser);
}

static double get_reward_difference(const Trial *trial) {
    return trial->rewards[0] - (trial->has_opponent ? trial->rewards[1] : 0);
}

void optimiser_record(Optimiser *optimiser, const Trial *trial) {
    size_t count = (size_t)optimiser->recorded_count++;
    if (count && !(count & (count - 1))) // the capacity is a power of two
        optimiser->trials = reallocate(optimiser->trials, 2 * count * sizeof *trial);
    optimiser->trials[count] = *trial;
    optimiser->has_signal |= !trial->forfeited && get_reward_difference(trial) != 0;
    optimiser->has_faults |= trial->faulted[0] || trial->faulted[1];
}

// Adds the observation strength(points[0]) + sign * strength(points[1]) = reward.
static void add_observation(Optimiser *optimiser, const Point points[2], int sign, double reward) {
    double features[MAX_SURFACE_WEIGHTS] = {0};
    surface_add_features(&optimiser->surface, &points[0], 1, features);
    surface_add_features(&optimiser->surface, &points[1], sign, features);
    for (int i = 0; i < optimiser->space->count; i++) {
        const Parameter *parameter = &optimiser->space->parameters[i];
        reward -= get_prior_mean(parameter, points[0].grid_indices[i]) +
                  sign * get_prior_mean(parameter, points[1].grid_indices[i]);
    }
    regression_add_observation(&optimiser->regression, sign < 0 ? GROUP_DIFFERENCE : GROUP_SUM, features, reward);
}

// Brings the models up to the first `count` trials.
static void observe_trials(Optimiser *optimiser, int count) {
    while (optimiser->observed_count < count) {
        const Trial *trial = &optimiser->trials[optimiser->observed_count++];
        // The deal's effect cancels in the difference of two games but not in their sum, hence two noise groups.
        if (!trial->forfeited) add_observation(optimiser, trial->points, -1, get_reward_difference(trial));
        if (!trial->forfeited && trial->has_opponent)
            add_observation(optimiser, trial->points, 1, trial->rewards[0] + trial->rewards[1]);
        int unfitted_count = optimiser->observed_count - optimiser->fitted_count;
        if (unfitted_count >= fmax(MIN_TRIALS_PER_FIT, FIT_GROWTH * optimiser->fitted_count)) fit_models(optimiser);
    }
}

// Writes the argmax of each of two antithetic posterior samples, whose deviations are multiplied by `scale`.
static void sample_maxima(const Optimiser *optimiser, Random *random, double scale, Point maxima[2]) {
    const Regression *regression = &optimiser->regression;
    double deviation[MAX_SURFACE_WEIGHTS], weights[MAX_SURFACE_WEIGHTS];
    regression_sample_deviation(regression, random, deviation);
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < regression->weight_count; i++)
            weights[i] = regression->means[i] + (side ? -scale : scale) * deviation[i];
        maxima[side] = surface_maximize(&optimiser->surface, weights, &optimiser->offsets, optimiser->incumbent);
    }
}

bool optimiser_propose(Optimiser *optimiser, int number, Point points[2]) {
    int required_count = number - MIN_LAG - number / LAG_DIVISOR;
    if (required_count > optimiser->recorded_count) return false;
    observe_trials(optimiser, required_count);
    Random random = random_create_stream(optimiser->seed, -1 - (int64_t)number); // the deals use the streams from 0 up
    for (int attempt = 0; attempt < MAX_PROPOSAL_ATTEMPTS; attempt++) {
        sample_maxima(optimiser, &random, EXPLORATION_SCALE * (1 << attempt), points);
        if (!point_equals(&points[0], &points[1])) return true;
    }
    // The posterior is concentrated on one point, so compare that with a neighbour.
    int parameter = random_next_below(&random, optimiser->space->count), index = points[0].grid_indices[parameter];
    bool increments =
        index == 0 || (index + 1 < optimiser->space->parameters[parameter].grid_size && random_next_below(&random, 2));
    points[random_next_below(&random, 2)].grid_indices[parameter] = (uint8_t)(increments ? index + 1 : index - 1);
    return true;
}

Point optimiser_get_incumbent(const Optimiser *optimiser) {
    return optimiser->incumbent;
}

bool optimiser_has_signal(const Optimiser *optimiser) {
    return optimiser->has_signal;
}

// Returns the per-parameter median of the argmax of 2 * FINAL_DRAWS posterior samples. On a plateau, it is less noisy
// than the argmax of the posterior mean.
Point optimiser_select_best(Optimiser *optimiser) {
    const ParameterSpace *space = optimiser->space;
    if (!optimiser->has_signal && !optimiser->has_faults) return space_get_start(space);
    observe_trials(optimiser, optimiser->recorded_count);
    fit_models(optimiser);
    int histograms[MAX_PARAMETERS][MAX_GRID_SIZE] = {0};
    Random random = {0};
    for (int draw = 0; draw < FINAL_DRAWS; draw++) {
        Point maxima[2];
        sample_maxima(optimiser, &random, EXPLORATION_SCALE, maxima);
        for (int side = 0; side < 2; side++)
            for (int i = 0; i < space->count; i++) histograms[i][maxima[side].grid_indices[i]]++;
    }
    Point median = {0};
    for (int i = 0; i < space->count; i++)
        for (int total = histograms[i][0]; total < FINAL_DRAWS;) total += histograms[i][++median.grid_indices[i]];
    return median;
}
