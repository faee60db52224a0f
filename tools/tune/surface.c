#include "tools/tune/surface.h"

#include "src/basics.h"

#include <math.h>
#include <string.h>

enum { MIN_TERMS = 8, TARGET_TOTAL_TERMS = 96, MAX_INTERACTING_PARAMETERS = 16, MAX_SWEEPS = 8 };
_Static_assert(MAX_PARAMETERS < MAX_SURFACE_WEIGHTS / MIN_TERMS, "MAX_SURFACE_WEIGHTS is too small");

// The hyperprior: each default variance counts as HYPERPRIOR_PSEUDOCOUNT exactly known weights.
static const double DEFAULT_CURVE_VARIANCE = 4, DEFAULT_INTERACTION_VARIANCE = 0.05, HYPERPRIOR_PSEUDOCOUNT = 2;

// A cosine's prior variance falls with this power of its frequency, so a curve is smooth but can still bend sharply.
static const double SPECTRAL_DECAY = 4;

// A flat prior, since the opponent's strength is unknown.
static const double INTERCEPT_VARIANCE = 1e4;

static int count_interacting(const Surface *surface) {
    return surface->space->count <= MAX_INTERACTING_PARAMETERS ? surface->space->count : 0;
}

void surface_init(Surface *surface, const ParameterSpace *space) {
    *surface = (Surface){.space = space, .interaction_variance = DEFAULT_INTERACTION_VARIANCE};
    for (int i = 0; i < space->count; i++) {
        const Parameter *parameter = &space->parameters[i];
        Curve *curve = &surface->curves[i];
        curve->first_weight = surface->weight_count;
        curve->term_count =
            min(clamp(TARGET_TOTAL_TERMS / space->count, MIN_TERMS, MAX_TERMS), parameter->grid_size + 1);
        curve->prior_variance = DEFAULT_CURVE_VARIANCE;
        surface->weight_count += curve->term_count;
        for (int index = 0; index < parameter->grid_size; index++) {
            float centred = 2 * parameter->coordinates[index] - 1;
            curve->basis[0][index] = centred;
            curve->basis[1][index] = centred * centred;
            for (int term = 2; term < curve->term_count; term++)
                curve->basis[term][index] = cosf((float)(term * M_PI) * parameter->coordinates[index]);
        }
    }
    surface->first_interaction = surface->weight_count;
    surface->weight_count += count_interacting(surface) * (count_interacting(surface) - 1) / 2 + 1;
}

static float get_linear_term(const Surface *surface, const Point *point, int parameter) {
    return surface->curves[parameter].basis[0][point->grid_indices[parameter]];
}

static int get_interaction_index(const Surface *surface, int i, int j) {
    return surface->first_interaction + max(i, j) * (max(i, j) - 1) / 2 + min(i, j);
}

void surface_add_features(const Surface *surface, const Point *point, double sign, double *features) {
    for (int i = 0; i < surface->space->count; i++) {
        const Curve *curve = &surface->curves[i];
        for (int term = 0; term < curve->term_count; term++)
            features[curve->first_weight + term] += sign * curve->basis[term][point->grid_indices[i]];
    }
    for (int i = 0; i < count_interacting(surface); i++)
        for (int j = 0; j < i; j++)
            features[get_interaction_index(surface, i, j)] +=
                sign * get_linear_term(surface, point, i) * get_linear_term(surface, point, j);
    features[surface->weight_count - 1] += sign;
}

static void set_priors(const Surface *surface, double *variances) {
    for (int i = 0; i < surface->space->count; i++) {
        const Curve *curve = &surface->curves[i];
        for (int term = 0; term < curve->term_count; term++)
            variances[curve->first_weight + term] = curve->prior_variance * (term < 2 ? 1 : pow(term, -SPECTRAL_DECAY));
    }
    for (int i = 0; i < count_interacting(surface); i++)
        for (int j = 0; j < i; j++)
            variances[get_interaction_index(surface, i, j)] =
                surface->interaction_variance *
                sqrt(surface->curves[i].prior_variance * surface->curves[j].prior_variance);
    variances[surface->weight_count - 1] = INTERCEPT_VARIANCE;
}

// MacKay's evidence update of the variance that weights [first, end) share, shrunk toward `default_variance`.
static void update_variance(double *variance, double default_variance, const Regression *regression, int first,
                            int end) {
    double squares = HYPERPRIOR_PSEUDOCOUNT * default_variance, degrees_of_freedom = HYPERPRIOR_PSEUDOCOUNT;
    for (int i = first; i < end; i++) {
        squares += *variance * regression->means[i] * regression->means[i] / regression->prior_variances[i];
        degrees_of_freedom += 1 - regression->variances[i] / regression->prior_variances[i];
    }
    *variance = squares / degrees_of_freedom;
}

void surface_fit(Surface *surface, Regression *regression) {
    set_priors(surface, regression->prior_variances);
    regression_fit(regression);
    for (Curve *curve = surface->curves; curve < surface->curves + surface->space->count; curve++)
        update_variance(&curve->prior_variance, DEFAULT_CURVE_VARIANCE, regression, curve->first_weight,
                        curve->first_weight + curve->term_count);
    update_variance(&surface->interaction_variance, DEFAULT_INTERACTION_VARIANCE, regression,
                    surface->first_interaction, surface->weight_count - 1);
}

// Sets one parameter of `point` to its best grid value, given the others. Returns whether it changed.
static bool maximize_coordinate(const Surface *surface, const double *weights, const float *main_effects, int parameter,
                                Point *point) {
    float slope = 0;
    for (int other = 0; other < count_interacting(surface); other++)
        if (other != parameter)
            slope += (float)weights[get_interaction_index(surface, parameter, other)] *
                     get_linear_term(surface, point, other);
    const float *linear = surface->curves[parameter].basis[0];
    int previous = point->grid_indices[parameter], best = previous;
    for (int index = 0; index < surface->space->parameters[parameter].grid_size; index++)
        if (main_effects[index] + slope * linear[index] > main_effects[best] + slope * linear[best]) best = index;
    point->grid_indices[parameter] = (uint8_t)best;
    return best != previous;
}

Point surface_maximize(const Surface *surface, const double *weights, const GridTable *offsets, Point start) {
    GridTable main_effects;
    for (int i = 0; i < surface->space->count; i++) {
        const Curve *curve = &surface->curves[i];
        memcpy(main_effects.values[i], offsets->values[i], sizeof main_effects.values[i]);
        for (int term = 0; term < curve->term_count; term++)
            for (int index = 0; index < MAX_GRID_SIZE; index++)
                main_effects.values[i][index] += (float)weights[curve->first_weight + term] * curve->basis[term][index];
    }
    Point point = start;
    bool changed = true;
    for (int sweep = 0; changed && sweep < MAX_SWEEPS; sweep++) {
        changed = false;
        for (int i = 0; i < surface->space->count; i++)
            changed |= maximize_coordinate(surface, weights, main_effects.values[i], i, &point);
    }
    return point;
}
