// The running totals of an arena, with one row for each build of each bot.
#pragma once

#include "tools/match/fault_tally.h"
#include "tools/match/game_result.h"
#include "tools/stats/histogram.h"
#include "tools/stats/ratings.h"

enum { MAX_ROWS = MAX_RATED_BOTS, NO_ROW = -1 };

typedef struct {
    BotIdentity identity; // the row owns its strings
    int file_index, bot_index; // the first results file that has the bot, and its index on that run's command line
    int64_t first_played_at_ms; // Unix time of its earliest stored game; 0 if unknown, and INT64_MAX if there is none
    FaultTally faults;
    Histogram first_turn_times, later_turn_times;
    MatchRecord records[MAX_ROWS]; // by the opponent's row
    int64_t turn_counts[MAX_ROWS]; // likewise
} BotStats;

// Starts zeroed. scoreboard_free releases the rows.
typedef struct {
    int row_count, league;
    int64_t game_count;
    BotStats *rows[MAX_ROWS];
} Scoreboard;

// Returns the row with the same settings, build and copy index, or NO_ROW.
int scoreboard_find_row(const Scoreboard *scoreboard, const BotIdentity *identity);

// Adds a row with a copy of `identity`, and returns it. Returns NO_ROW if there are already MAX_ROWS.
int scoreboard_add_row(Scoreboard *scoreboard, const BotIdentity *identity, int file_index, int bot_index);

// Adds the faults and response times of one game. `rows` is indexed by seat.
void scoreboard_add_game(Scoreboard *scoreboard, const int rows[2], int64_t seed, const GameOutcome *game);

// Adds the scores of one deal, where `rows[g]` had seat 0 in `games[g]`.
void scoreboard_add_deal(Scoreboard *scoreboard, const int rows[2], const GameScore games[2]);

// Returns the results of `row` against `opponent_row`.
const MatchRecord *scoreboard_get_record(const Scoreboard *scoreboard, int row, int opponent_row);

// Returns the combined results of `row` against the `count` rows in `opponent_rows`.
MatchRecord scoreboard_sum_records(const Scoreboard *scoreboard, int row, const int *opponent_rows, int count);

void scoreboard_free(Scoreboard *scoreboard);
