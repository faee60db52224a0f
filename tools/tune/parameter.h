// The optimiser's search space: for each parameter, a grid of round values. No type here owns heap memory.
#pragma once

#include "tools/util/string_buffer.h"

enum { MAX_PARAMETERS = 64, MAX_GRID_SIZE = 104, MAX_PARAMETER_NAME_LENGTH = 47 };

typedef struct {
    char name[MAX_PARAMETER_NAME_LENGTH + 1];
    bool is_integer;
    int grid_size, start_index;
    double values[MAX_GRID_SIZE]; // ascending; includes both bounds and the starting value exactly
    float coordinates[MAX_GRID_SIZE]; // the values mapped to [0, 1], the scale on which the model is smooth
} Parameter;

typedef struct {
    int count;
    Parameter parameters[MAX_PARAMETERS];
} ParameterSpace;

// One value for each parameter. Unused entries are 0.
typedef struct {
    uint8_t grid_indices[MAX_PARAMETERS];
} Point;

// Builds the grid. Requires low <= start <= high and low < high. Copies `name`.
void parameter_init(Parameter *parameter, const char *name, double start, double low, double high, bool is_integer);

// Returns the index of the grid value nearest to `value`.
int parameter_find_nearest(const Parameter *parameter, double value);

// Appends a grid value with no exponent. A real value always has a decimal point, so no parser reads it as an integer.
void parameter_format_value(StringBuffer *buffer, const Parameter *parameter, int grid_index);

// Returns the point at which every parameter has its starting value.
Point space_get_start(const ParameterSpace *space);

// Returns the value of parameter number `index` at `point`.
double space_get_value(const ParameterSpace *space, const Point *point, int index);

// Appends `point` as "depth=7 decay=0.83".
void space_format_point(StringBuffer *buffer, const ParameterSpace *space, const Point *point);

// Returns whether the points agree in every parameter.
bool point_equals(const Point *left, const Point *right);
