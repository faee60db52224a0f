// Plays the deals of a user's bot on the tournament driver, and reuses those in the state file.
#pragma once

#include "tools/match/fault_tally.h"
#include "tools/match/match_options.h"
#include "tools/tune/state_file.h"

typedef struct {
    const char *command; // with placeholders
    const char *opponent, *state_path; // each may be NULL
    MatchOptions match_options;
    int64_t seed;
    int game_count, validation_game_count, job_count;
    bool assume_unchanged;
} BotTuningOptions;

typedef struct {
    const BotTuningOptions *options;
    Template template;
    StringBuffer start_command;
    StringBuffer file_patterns; // a placeholder can select a file, so every file that it could match is fingerprinted
    BotConfig bots[2]; // the bot at its starting values, then any opponent
    int bot_count, league;
    StateFile state;
    Optimiser *optimiser;
    int64_t played_game_count, reused_game_count;
    int trial_count, forfeited_trial_count;
    FaultTally faults; // of the games played in this run
    StringBuffer fault_command; // the bot of faults.example
} TrialRunner;

// The match of the tuned values against the starting ones, and of each against any opponent.
typedef struct {
    MatchRecord matchups[MAX_MATCHUPS];
    int fault_counts[TUNING_PLAYER_COUNT];
} ValidationResult;

// Parses the command, checks that the bots can play, and opens the state file; exits with an error if any of that
// fails. Borrows `options`. The caller releases the result with trial_runner_free.
TrialRunner *trial_runner_create(const BotTuningOptions *options);
void trial_runner_free(TrialRunner *runner);

// Records trials in the optimiser until they have options->game_count games and the next one is not stored. Stops early
// on an interrupt, or if a bot is disqualified in every trial.
void trial_runner_tune(TrialRunner *runner);

// Plays `point` against the starting values, likewise up to options->validation_game_count games.
ValidationResult trial_runner_validate(TrialRunner *runner, Point point);
