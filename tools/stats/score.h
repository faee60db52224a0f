// Match scores and their confidence intervals. The sampling unit is the deal, which has one game or a seat-swapped
// pair: the two games of a pair are correlated, so they count as one observation.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A deal scores 0, 1/4, 1/2, 3/4 or 1. A single game gives only 0, 1/2 or 1.
enum { PENTANOMIAL_SIZE = 5 };

// The half-width of a 95% normal interval, in standard errors.
#define Z_95 1.959964

// The result of one deal, from one bot's side.
typedef struct {
    int game_count; // 1 or 2
    int margins[2]; // own rupees minus the opponent's
    bool forfeited[2]; // a bot was disqualified, so only the sign of the margin has meaning
    bool mirrored; // a pair whose seats scored the same in both games, or a single game that was played out to a draw
} DealScore;

// One bot's results against an opponent. Starts zeroed. All sums are integers, so the order of deals has no effect.
typedef struct {
    int64_t pentanomial[PENTANOMIAL_SIZE]; // deal counts, by score
    int64_t wins, draws, losses; // game counts
    int64_t mirrored_deal_count;
    struct {
        int64_t deal_count, sum, sum_of_squares;
    } margins[3]; // of each deal's total margin without forfeits, indexed by its number of games without a forfeit
} MatchRecord;

// Scores range from 0 to 1. `error` is one standard error, and `low` to `high` is the 95% interval.
typedef struct {
    double score, error, low, high;
} ScoreEstimate;

// Rupees per game, without forfeits. `error` is one standard error, or INFINITY if the margins have not varied.
typedef struct {
    double mean, error;
} MarginEstimate;

void match_record_add(MatchRecord *record, DealScore score);

// Adds all the deals of `other` to `total`.
void match_record_merge(MatchRecord *total, const MatchRecord *other);

// Returns the same deal from the opponent's side.
DealScore reverse_deal_score(DealScore score);

int64_t get_deal_count(const MatchRecord *record);
int64_t get_game_count(const MatchRecord *record);

// Returns whether there is at least one deal, and every deal is mirrored.
bool has_only_mirrored_deals(const MatchRecord *record);

// Returns whether at least one game was played without a forfeit.
bool has_margin(const MatchRecord *record);

// Returns the score of a deal that is counted in `pentanomial[index]`.
double get_pentanomial_score(int index);

// Returns the sample variance of the deals' scores: 0 if they are all equal.
double compute_score_variance(const MatchRecord *record);

// Returns the mean score of the deals. With a sample variance of 0, as in a clean sweep, `error` is derived from the
// interval, so it is never 0.
ScoreEstimate estimate_score(const MatchRecord *record);

MarginEstimate estimate_margin(const MatchRecord *record);

// Convert between an expected score and a logistic Elo difference. Scores of 0 and 1 give infinities.
double score_to_elo(double score);
double elo_to_score(double elo);
