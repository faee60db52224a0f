// A hash of a bot's files and environment variables, which tells its versions apart.
#pragma once

#include "tools/bot/inputs.h"
#include "tools/util/string_buffer.h"

// Zero-initialize; fingerprint_free releases it.
typedef struct {
    uint64_t hash;
    BotInputs inputs;
    struct timespec begun_at;
} Fingerprint;

// The bot's outputs are recognized by running it: call fingerprint_begin, play a game, then call fingerprint_finish,
// which sets `hash`. With several bots, begin all before the first game and finish all after the last.
void fingerprint_begin(Fingerprint *fingerprint, const BotCommand *command);
void fingerprint_finish(Fingerprint *fingerprint, const BotCommand *command);

// Returns whether a counted file is data, which the bot may turn out to write at any point of a game.
bool fingerprint_has_data_files(const Fingerprint *fingerprint);

// Returns the path of a counted file whose contents have changed, or NULL. Usually costs one stat() per file.
const char *fingerprint_find_changed_file(const Fingerprint *fingerprint, bool ignores_data_files);

// Appends the counted files and variables, as in "mine.py, params.py, $DEPTH". The text is not sanitized.
void fingerprint_format_inputs(StringBuffer *text, const Fingerprint *fingerprint);

void fingerprint_free(Fingerprint *fingerprint);
