#include "tools/tune/parameter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GRID_STEPS = 100, BISECTION_STEPS = 100, MAX_DECIMALS = 40 };

typedef struct {
    double low, high;
    double log_unit; // the magnitude of the smallest values that matter, or 0 for a linear scale
} Range;

// The mean of a linear and a logarithmic scale, so that a range such as 1 to 10,000 has a fine grid at both ends.
static double get_coordinate(const Range *range, double value) {
    double offset = value - range->low, width = range->high - range->low;
    if (range->log_unit == 0) return offset / width;
    return (offset / width + log1p(offset / range->log_unit) / log1p(width / range->log_unit)) / 2;
}

static double invert_coordinate(const Range *range, double coordinate) {
    double low = range->low, high = range->high;
    for (int step = 0; step < BISECTION_STEPS; step++) {
        double middle = (low + high) / 2;
        *(get_coordinate(range, middle) < coordinate ? &low : &high) = middle;
    }
    return high;
}

// Rounds to a multiple of the largest power of ten that is at most about twice `spacing`.
static double round_to_spacing(double value, double spacing, bool is_integer) {
    double exponent = floor(log10(2.01 * spacing)), power = pow(10, fabs(exponent));
    if (exponent >= 0) return round(value / power) * power + 0.0; // adding 0 turns -0 into 0
    return (is_integer ? round(value) : round(value * power) / power) + 0.0;
}

int parameter_find_nearest(const Parameter *parameter, double value) {
    int nearest = 0;
    for (int i = 1; i < parameter->grid_size; i++)
        if (fabs(parameter->values[i] - value) < fabs(parameter->values[nearest] - value)) nearest = i;
    return nearest;
}

// Skips a duplicate or a value outside `range`.
static void insert_value(Parameter *parameter, const Range *range, double value) {
    if (!(value >= range->low && value <= range->high)) return;
    if (parameter->grid_size && parameter->values[parameter_find_nearest(parameter, value)] == value) return;
    int i = parameter->grid_size++;
    for (; i && parameter->values[i - 1] > value; i--) parameter->values[i] = parameter->values[i - 1];
    parameter->values[i] = value;
}

void parameter_init(Parameter *parameter, const char *name, double start, double low, double high, bool is_integer) {
    Range range = {low, high, low > 0 ? low : low == 0 ? start : 0};
    *parameter = (Parameter){.is_integer = is_integer};
    snprintf(parameter->name, sizeof parameter->name, "%s", name);
    insert_value(parameter, &range, low);
    insert_value(parameter, &range, start);
    insert_value(parameter, &range, high);
    bool has_every_integer = is_integer && high - low <= GRID_STEPS;
    for (int step = 1; step < GRID_STEPS; step++) {
        double value = invert_coordinate(&range, (double)step / GRID_STEPS);
        double spacing = invert_coordinate(&range, (step + 1.0) / GRID_STEPS) - value;
        insert_value(parameter, &range, has_every_integer ? low + step : round_to_spacing(value, spacing, is_integer));
    }
    parameter->start_index = parameter_find_nearest(parameter, start);
    for (int i = 0; i < parameter->grid_size; i++)
        parameter->coordinates[i] = (float)get_coordinate(&range, parameter->values[i]);
}

void parameter_format_value(StringBuffer *buffer, const Parameter *parameter, int grid_index) {
    char digits[2 * MAX_DECIMALS];
    for (int decimals = !parameter->is_integer; decimals <= MAX_DECIMALS; decimals++) {
        snprintf(digits, sizeof digits, "%.*f", decimals, parameter->values[grid_index]);
        if (strtod(digits, NULL) == parameter->values[grid_index]) break;
    }
    buffer_append_string(buffer, digits);
}

Point space_get_start(const ParameterSpace *space) {
    Point point = {0};
    for (int i = 0; i < space->count; i++) point.grid_indices[i] = (uint8_t)space->parameters[i].start_index;
    return point;
}

double space_get_value(const ParameterSpace *space, const Point *point, int index) {
    return space->parameters[index].values[point->grid_indices[index]];
}

void space_format_point(StringBuffer *buffer, const ParameterSpace *space, const Point *point) {
    for (int i = 0; i < space->count; i++) {
        buffer_appendf(buffer, "%s%s=", i ? " " : "", space->parameters[i].name);
        parameter_format_value(buffer, &space->parameters[i], point->grid_indices[i]);
    }
}

bool point_equals(const Point *left, const Point *right) {
    return !memcmp(left->grid_indices, right->grid_indices, sizeof left->grid_indices);
}
