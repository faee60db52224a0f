// Formats suggested commands so that they can be pasted into a POSIX shell.
#pragma once

#include "tools/util/string_buffer.h"

// Appends `word` as one shell word, quoted only if necessary. It is for display: control characters are sanitized.
void buffer_append_shell_word(StringBuffer *buffer, const char *word);

// Records argv[0] for get_invocation. Call once, at startup.
void set_invocation(const char *program_path);

// Returns this program's name as the user typed it, as one shell word: "cauldron" or "build/cauldron", for example.
const char *get_invocation(void);
