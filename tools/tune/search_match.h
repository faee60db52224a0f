// Matches between two configurations of the search. They run without bot processes, at a fixed node count, so they are
// fast and machine load does not affect them.
#pragma once

#include "src/search/beam.h"
#include "tools/stats/sprt.h"

typedef struct {
    Evaluator *evaluator;
    Search *search;
    Settings settings;
    int node_count; // per move
} SearchConfig;

// For the first side.
typedef struct {
    int margin, turn_count;
    float win_probabilities[MAX_TURNS];
} SearchGameResult;

typedef struct {
    SearchConfig sides[2]; // the changed side, then the base
    int64_t seed;
    int first_deal, job_count;
    int game_count; // 0 for no limit
    bool plays_both_seats, checks_calibration;
    SprtOptions sprt;
} SearchMatchOptions;

// Returns a configuration with the default settings, which the caller releases with search_config_free. Loads the
// built-in weights if `weights_path` is NULL. Exits with an error if the weights cannot be loaded.
SearchConfig search_config_create(const char *weights_path, int node_count);
void search_config_free(SearchConfig *config);

// Plays deal `number` of `seed` in league 3. Similar searches would mirror each other into a draw, so the first side
// must start by learning tome spell `seat` (0 or 1), and the second side the other. The game is deterministic.
SearchGameResult play_search_game(const SearchConfig sides[2], int64_t seed, int number, int seat);

// Plays a match, prints its result, and returns the exit status.
int run_search_match(const SearchMatchOptions *options);
