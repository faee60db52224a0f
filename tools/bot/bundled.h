// Locates the bundled bots, which are beside this executable both in the build directory and once installed.
#pragma once

#include <stdbool.h>

// Records argv[0]. Call once, at startup.
void bundled_init(const char *program_path);

// Puts the bundled bots' directories first on PATH, so that their names also work in shell lines and wrappers.
void prepend_bundled_bots_to_path(void);

// Returns whether `path`, as found on that PATH, is a bundled bot.
bool is_bundled_bot(const char *path);
