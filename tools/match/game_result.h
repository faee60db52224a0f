// One game of an arena run, as a record of a results file. docs/formats.md specifies the format.
#pragma once

#include "tools/match/deal_job.h"
#include "tools/util/json.h"

enum { RESULTS_VERSION = 3, MAX_BOTS = 32, FINGERPRINT_LENGTH = 16, NOT_RECORDED = -1 };

// What distinguishes one row of a results file from another. The strings are borrowed.
typedef struct {
    const char *command;
    const char *version_name; // empty if there is none; otherwise it identifies the build instead of `fingerprint`
    char fingerprint[FINGERPRINT_LENGTH + 1]; // all zeros where version 1 found no file to hash
    int first_ms, turn_ms;
    int copy_index; // among otherwise equal bots on one command line; NOT_RECORDED in version 1
    bool is_unverified; // the fingerprint may not cover the bot's files
} BotIdentity;

// The settings of the run that played a game. Deal n has the seed `first_seed + n`.
typedef struct {
    int64_t first_seed;
    int league, bot_count;
    bool plays_both_seats;
    // The run plays the deals below `deal_count` that equal `shard_index` modulo `shard_count`. Version 1 stores none
    // of the three, and later versions store `deal_count` only for shards: they are then NOT_RECORDED.
    int deal_count, shard_index, shard_count;
} RunConfig;

// The arrays are indexed by seat.
typedef struct {
    RunConfig run;
    int64_t seed;
    int bot_indices[2]; // on the run's command line
    BotIdentity identities[2];
    GameOutcome game;
} GameResult;

// Compares the commands and the time limits.
bool has_same_settings(const BotIdentity *a, const BotIdentity *b);

// Compares the version names, or the fingerprints if neither has a name.
bool has_same_build(const BotIdentity *a, const BotIdentity *b);

// Convert between deal numbers and seeds, which wrap around.
int64_t get_deal_seed(const RunConfig *run, int64_t deal);
uint64_t get_deal_number(const RunConfig *run, int64_t seed);

// Appends `result` as one line.
void format_game_result(StringBuffer *line, const GameResult *result);

// Fills `result`, whose strings then point into `record`. Returns false, and sets `error`, if `record` is invalid.
bool parse_game_result(GameResult *result, const Json *record, StringBuffer *error);

// Returns whether `text` could be the start of a line from format_game_result, in any version. Ignores `context`.
bool is_game_result_prefix(const char *text, const void *context);
