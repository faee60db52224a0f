// Matches the bots on a command line to the rows of a results file.
#pragma once

#include "tools/match/scoreboard.h"

// Sets `rows[i]` to the row of the build of `bots[i]`, or to a new row, with a notice on stderr if the file has other
// games of its command. Exits with an error if a stored build cannot be verified, unless `assumes_unchanged`.
void register_bots(int *rows, Scoreboard *scoreboard, const BotConfig *bots, int count, bool assumes_unchanged);
