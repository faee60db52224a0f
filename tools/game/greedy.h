// The greedy policy, which looks no further than the current turn.
#pragma once

#include "src/game/rules.h"

// The first tome spell until `draft_turns`, then the highest-priced brew, the cast that gains most, or rest.
Move choose_greedy_move(const State *state, const Move *moves, int count, int draft_turns);
