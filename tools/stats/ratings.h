// Elo ratings for a field of bots, fitted to all their games at once (the Bradley-Terry model).
#pragma once

#include "tools/stats/score.h"

enum { MAX_RATED_BOTS = 256 };

// A group is a set of bots connected by games. Its core is the largest subset that no perfect score separates (a
// strongly connected component), and has a mean rating of 0.
typedef struct {
    int group; // the lowest index in the bot's group; ratings are comparable only within a group
    double elo; // infinite if perfect scores put the bot above or below the core; NAN if it is unbounded both ways
    double low, high; // the 95% interval, infinite on an unbounded side
    double sort_key; // the regularized fit, which is always finite
} Rating;

// Fills `ratings[i]` for each of `count` bots. `records[i][j]` holds the results of bot i against bot j.
void fit_ratings(Rating *ratings, const MatchRecord *const *records, int count);
