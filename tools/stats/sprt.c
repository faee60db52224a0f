#include "tools/stats/sprt.h"

#include "tools/util/error.h"

#include <math.h>
#include <stdlib.h>

enum { BISECTION_STEPS = 40 };

// Returns the maximum log-likelihood of a distribution with this `mean`, relative to the unconstrained maximum. The
// Lagrange multiplier may lie on a bound, which puts probability on an unobserved score, so one-sided results decide.
static double compute_log_likelihood(const int64_t counts[PENTANOMIAL_SIZE], double mean) {
    double low = -1 / (1 - mean), high = 1 / mean, multiplier = 0, total = 0;
    for (int step = 0; step < BISECTION_STEPS; step++) {
        multiplier = (low + high) / 2;
        double derivative = 0;
        for (int i = 0; i < PENTANOMIAL_SIZE; i++) {
            double residual = get_pentanomial_score(i) - mean;
            if (counts[i]) derivative += (double)counts[i] * residual / (1 + multiplier * residual);
        }
        *(derivative > 0 ? &low : &high) = multiplier;
    }
    for (int i = 0; i < PENTANOMIAL_SIZE; i++)
        total -= (double)counts[i] * log1p(multiplier * (get_pentanomial_score(i) - mean));
    return total;
}

// Returns the smallest fraction of deals that must not score 1/2 for a lead of `elo` to be possible.
static double get_min_decisive_fraction(double elo) {
    return fabs(2 * elo_to_score(elo) - 1);
}

// Returns whether a run of `deal_count` mirrored deals rejects the bound that is farther from 0.
static bool is_mirrored_run_significant(const SprtConfig *config, int64_t deal_count) {
    double fraction = fmax(get_min_decisive_fraction(config->elo[0]), get_min_decisive_fraction(config->elo[1]));
    return pow(1 - fraction, (double)deal_count) <= fmin(config->alpha, config->beta);
}

// The generalized SPRT, as in Fishtest's LLR_logistic (official-stockfish/fishtest, server/fishtest/stats/LLRcalc.py).
SprtStatus evaluate_sprt(const SprtConfig *config, const MatchRecord *record) {
    SprtStatus status = {
        .llr = compute_log_likelihood(record->pentanomial, elo_to_score(config->elo[1])) -
               compute_log_likelihood(record->pentanomial, elo_to_score(config->elo[0])),
        .lower_bound = log(config->beta / (1 - config->alpha)),
        .upper_bound = log((1 - config->beta) / config->alpha),
    };
    if (!has_only_mirrored_deals(record)) {
        if (status.llr >= status.upper_bound) status.decision = SPRT_H1;
        if (status.llr <= status.lower_bound) status.decision = SPRT_H0;
    } else if (is_mirrored_run_significant(config, record->mirrored_deal_count)) {
        status.is_mirrored = true;
        if (config->elo[0] >= 0) status.decision = SPRT_H0;
        if (config->elo[1] <= 0) status.decision = SPRT_H1;
    }
    status.is_finished = status.is_mirrored || status.decision != SPRT_UNDECIDED;
    return status;
}

bool is_sprt_finished(const SprtOptions *options, const MatchRecord *record) {
    return options->enabled && evaluate_sprt(&options->config, record).is_finished;
}

void validate_sprt_options(const SprtOptions *options) {
    const double *elo = options->config.elo;
    if (options->has_error_rates && !options->enabled) fail("--alpha and --beta need --sprt ELO0 ELO1");
    if (options->enabled && elo[0] >= elo[1]) fail("--sprt needs ELO0 below ELO1, not %g and %g", elo[0], elo[1]);
}

int get_sprt_exit_status(const SprtOptions *options, const MatchRecord *record) {
    SprtDecision decision = evaluate_sprt(&options->config, record).decision;
    if (!options->enabled || decision == SPRT_H1) return EXIT_SUCCESS;
    return decision == SPRT_H0 ? EXIT_H0 : EXIT_UNDECIDED;
}
