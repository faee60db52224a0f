// Parses a bot's output line with CodinGame's grammar.
#pragma once

#include "src/game/rules.h"
#include "tools/util/string_buffer.h"

typedef struct {
    Verb verb;
    int id, times;
    const char *message; // points into the line; "" if there is none
} Command;

// Fills `command`. Returns NULL, or a static error message if the line disqualifies the bot.
const char *command_parse(Command *command, const char *line, int league);

// Appends `message` as CodinGame displays it, truncated to 48 UTF-16 code units. It is not sanitized.
void command_format_message(StringBuffer *buffer, const char *message);
