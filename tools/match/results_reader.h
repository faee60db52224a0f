// Reads results files into a GameIndex, and adds a scoreboard row for each bot in them.
#pragma once

#include "tools/match/game_index.h"

// Called before each game is indexed. `rows` is indexed by seat. To reject the game, sets `error`, which starts empty.
typedef void ResultCallback(void *context, const GameResult *result, const int rows[2], StringBuffer *error);

// Set the first four members, and zero the rest.
typedef struct {
    GameIndex *index;
    ResultCallback *on_result;
    void *context;
    bool assumes_unchanged; // lets a bot with an unverified fingerprint share a row between files

    // These describe the last file read.
    long valid_byte_count; // its size without a truncated last line
    bool is_truncated;
    char error[512];
} ResultsReader;

// Reads `file`, which stays open. `file_index` is its position on the command line. Returns NULL, or an error message
// with a line number, which `reader` owns.
const char *read_results(ResultsReader *reader, FILE *file, int file_index);
