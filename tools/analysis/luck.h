// Measures the luck of a draw against the other cards in the deck, so that it averages 0 whatever the network's errors.
#pragma once

#include "tools/analysis/analyzer.h"

// Returns the rupees that seat 0 gains from the cards that fill `undrawn`'s empty slots in `drawn`: for each card, the
// lead with it less the mean lead over its deck.
float compute_draw_luck(Analyzer *analyzer, const State *undrawn, const State *drawn);
