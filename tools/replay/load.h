// Loads replay files and turn logs as timelines.
#pragma once

#include "tools/replay/timeline.h"
#include "tools/util/files.h"

enum { MAX_REPLAY_MEGABYTES = 16 };

// The values of --game, --first-turn and --potions; 0 or NULL if not given.
typedef struct {
    int game_number, first_turn;
    const char *potions;
} ReplayOptions;

// These three return a list of games linked by `next`, for timeline_free; or NULL, with the reason in `error`.

// Overwrites `source`.
Timeline *replay_parse(char *source, StringBuffer *error);

// A `path` of "-" is stdin.
Timeline *replay_read_file(const char *path, StringBuffer *error);

// Also applies `options`, and prints each game's warnings and mismatch to stderr.
Timeline *replay_load_games(const char *path, const ReplayOptions *options, StringBuffer *error);

// Returns the file's only game, or the one that `options` selects, or exits with an error. The caller calls
// replay_close.
Timeline *replay_load_game(const char *path, const ReplayOptions *options);

// Frees `timeline`. Returns the exit status for a command that used it: EXIT_FAILURE if it did not verify.
int replay_close(Timeline *timeline);

// Prints each of `lines` to stderr, after `path`.
void replay_print_warnings(const char *path, const StringBuffer *lines);

// Expands each directory in the NULL-terminated `paths` to the replays and logs below it, and lists each file once.
// Exits with an error if a directory has none. The caller calls path_list_free.
PathList replay_list_files(char **paths);
