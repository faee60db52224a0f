// Reads weights files of versions 1 to 4.
#pragma once

#include "tools/legacy/network.h"

#include <stdio.h>

// Reads what follows the version number into zeroed `weights`. Groups and units that the file lacks stay zero, which
// changes no value. Returns NULL, or a static error message.
const char *legacy_read_weights(LegacyWeights *weights, FILE *file, int version);
