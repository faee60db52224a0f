// The report of `rate`: a bot's results against the levels, and its estimated level.
#pragma once

#include "tools/match/fault_tally.h"
#include "tools/stats/level_scale.h"

// Set `command`, which is borrowed, and zero the rest.
typedef struct {
    const char *command;
    MatchRecord records[LEVEL_COUNT]; // against level 1 first
    int game_count;
    FaultTally faults;
    int fault_example_level; // the opponent in `faults.example`
} LevelResults;

// Each function appends to `output`, and needs at least one game.
void format_level_estimate(StringBuffer *output, const LevelResults *results); // "level 3.4 (2.9 to 3.8)"
void format_level_text(StringBuffer *output, const LevelResults *results);
void format_level_json(StringBuffer *output, const LevelResults *results);
