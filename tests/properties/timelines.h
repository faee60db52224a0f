// Short timelines for the analysis's properties.
#pragma once

#include "tools/replay/timeline.h"
#include "tools/util/random.h"

// Returns the first turns of a random game, or with `keeps_ending` its last. The caller calls timeline_free.
Timeline *create_random_timeline(Random *random, bool keeps_ending);
