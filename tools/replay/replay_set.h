// The distinct games in a list of files and directories, and the selection of one bot's build among them.
#pragma once

#include "tools/replay/load.h"
#include "tools/util/json_writer.h"

enum { NO_SEAT = -1 };

typedef struct {
    const char *path;
    int number; // from 1 in a log of several games; otherwise 0
    const Timeline *timeline;
    int seat; // the selected player's, or NO_SEAT
} ReplayGame;

typedef struct {
    const char *path;
    char *reason;
} SkippedFile;

typedef struct {
    ReplayGame *games; // each distinct game once, in the order listed
    SkippedFile *skipped;
    int game_count, skipped_count, duplicate_count;
    bool is_collection; // the paths named a directory or more than one game
    int exit_status; // EXIT_ERROR if a file is unreadable, else EXIT_FAILURE if a game does not verify
    PathList files;
    Timeline **file_games; // for each of `files`, its list of games or NULL
} ReplaySet;

typedef struct {
    const char *player, *id; // `id` is "" if the replays do not record it
    int64_t recorded_at_ms; // of its latest game
    int game_count;
} Build;

// Points into a ReplaySet. Every game here has its `seat` set.
typedef struct {
    const char *name; // NULL if selected by seat, and several bots had that seat
    ReplayGame *games, *previous_games; // of the selected build, and of the build recorded before it
    int game_count, previous_game_count;
    Build build, previous_build; // zeroed if several builds are selected, or if there is no previous build
    Build *omitted_builds; // newest first; includes `previous_build`
    int omitted_build_count;
} PlayerGames;

// Loads the NULL-terminated `paths`. A collection skips each game that is unreadable or does not verify, with the
// reason on stderr. Exits with an error if no game remains. The caller calls replay_set_free.
ReplaySet replay_set_load(char **paths, const ReplayOptions *options);
void replay_set_free(ReplaySet *set);

// Selects games, and sets `seat` in `set->games`. Exits with an error if an argument matches nothing or is ambiguous.
// `player`: "0", "1", a name, a substring of one name, or NULL for the name in the most games.
// `build`: an id, a prefix of one id, "unknown", "all", or NULL for each player's newest build.
// The caller calls player_games_free.
PlayerGames replay_set_select_player(ReplaySet *set, const char *player, const char *build);
void player_games_free(PlayerGames *selection);

// Returns the seat of `player`, which is matched as above, or exits with an error. NULL means a log's writer.
int replay_find_seat(const Timeline *timeline, const char *player);

// Appends sanitized lines that name the omitted builds and the skipped files, and count the duplicates.
void replay_set_format_notes(StringBuffer *output, const ReplaySet *set, const PlayerGames *selection);

// Writes the same as members of the open object: build, previous_build, omitted_builds, duplicates and skipped.
void replay_set_write_json(JsonWriter *json, const ReplaySet *set, const PlayerGames *selection);
