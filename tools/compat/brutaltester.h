// cg-brutaltester's conventions for a referee, beyond its flags.
#pragma once

#include <stdbool.h>

// Returns whether `argument` is one of the referee's flags.
typedef bool FlagPredicate(const char *argument);

// cg-brutaltester prints a command to rerun a game. It has -s, unquoted bots, and the game's notes after a final -d.
// If `argv` has -s, this joins the words of each bot, and those of the notes, into one argument each, in place.
void normalize_rerun_argv(char **argv, FlagPredicate *is_flag);

// Returns whether `path` holds another referee's log. Log directories are reused, so such a file must not stop a game.
bool is_foreign_log(const char *path);

// Renames `path` by appending ".old" until the name is unused, or exits with an error.
void back_up_foreign_log(const char *path);
