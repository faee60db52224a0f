// The sequential probability ratio test (SPRT) between two Elo leads for the first bot.
#pragma once

#include "tools/stats/score.h"

enum { EXIT_H0 = 1, EXIT_UNDECIDED = 3 };

typedef struct {
    double elo[2]; // the leads under H0 and H1, in logistic Elo
    double alpha, beta; // the probabilities of wrongly accepting H1 and H0
} SprtConfig;

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtDecision;

typedef struct {
    double llr, lower_bound, upper_bound; // the log-likelihood ratio, and the values at which it decides
    SprtDecision decision;
    bool is_mirrored; // enough deals were all mirrored to stop; `decision` is then that for a lead of exactly 0
    bool is_finished; // there is a decision, or `is_mirrored`
} SprtStatus;

// What --sprt, --alpha and --beta set.
typedef struct {
    SprtConfig config;
    bool enabled, has_error_rates;
} SprtOptions;

#define DEFAULT_SPRT_OPTIONS \
    { \
        .config = {.alpha = 0.05, .beta = 0.05 } \
    }

// Returns the state of the test after the deals in `record`. The error rates hold only if those are an unbroken run of
// deals in the order scheduled, and the caller stops at the first status that is finished.
SprtStatus evaluate_sprt(const SprtConfig *config, const MatchRecord *record);

// Returns whether the test is enabled and finished.
bool is_sprt_finished(const SprtOptions *options, const MatchRecord *record);

// Exits with an error if the options are inconsistent.
void validate_sprt_options(const SprtOptions *options);

// Returns EXIT_SUCCESS for H1 or a disabled test, and otherwise EXIT_H0 or EXIT_UNDECIDED.
int get_sprt_exit_status(const SprtOptions *options, const MatchRecord *record);
