// What tome spells are worth, alone and in pairs.
#pragma once

#include "src/game/cards.h"

#define MEAN_SPELL_VALUE 7.96F

// The rupees that a spell adds to a book.
float get_spell_value(uint64_t known, int spell);
