// Reads a JSON replay: a Cauldron recording, the SDK runner's game.json, or a replay from the CodinGame site.
#pragma once

#include "tools/replay/recording.h"

// Fills a zeroed `recording`, which the caller frees. Overwrites `source`. On failure, returns false and sets `error`.
bool import_json(Recording *recording, char *source, StringBuffer *error);
