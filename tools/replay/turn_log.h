// Reads a turn log, which is one player's input as a bot echoes it to stderr, and infers both players' moves.
#pragma once

#include "tools/replay/timeline.h"

bool turn_log_has_cards(const char *source);

// Fills a zeroed `timeline` with the first game, and links any others to it. On failure, returns false and sets
// `error`. The caller frees `timeline` in both cases.
bool turn_log_parse(Timeline *timeline, const char *source, StringBuffer *error);
