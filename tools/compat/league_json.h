// A game's result in the formats of psyleague and cgarena. One object serves both, since each ignores unknown keys.
#pragma once

#include "tools/replay/recording.h"

// Appends the object and a newline to `output`.
void format_league_json(StringBuffer *output, const Recording *recording);
