// Parses the puzzle input: "Hit Points: 71" and "Damage: 10" on two lines.
#pragma once

#include "tools/duel/fight.h"
#include "tools/util/string_buffer.h"

// Sets the boss's hit points and damage. Modifies `source`. Returns false with a message in `error`, which must be
// empty.
bool puzzle_parse(Duel *duel, char *source, StringBuffer *error);
