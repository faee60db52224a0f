// Abbreviates bot commands to unique display names.
#pragma once

#include "tools/util/string_buffer.h"

// Sets `names[i]` to a unique abbreviation of `commands[i]`, of at most `width` (at least 8) code points. Shared parts
// are elided first, and duplicates are numbered. The names are not sanitized. The caller frees them.
void abbreviate_commands(StringBuffer *names, const char *const *commands, int count, int width);
