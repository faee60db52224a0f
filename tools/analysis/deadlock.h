// Finds the turns in which a witch is stuck on a full inventory. It uses the rules alone, and no search.
#pragma once

#include "tools/replay/timeline.h"

// Sets `is_deadlocked[turn]` for each turn of `seat`'s deadlocks in `timeline`. A turn is stuck if it leaves no shown
// order reachable by casting, or leaves 9 or more ingredients unchanged. A deadlock starts with 8 stuck turns in a row,
// and lasts through the last such run before the seat's next potion.
void find_deadlocks(const Timeline *timeline, int seat, bool is_deadlocked[MAX_TURNS]);
