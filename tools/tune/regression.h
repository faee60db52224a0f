// Bayesian linear regression, with an independent normal prior on each weight and an estimated noise variance.
#pragma once

#include "tools/util/random.h"

// Each group of observations has its own noise variance.
enum { NOISE_GROUP_COUNT = 2 };

// Of one group's feature matrix X and target vector y.
typedef struct {
    double *gram; // X'X, as a packed lower triangle
    double *moments; // X'y
    double target_squares, count; // y'y and the length of y, both with the initial variance's pseudo-observations
    double noise_variance;
} SufficientStatistics;

typedef struct {
    int weight_count;
    double *prior_variances; // the caller sets these before each fit
    SufficientStatistics groups[NOISE_GROUP_COUNT];
    double *means, *variances; // the weights' posterior, as of the last fit
    double *covariance_factor; // a packed lower triangle F; the posterior covariance is F'F
} Regression;

// Allocates the arrays, which regression_free releases. `noise_variance` is the initial estimate for every group.
void regression_init(Regression *regression, int weight_count, double noise_variance);
void regression_free(Regression *regression);

// Adds one observation to `group`. `features` has weight_count elements.
void regression_add_observation(Regression *regression, int group, const double *features, double target);

// Computes the posterior, then re-estimates the noise variances for the next fit.
void regression_fit(Regression *regression);

// Writes to `deviation` a posterior sample of the weights, minus their means.
void regression_sample_deviation(const Regression *regression, Random *random, double *deviation);
