// Counts one bot's disqualifications and wasted turns, and keeps one disqualification as an example.
#pragma once

#include "tools/match/deal_job.h"

typedef struct {
    int64_t seed;
    int seat, turn; // `turn` counts from 1, and is 0 if there has been no fault
    FaultDetails details;
} FaultExample;

// Starts zeroed.
typedef struct {
    int64_t counts[FAULT_KINDS], wasted_turns;
    FaultExample example; // the one with the lowest seed and seat, so that the order of the games has no effect
} FaultTally;

// Adds the bot that had `seat` in `game`. Returns whether that game became the example.
bool fault_tally_add(FaultTally *tally, int64_t seed, const GameOutcome *game, int seat);

// Returns the number of disqualifications of all kinds.
int64_t get_fault_count(const FaultTally *tally);

// Appends "on seed 7, as player 0 in turn 2: CAUSE" and the last lines of stderr, sanitized. There must be a fault.
void format_fault_example(StringBuffer *text, const FaultTally *tally);
