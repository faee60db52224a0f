#include "tools/tune/fault_model.h"

#include "src/basics.h"

#include <math.h>

enum { BIN_COUNT = 26, EM_ITERATIONS = 12 };

// Each cause starts with this many fault-free games, so that a single fault does not give it probability 1.
static const float PRIOR_PSEUDOCOUNT = 0.5F;

// A number for each possible cause of a fault.
typedef struct {
    float bins[MAX_PARAMETERS][BIN_COUNT], background;
} CauseTable;

static int get_bin(const Parameter *parameter, int grid_index) {
    return grid_index * min(parameter->grid_size, BIN_COUNT) / parameter->grid_size;
}

// Counts the games in which each cause was present. A game that the other bot forfeited is no evidence.
static void count_exposures(CauseTable *exposures, const ParameterSpace *space, const Trial *trial, int side) {
    if (trial->forfeited && !trial->faulted[side]) return;
    exposures->background++;
    for (int i = 0; i < space->count; i++)
        exposures->bins[i][get_bin(&space->parameters[i], trial->points[side].grid_indices[i])]++;
}

// The E step for one fault at `point`: adds the posterior probability of each cause.
static void add_responsibilities(CauseTable *responsibilities, const CauseTable *rates, const ParameterSpace *space,
                                 const Point *point) {
    int bins[MAX_PARAMETERS];
    float survival = 1 - rates->background;
    for (int i = 0; i < space->count; i++) {
        bins[i] = get_bin(&space->parameters[i], point->grid_indices[i]);
        survival *= 1 - rates->bins[i][bins[i]];
    }
    responsibilities->background += rates->background / (1 - survival);
    for (int i = 0; i < space->count; i++)
        responsibilities->bins[i][bins[i]] += rates->bins[i][bins[i]] / (1 - survival);
}

// One iteration of expectation-maximization.
static void update_rates(CauseTable *rates, const CauseTable *exposures, const ParameterSpace *space,
                         const Trial *trials, int trial_count) {
    CauseTable responsibilities = {0};
    for (const Trial *trial = trials; trial < trials + trial_count; trial++)
        for (int side = 0; side < 2; side++)
            if (trial->faulted[side]) add_responsibilities(&responsibilities, rates, space, &trial->points[side]);
    rates->background = responsibilities.background / (exposures->background + PRIOR_PSEUDOCOUNT);
    for (int i = 0; i < space->count; i++)
        for (int bin = 0; bin < BIN_COUNT; bin++)
            rates->bins[i][bin] = responsibilities.bins[i][bin] / (exposures->bins[i][bin] + PRIOR_PSEUDOCOUNT);
}

void fault_model_fit(GridTable *odds, const ParameterSpace *space, const Trial *trials, int trial_count) {
    CauseTable exposures = {0};
    int fault_count = 0;
    for (int i = 0; i < trial_count; i++)
        for (int side = 0; side < 2; side++) {
            count_exposures(&exposures, space, &trials[i], side);
            fault_count += trials[i].faulted[side];
        }
    CauseTable rates = {.background = (float)fault_count / (exposures.background + 1)};
    for (int i = 0; i < space->count; i++)
        for (int bin = 0; bin < BIN_COUNT; bin++) rates.bins[i][bin] = rates.background / (float)space->count / 4;
    for (int iteration = 0; fault_count && iteration < EM_ITERATIONS; iteration++)
        update_rates(&rates, &exposures, space, trials, trial_count);
    for (int i = 0; i < space->count; i++)
        for (int index = 0; index < space->parameters[i].grid_size; index++) {
            float rate = rates.bins[i][get_bin(&space->parameters[i], index)];
            odds->values[i][index] = rate / fmaxf(1 - rate, 1e-4F);
        }
}
