// Diagnoses the usual mistakes in a bot's command, and suggests a command that works.
#pragma once

#include "tools/util/string_buffer.h"

// Checks the commands that a user typed. Exits with an error if an interpreter and its script were given as two
// commands, or if a command uses a bundled name that is also an executable in the working directory.
void check_bot_operands(char *const *commands, int count);

// If a script that `command` runs has CRLF line endings or a byte order mark, appends "; " and an explanation to
// `message` and returns true.
bool format_script_encoding_error(StringBuffer *message, const char *command);

// Exits with "cannot run COMMAND: REASON", followed by any cause or suggestion that the command's files show.
__attribute__((noreturn)) void fail_to_run(const char *command, const char *reason);
