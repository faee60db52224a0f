// The report that `arena` and `report` print. arena_text.c and arena_json.c hold its two formats.
#pragma once

#include "tools/match/stored_runs.h"
#include "tools/util/json_writer.h"

typedef struct {
    SprtOptions sprt; // of the first bot against the second
    bool is_json, assumes_unchanged;
} ReportOptions;

typedef struct {
    int row;
    const BotStats *stats;
    int version; // which build of its command it is, from 1 in the order first played; 0 if there is only one
    MatchRecord total;
    Rating rating;
} ReportedBot;

// A report borrows everything that it points to.
typedef struct {
    const GameIndex *index;
    const Scoreboard *scoreboard;
    const ReportOptions *options;
    int bot_count, named_bot_count; // the bots named on the command line come first
    ReportedBot bots[MAX_ROWS];
    int64_t played_game_count, reused_game_count; // of the counted games between named bots

    // Optional, for the caller to set.
    const MissingDeals *missing_deals;
    const char *replay_directory;
    int64_t replay_count; // of the first bot's games that were saved there
} ArenaReport;

// Exits with an error if `options` do not apply to `bot_count` bots.
void validate_report_options(const ReportOptions *options, int bot_count);

// Fills `rows` with every row of `scoreboard`: `named_rows` first, then the others by bot index and age.
void sort_report_rows(int *rows, const Scoreboard *scoreboard, const int *named_rows, int named_count);

// Reports on the scoreboard of `index`. With a `named_count` of 0, all its bots count as named.
void arena_report_init(ArenaReport *report, const GameIndex *index, const ReportOptions *options, const int *named_rows,
                       int named_count);

// Prints the report to stdout, and returns the exit status.
int arena_report_print(const ArenaReport *report);

// Returns the results of `bots[bot]` against `bots[opponent]`.
const MatchRecord *arena_report_get_record(const ArenaReport *report, int bot, int opponent);

// Returns the mean length of their games, of which there must be one.
double arena_report_get_mean_turns(const ArenaReport *report, int bot, int opponent);

void format_arena_text(StringBuffer *text, const ArenaReport *report);
void write_arena_json(JsonWriter *json, const ArenaReport *report);

// Write the members that rate's report has too: `wins`, `draws` and `losses`; and a count for each kind of fault.
void write_game_outcomes(JsonWriter *json, const MatchRecord *record);
void write_fault_counts(JsonWriter *json, const FaultTally *faults);
