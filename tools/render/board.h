// Formats one turn of a game for the terminal viewer.
#pragma once

#include "tools/analysis/analysis.h"

typedef struct {
    const Timeline *timeline;
    const GameAnalysis *analysis; // or NULL
    bool uses_color;
    int columns;
    bool shows_rankings;
} BoardOptions;

// Appends lines to `output`. A `turn_index` equal to the timeline's turn count gives the final position.
void board_format_turn(StringBuffer *output, const BoardOptions *board, int turn_index);
