// The options shared by every command that runs bots.
#pragma once

#include "tools/bot/config.h"

enum { DEFAULT_LEAGUE = 3 };

// The strings are not owned.
typedef struct {
    int league;
    const char *first_ms, *turn_ms; // one integer for all bots, or a comma-separated list with one for each
    const char *version_names; // optional, comma-separated: the nth is for the nth bot, and may be empty
    const char *file_patterns; // optional: see BotConfig; applies to the first bot
} MatchOptions;

#define DEFAULT_MATCH_OPTIONS \
    { .league = DEFAULT_LEAGUE, .first_ms = "1000", .turn_ms = "50" }

// Fills `bots` from `commands`, which must outlive them, and normalizes `options->league`. Exits with an error if a
// program is not found or an option is invalid. The caller releases each bot with bot_config_free.
void configure_bots(MatchOptions *options, BotConfig *bots, const char *const *commands, int count);

// Like configure_bots, but also runs each bot's preflight check and computes its fingerprint.
void prepare_bots(MatchOptions *options, BotConfig *bots, const char *const *commands, int count);

int64_t generate_random_seed(void);
