// Chooses the opening spells by decoupled UCT: each witch picks by her own statistics, blind to the other's pick.
#pragma once

#include "src/game/rules.h"

enum { SEARCHED_DRAFT_TURNS = 5 };

Move choose_draft_move(const State *state);
