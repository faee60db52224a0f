// Tunes the search's own settings.
#pragma once

#include "tools/tune/search_match.h"

// Tunes for options->game_count games, starting from the settings of sides[0]. Both sides must have the same weights
// and node count. Prints the best values, then their match against the starting ones. Returns the exit status.
int run_search_tuning(const SearchMatchOptions *options, int validation_game_count);
