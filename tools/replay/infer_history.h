// Infers what a turn log omits about the game before its first turn: the turn number and the potion counts.
#pragma once

#include "tools/replay/timeline.h"

// Returns true if both witches are as they start the game.
bool history_is_initial_state(const State *state);

// Appends a line if the timeline's turn numbers are not the game's.
void history_format_note(StringBuffer *output, const Timeline *timeline);

// Numbers a log's turns from `first_number`. Returns false if that is too early for its first state, or too late for
// its length.
bool history_set_first_turn(Timeline *timeline, int first_number);

// Sets `potions_left` in every state. The counts before the log are `known_counts` or, if that is NULL, the only ones
// that fit the scores. Returns false, and sets `potion_count_error`, unless exactly one pair of counts fits.
bool history_infer_potions(Timeline *timeline, const int known_counts[2]);
