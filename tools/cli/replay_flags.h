// The flags shared by the commands that read replays. `replay` is a ReplayOptions.
#pragma once

#include "tools/analysis/analysis.h"
#include "tools/cli/options.h"
#include "tools/replay/replay_set.h"

#define GAME_FLAG(replay) \
    INT_FLAG("--game", "N", &(replay).game_number, 1, MAX_GAMES_PER_LOG, "which game, in a log of several")

// For a log that starts in mid-game.
#define HISTORY_FLAGS(replay) \
    STRING_FLAG("--potions", "A,B", &(replay).potions, "potions brewed before a mid-game log starts, yours first"), \
        INT_FLAG("--first-turn", "T", &(replay).first_turn, 1, MAX_TURNS, \
                 "the number of that log's first turn, if it has no heading")

// For replay_find_seat.
#define SEAT_FLAG(player) \
    STRING_FLAG("--player", "P", &(player), "0, 1, a name or part of one; in a turn log, 0 is the player who wrote it")

// For replay_set_select_player.
#define BOT_FLAG(player) \
    STRING_FLAG("--player", "NAME", &(player), \
                "the bot to report on: a name, part of one, or seat 0 or 1 (the most frequent name)")
#define BUILD_FLAG(build) \
    STRING_FLAG("--build", "ID", &(build), "that bot's build: an id, a prefix of one, or all (the newest)")

#define NODES_FLAG(nodes) \
    INT_FLAG("--nodes", "N", &(nodes), 1, MAX_ANALYSIS_NODES, "nodes to pick each turn's best moves (64)")
