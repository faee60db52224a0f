// The unit of work of a tournament: one deal between two bots, played from one seat or from both.
#pragma once

#include "tools/bot/config.h"
#include "tools/game/game.h"
#include "tools/stats/score.h"

enum { MAX_CAUSE_BYTES = 256, MAX_STORED_STDERR_BYTES = 1024 };

// In game g, `bots[g]` has seat 0. So `bots[b]` has seat `b ^ g`.
typedef struct {
    const BotConfig *bots[2];
    int64_t seed;
    int league;
    bool enabled[2]; // by game: whether to play it
    bool keeps_replays;
} DealJob;

typedef struct {
    int score, wasted_turns;
    Fault fault;
} SeatOutcome;

typedef struct {
    char cause[MAX_CAUSE_BYTES + 1], stderr_tail[MAX_STORED_STDERR_BYTES + 1];
} FaultDetails;

// Plain data, without pointers.
typedef struct {
    int64_t started_at_ms; // Unix time; 0 if unknown
    int turn_count; // 0 if the game was not played
    SeatOutcome seats[2];
    int microseconds[MAX_TURNS][2]; // response times, by turn and seat
    FaultDetails fault_details[2]; // by seat; empty without a fault
} GameOutcome;

// The arrays are indexed by game.
typedef struct {
    int64_t seed;
    GameOutcome games[2];
    StringBuffer replays[2]; // with `keeps_replays`: the contents of each game's replay file
    uint64_t replay_hashes[2]; // as recording_hash_game returns
} DealOutcome;

// Plays the enabled games into a zeroed `outcome`. The caller frees its `replays`, and must be a supervised process.
void play_deal(DealOutcome *outcome, const DealJob *job);

// Copies the start of `cause` and the end of `stderr_text`, as much of each as fits.
void set_fault_details(FaultDetails *details, const char *cause, const char *stderr_text);

// The part of a GameOutcome that decides a DealScore.
typedef struct {
    int16_t turn_count, scores[2];
} GameScore;

GameScore get_game_score(const GameOutcome *game);

// Return the result for the bot that has seat 0 in `games[0]` and seat 1 in `games[1]`. At least one was played.
DealScore combine_game_scores(const GameScore games[2]);
DealScore get_deal_score(const DealOutcome *outcome);
