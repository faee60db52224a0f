#include "tools/analysis/sample.h"

#include "tools/util/memory.h"

// A log has no seed, so it is a deal of its own.
static int compare_deals(const void *left_pointer, const void *right_pointer) {
    const Timeline *left = (*(AnalyzedGame *const *)left_pointer)->game->timeline;
    const Timeline *right = (*(AnalyzedGame *const *)right_pointer)->game->timeline;
    if (left->is_log != right->is_log) return left->is_log - right->is_log;
    if (left->league != right->league) return left->league - right->league;
    return (left->recording.seed > right->recording.seed) - (left->recording.seed < right->recording.seed);
}

int assign_deal_indices(AnalyzedGame *games, int count) {
    AnalyzedGame **sorted = allocate((size_t)count * sizeof(AnalyzedGame *));
    for (int i = 0; i < count; i++) sorted[i] = &games[i];
    qsort(sorted, (size_t)count, sizeof(AnalyzedGame *), compare_deals);
    int deal_count = 0;
    for (int i = 0; i < count; i++) {
        deal_count += !i || sorted[i]->game->timeline->is_log || compare_deals(&sorted[i - 1], &sorted[i]);
        sorted[i]->deal_index = deal_count - 1;
    }
    free(sorted);
    return deal_count;
}

// Returns the mean, and adds each deal's share of its deviation, times `sign`, to `deviations`. That share includes
// Bessel's correction, and is NAN if the sample has one deal.
static double accumulate_deviations(double *deviations, double sign, const GameSample *sample, Measure *measure,
                                    const void *filter) {
    bool *has_deal = allocate((size_t)sample->deal_index_limit * sizeof *has_deal);
    double sum = 0, deal_count = 0;
    for (const AnalyzedGame *game = sample->games; game < sample->games + sample->count; game++) {
        sum += measure(game, filter);
        deal_count += !has_deal[game->deal_index];
        has_deal[game->deal_index] = true;
    }
    free(has_deal);
    double mean = sum / sample->count;
    double weight = deal_count > 1 ? sign * sqrt(deal_count / (deal_count - 1)) / sample->count : NAN;
    for (const AnalyzedGame *game = sample->games; game < sample->games + sample->count; game++)
        deviations[game->deal_index] += weight * (measure(game, filter) - mean);
    return mean;
}

// `baseline` may be NULL, for a mean of 0.
static MeanEstimate estimate_difference(const GameSample *sample, const GameSample *baseline, Measure *measure,
                                        const void *filter) {
    double *deviations = allocate((size_t)sample->deal_index_limit * sizeof *deviations), variance = 0;
    double mean = accumulate_deviations(deviations, 1, sample, measure, filter);
    if (baseline) mean -= accumulate_deviations(deviations, -1, baseline, measure, filter);
    for (int deal = 0; deal < sample->deal_index_limit; deal++) variance += deviations[deal] * deviations[deal];
    free(deviations);
    return (MeanEstimate){mean, sqrt(variance)};
}

MeanEstimate estimate_mean(const GameSample *sample, Measure *measure, const void *filter) {
    return estimate_difference(sample, NULL, measure, filter);
}

MeanEstimate estimate_change(const GameSample *sample, const GameSample *baseline, Measure *measure,
                             const void *filter) {
    return baseline->count ? estimate_difference(sample, baseline, measure, filter) : (MeanEstimate){NAN, NAN};
}
