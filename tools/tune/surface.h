// The response surface that models a bot's strength: a smooth curve for each parameter, an interaction term for each
// two, and an intercept. It is linear in its weights, so that regression can fit it.
#pragma once

#include "tools/tune/parameter.h"
#include "tools/tune/regression.h"

enum { MAX_TERMS = 24, MAX_SURFACE_WEIGHTS = 640 };

// The main effect of one parameter.
typedef struct {
    int first_weight, term_count;
    float basis[MAX_TERMS][MAX_GRID_SIZE]; // linear, quadratic, then cosines of rising frequency
    double prior_variance;
} Curve;

typedef struct {
    const ParameterSpace *space;
    Curve curves[MAX_PARAMETERS];
    int first_interaction, weight_count; // the last weight is the intercept
    double interaction_variance; // relative to the two curves' prior variances
} Surface;

// A number for each grid value of each parameter.
typedef struct {
    float values[MAX_PARAMETERS][MAX_GRID_SIZE];
} GridTable;

// Borrows `space`, which must outlive the surface. Allocates nothing.
void surface_init(Surface *surface, const ParameterSpace *space);

// Adds `sign` times the feature vector of `point` to `features`, which has weight_count elements.
void surface_add_features(const Surface *surface, const Point *point, double sign, double *features);

// Sets the priors of `regression` and fits it, then re-estimates the surface's prior variances for the next fit.
void surface_fit(Surface *surface, Regression *regression);

// Returns a local maximum of the surface with these `weights`, plus `offsets`, by coordinate ascent from `start`.
Point surface_maximize(const Surface *surface, const double *weights, const GridTable *offsets, Point start);
