// The flags shared by the commands that run bots. `match` is a static MatchOptions.
#pragma once

#include "tools/cli/options.h"
#include "tools/match/match_options.h"

#define LIMIT_FLAGS(match) \
    STRING_FLAG("--first-ms", "MS[,MS...]", &(match).first_ms, \
                "timeout for the first turn, for all bots or for each (1000)"), \
        STRING_FLAG("--turn-ms", "MS[,MS...]", &(match).turn_ms, \
                    "timeout for later turns, for all bots or for each (50)"), \
        STRING_FLAG("--version-name", "NAME,...", &(match).version_names, \
                    "name the bots' versions, in order, instead of detecting changes")

#define MATCH_FLAGS(match) \
    INT_FLAG("--league", "L", &(match).league, 1, 4, "1 (Wood 2), 2 (Wood 1) or 3 (Bronze and up, the default)"), \
        LIMIT_FLAGS(match)
