#include "tools/stats/score.h"

#include <math.h>

void match_record_add(MatchRecord *record, DealScore score) {
    int half_points = 0, played_out_count = 0;
    int64_t total_margin = 0;
    for (int game = 0; game < score.game_count; game++) {
        int margin = score.margins[game];
        record->wins += margin > 0;
        record->draws += margin == 0;
        record->losses += margin < 0;
        half_points += (margin >= 0) + (margin > 0);
        played_out_count += !score.forfeited[game];
        total_margin += score.forfeited[game] ? 0 : margin;
    }
    record->pentanomial[score.game_count == 1 ? 2 * half_points : half_points]++;
    record->mirrored_deal_count += score.mirrored;
    record->margins[played_out_count].deal_count++;
    record->margins[played_out_count].sum += total_margin;
    record->margins[played_out_count].sum_of_squares += total_margin * total_margin;
}

void match_record_merge(MatchRecord *total, const MatchRecord *other) {
    for (int i = 0; i < PENTANOMIAL_SIZE; i++) total->pentanomial[i] += other->pentanomial[i];
    total->wins += other->wins;
    total->draws += other->draws;
    total->losses += other->losses;
    total->mirrored_deal_count += other->mirrored_deal_count;
    for (int size = 0; size <= 2; size++) {
        total->margins[size].deal_count += other->margins[size].deal_count;
        total->margins[size].sum += other->margins[size].sum;
        total->margins[size].sum_of_squares += other->margins[size].sum_of_squares;
    }
}

DealScore reverse_deal_score(DealScore score) {
    for (int game = 0; game < 2; game++) score.margins[game] = -score.margins[game];
    return score;
}

int64_t get_deal_count(const MatchRecord *record) {
    int64_t total = 0;
    for (int i = 0; i < PENTANOMIAL_SIZE; i++) total += record->pentanomial[i];
    return total;
}

int64_t get_game_count(const MatchRecord *record) {
    return record->wins + record->draws + record->losses;
}

bool has_only_mirrored_deals(const MatchRecord *record) {
    return record->mirrored_deal_count && record->mirrored_deal_count == get_deal_count(record);
}

bool has_margin(const MatchRecord *record) {
    return record->margins[1].deal_count || record->margins[2].deal_count;
}

double get_pentanomial_score(int index) {
    return index / (PENTANOMIAL_SIZE - 1.0);
}

static double compute_mean_score(const MatchRecord *record) {
    double sum = 0;
    for (int i = 0; i < PENTANOMIAL_SIZE; i++) sum += (double)record->pentanomial[i] * get_pentanomial_score(i);
    return sum / fmax((double)get_deal_count(record), 1);
}

double compute_score_variance(const MatchRecord *record) {
    double mean = compute_mean_score(record), sum_of_squares = 0;
    for (int i = 0; i < PENTANOMIAL_SIZE; i++)
        sum_of_squares += (double)record->pentanomial[i] * pow(get_pentanomial_score(i) - mean, 2);
    return sum_of_squares / fmax((double)get_deal_count(record) - 1, 1);
}

// The Wilson score interval, for the number of Bernoulli trials whose mean would have the same variance.
ScoreEstimate estimate_score(const MatchRecord *record) {
    double count = (double)get_deal_count(record);
    if (count == 0) return (ScoreEstimate){0.5, INFINITY, 0, 1};
    double score = compute_mean_score(record), variance = compute_score_variance(record);
    double trial_count = variance > 0 ? count * score * (1 - score) / variance : count;
    double shrinkage = Z_95 * Z_95 / trial_count, center = (score + shrinkage / 2) / (1 + shrinkage);
    double half_width = sqrt(shrinkage * score * (1 - score) + shrinkage * shrinkage / 4) / (1 + shrinkage);
    double low = score > 0 ? center - half_width : 0, high = score < 1 ? center + half_width : 1;
    double error = variance > 0 ? sqrt(variance / count) : fmax(score - low, high - score) / Z_95;
    return (ScoreEstimate){score, error, low, high};
}

// A ratio estimator, with each deal as a cluster of one or two games.
MarginEstimate estimate_margin(const MatchRecord *record) {
    double deal_count = 0, game_count = 0, sum = 0, squared_residuals = 0;
    for (int size = 1; size <= 2; size++) {
        deal_count += (double)record->margins[size].deal_count;
        game_count += (double)record->margins[size].deal_count * size;
        sum += (double)record->margins[size].sum;
    }
    double mean = sum / fmax(game_count, 1);
    for (int size = 1; size <= 2; size++)
        squared_residuals += (double)record->margins[size].sum_of_squares -
                             2 * size * mean * (double)record->margins[size].sum +
                             pow(size * mean, 2) * (double)record->margins[size].deal_count;
    if (deal_count < 2 || squared_residuals <= 0) return (MarginEstimate){mean, INFINITY};
    return (MarginEstimate){mean, sqrt(squared_residuals * deal_count / (deal_count - 1)) / game_count};
}

double score_to_elo(double score) {
    return 400 * log10(score / (1 - score));
}

double elo_to_score(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}
