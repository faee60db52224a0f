// Training targets from a small search, which are better than the network's own predictions and far less noisy than the
// results of games.
#pragma once

#include "src/search/beam.h"

// Searches `state`, which is not over, for `nodes` nodes. `prediction` must be the network's for that state. Replaces
// its values with the search's, and its logits with the move values divided by the `prior` setting. Turns off the
// search's margin limit.
void improve_prediction(Prediction *prediction, Search *search, const State *state, int nodes);
