// A stored set of labelled positions. It holds states, not features, so it serves any network.
#pragma once

#include "src/game/rules.h"

#include <stdio.h>

typedef struct {
    State state;
    float search_value, outcome; // seat 0's value by a deep search, and by how the game went on
    uint32_t game;
} LabeledPosition;

// Starts zeroed.
typedef struct {
    LabeledPosition *items;
    size_t count;
} PositionList;

// Returns NULL, or a static error message. Leaves the file after its last complete position, as a kill may have cut the
// next off.
const char *positions_read(PositionList *positions, FILE *file);

void positions_write_heading(FILE *file);
void positions_write(const LabeledPosition *position, FILE *file);
