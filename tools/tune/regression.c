#include "tools/tune/regression.h"

#include "tools/stats/matrix.h"
#include "tools/util/memory.h"

#include <math.h>

// The initial noise variance counts as this many observations.
static const double NOISE_PSEUDOCOUNT = 4;

// Bots that mirror each other give zero residuals, which must not be treated as infinite precision.
static const double MIN_NOISE_VARIANCE = 1;

static double *allocate_vector(int count) {
    return allocate((size_t)count * sizeof(double));
}

void regression_init(Regression *regression, int weight_count, double noise_variance) {
    int triangle_length = matrix_get_row_offset(weight_count);
    *regression = (Regression){.weight_count = weight_count,
                               .prior_variances = allocate_vector(weight_count),
                               .means = allocate_vector(weight_count),
                               .variances = allocate_vector(weight_count),
                               .covariance_factor = allocate_vector(triangle_length)};
    for (int group = 0; group < NOISE_GROUP_COUNT; group++)
        regression->groups[group] = (SufficientStatistics){.gram = allocate_vector(triangle_length),
                                                           .moments = allocate_vector(weight_count),
                                                           .target_squares = NOISE_PSEUDOCOUNT * noise_variance,
                                                           .count = NOISE_PSEUDOCOUNT,
                                                           .noise_variance = noise_variance};
}

void regression_free(Regression *regression) {
    free(regression->prior_variances);
    free(regression->means);
    free(regression->variances);
    free(regression->covariance_factor);
    for (int group = 0; group < NOISE_GROUP_COUNT; group++) {
        free(regression->groups[group].gram);
        free(regression->groups[group].moments);
    }
}

void regression_add_observation(Regression *regression, int group, const double *features, double target) {
    SufficientStatistics *statistics = &regression->groups[group];
    for (int i = 0; i < regression->weight_count; i++)
        vector_add_scaled(statistics->gram + matrix_get_row_offset(i), features, features[i], i + 1);
    vector_add_scaled(statistics->moments, features, target, regression->weight_count);
    statistics->target_squares += target * target;
    statistics->count++;
}

static double sum_squared_residuals(const Regression *regression, const SufficientStatistics *statistics) {
    const double *means = regression->means;
    double sum = statistics->target_squares - 2 * vector_dot(means, statistics->moments, regression->weight_count);
    for (int i = 0; i < regression->weight_count; i++) {
        const double *row = statistics->gram + matrix_get_row_offset(i);
        sum += means[i] * (2 * vector_dot(row, means, i) + row[i] * means[i]);
    }
    return sum;
}

static void estimate_noise(Regression *regression) {
    double degrees_of_freedom = 0, observation_count = 0;
    for (int i = 0; i < regression->weight_count; i++)
        degrees_of_freedom += 1 - regression->variances[i] / regression->prior_variances[i];
    for (int group = 0; group < NOISE_GROUP_COUNT; group++) observation_count += regression->groups[group].count;
    double residual_share = fmax(1 - degrees_of_freedom / observation_count, 0.1);
    for (int group = 0; group < NOISE_GROUP_COUNT; group++) {
        SufficientStatistics *statistics = &regression->groups[group];
        statistics->noise_variance = fmax(
            sum_squared_residuals(regression, statistics) / statistics->count / residual_share, MIN_NOISE_VARIANCE);
    }
}

void regression_fit(Regression *regression) {
    int size = regression->weight_count, triangle_length = matrix_get_row_offset(size);
    double *triangle = regression->covariance_factor, *moments = allocate_vector(size);
    memset(triangle, 0, (size_t)triangle_length * sizeof *triangle);
    for (int group = 0; group < NOISE_GROUP_COUNT; group++) {
        const SufficientStatistics *statistics = &regression->groups[group];
        vector_add_scaled(triangle, statistics->gram, 1 / statistics->noise_variance, triangle_length);
        vector_add_scaled(moments, statistics->moments, 1 / statistics->noise_variance, size);
    }
    for (int i = 0; i < size; i++) {
        triangle[matrix_get_row_offset(i) + i] += 1 / regression->prior_variances[i];
        regression->means[i] = regression->variances[i] = 0;
    }
    matrix_factor_inverse(triangle, size); // from the posterior precision to the covariance factor
    for (int i = 0; i < size; i++) {
        const double *row = triangle + matrix_get_row_offset(i);
        vector_add_scaled(regression->means, row, vector_dot(row, moments, i + 1), i + 1);
        for (int j = 0; j <= i; j++) regression->variances[j] += row[j] * row[j];
    }
    free(moments);
    estimate_noise(regression);
}

void regression_sample_deviation(const Regression *regression, Random *random, double *deviation) {
    memset(deviation, 0, (size_t)regression->weight_count * sizeof *deviation);
    for (int i = 0; i < regression->weight_count; i++) {
        // The Irwin-Hall approximation of a standard normal variate.
        double normal = 2 * (random_next_float(random) + random_next_float(random) + random_next_float(random)) - 3;
        vector_add_scaled(deviation, regression->covariance_factor + matrix_get_row_offset(i), normal, i + 1);
    }
}
