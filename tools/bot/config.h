// A bot's command, timeouts and version.
#pragma once

#include "tools/bot/command_errors.h"
#include "tools/bot/fingerprint.h"

enum { MAX_TIMEOUT_MS = 1000000, MAX_COMMAND_BYTES = 4096, MAX_VERSION_NAME_BYTES = 64 };

// A game needs no pointer member other than `command` and `argv`.
typedef struct {
    const char *command; // not owned
    char **argv; // the first is a path
    bool needs_shell;
    int first_ms, turn_ms;
    const char *file_patterns; // optional, not owned: glob patterns of more files for the fingerprint
    char version_name[MAX_VERSION_NAME_BYTES + 1]; // empty if the user gave none
    char build_id[MAX_VERSION_NAME_BYTES + 1]; // the version name or the fingerprint; empty until either is set
    Fingerprint fingerprint;
} BotConfig;

// `command` is a path or a shell line. A bare name is searched for among the bundled bots, then on PATH, then in the
// working directory. Exits with an error if the program is not found. Does not compute the fingerprint.
BotConfig bot_config_create(const char *command, int first_ms, int turn_ms);
void bot_config_free(BotConfig *bot);

// Call these before and after the bots play a game, which shows the files that they write. See fingerprint.h.
void begin_bot_fingerprints(BotConfig *bots, int count);
void finish_bot_fingerprints(BotConfig *bots, int count);

// Returns a hash of the bot's files and variables. It does not depend on the command's text or the version name.
uint64_t bot_get_fingerprint(const BotConfig *bot);

// Returns why equal fingerprints do not prove equal builds, or NULL. Always NULL if the version is named.
const char *bot_get_unverified_reason(const BotConfig *bot);

// Returns the path of one of the bot's files that has changed since it was fingerprinted, or NULL.
// If the version is named, only code is checked.
const char *bot_find_changed_file(const BotConfig *bot);
