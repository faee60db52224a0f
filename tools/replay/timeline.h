// A replay or turn log, simulated by the rules: the state and both actions of every turn.
// A turn index counts from 0; a turn number is what users see.
#pragma once

#include "tools/replay/recording.h"

enum { MAX_GAMES_PER_LOG = 1000 };

typedef struct Timeline {
    Recording recording;
    bool is_log; // one player's input: there is no seed or final state, and the actions are inferred
    int turn_count, league;
    int turn_offset; // the number of turns before a log's first, if known; otherwise 0
    View views[MAX_TURNS + 1]; // before each turn, and after the last
    Action actions[MAX_TURNS][2];
    int scores[2]; // computed by the rules
    StringBuffer mismatch; // the first difference between the file and the rules; empty if it verifies

    // Logs only.
    StringBuffer inputs[MAX_TURNS]; // each turn's input, normalized
    bool has_gap_after[MAX_TURNS]; // no legal moves lead to the next turn
    long first_line; // the line number where the game starts
    StringBuffer warnings; // one line for each incomplete turn that was skipped; set on the log's first game
    StringBuffer potion_count_error; // why the potion counts are unknown; empty if they are known
    struct Timeline *next; // the log's next game
} Timeline;

// Fills in a timeline from its `recording`. If the league is not recorded, picks the one that fits best.
void timeline_simulate(Timeline *timeline);

// Returns true if both are copies of one game, or runs of the same builds with the same seed and responses.
bool timeline_is_same_game(const Timeline *first, const Timeline *second);

// Frees `timeline`, which may be NULL, and the games linked to it by `next`.
void timeline_free(Timeline *timeline);

static inline int timeline_get_turn_number(const Timeline *timeline, int turn_index) {
    return timeline->turn_offset + turn_index + 1;
}

// Exits with an error if the game has no turn `turn_number`.
int timeline_get_turn_index(const Timeline *timeline, int turn_number);

// Exits with `potion_count_error` if it is set. Call before searching any of the timeline's states.
void timeline_require_potion_counts(const Timeline *timeline);

// Appends the bytes that `seat` received in a turn.
void timeline_format_input(StringBuffer *output, const Timeline *timeline, int turn_index, int seat);
