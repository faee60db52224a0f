// Chooses a default path for a replay, and tells the user how to open it.
#pragma once

#include "tools/util/string_buffer.h"

// Creates an empty file in the temporary directory and appends its path to `path`, or exits with an error.
void create_temp_file(StringBuffer *path, const char *suffix);

// Appends lines that give `path` and the commands that display it.
void format_replay_hint(StringBuffer *output, const char *path);
