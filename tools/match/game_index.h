// An index of stored games by seed and bots. Reading a file only fills the index. Its deals are added to the scoreboard
// afterwards, so that an SPRT can take them in the order scheduled, whatever their order in the files.
#pragma once

#include "tools/match/scoreboard.h"

typedef struct StoredDeal StoredDeal;

// Set the first two members, and zero the rest. game_index_free releases it.
typedef struct {
    Scoreboard *scoreboard;
    // Whether some deals may stay uncounted. If so, each game's faults and times are kept until its deal is counted.
    bool is_sequential;

    int64_t game_count; // without repeated games
    int64_t counted_game_count; // those that have been added to the scoreboard
    int64_t repeated_game_count; // games that were ignored because the same bots had played that deal in those seats
    int64_t unpaired_game_count; // counted games from a run that played both seats, whose other game is missing

    StoredDeal *deals;
    uint32_t deal_count, slot_count;
    uint32_t *slots; // an open-addressing hash table of indices into `deals`, plus 1
} GameIndex;

// Adds a stored game. `rows` is indexed by seat. Returns false if the index already has a copy of this very game.
bool game_index_add(GameIndex *index, const int rows[2], const GameResult *result);

// Returns which games of a deal are stored: bit g is set for the game in which `rows[g]` had seat 0.
int game_index_get_stored_mask(const GameIndex *index, int64_t seed, const int rows[2]);

// Adds one deal to the scoreboard, unless it is already counted: its stored games and, if `played_games` is not NULL,
// those that were just played. `rows[g]` had seat 0 in `played_games[g]`.
void game_index_count_deal(GameIndex *index, int64_t seed, const int rows[2], const GameOutcome played_games[2]);

// Counts all remaining deals, except those between the two `excluded_rows` if that is not NULL.
void game_index_count_remaining(GameIndex *index, const int excluded_rows[2]);

void game_index_free(GameIndex *index);
