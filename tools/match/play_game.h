// Plays one game between two bots. Use only in a supervised process: see bot/supervisor.h.
#pragma once

#include "tools/bot/config.h"
#include "tools/replay/recording.h"

// Called after each turn, with the views before and after it.
typedef void TurnCallback(const Recording *recording, const View *before, const Action actions[2], const View *after);

// Overwrites `recording` with a new game, in which bots[i] has seat i. `on_turn` may be NULL.
void play_game(Recording *recording, const BotConfig *const bots[2], int64_t seed, int league, TurnCallback *on_turn);

// A game in progress, and the views of the turns that led to it.
typedef struct {
    Game game;
    const View *past;
    int past_turn_count;
} ResumePoint;

// Like play_game, but from `start`. The bots are first sent the past turns, and those responses are discarded.
// `recording` keeps its seed and its earlier turns. Exits with an error if a bot does not respond to a past turn.
void resume_game(Recording *recording, const BotConfig *const bots[2], const ResumePoint *start, TurnCallback *on_turn);

// For a game played between begin_bot_fingerprints and this call: finishes them, and stores the bots' build IDs.
void record_build_ids(Recording *recording, BotConfig bots[2]);
