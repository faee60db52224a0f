// Shared by the bash and zsh completion scripts, which define one shell function for each command.
#pragma once

#include "tools/cli/options.h"

typedef enum {
    COMPLETE_NOTHING,
    COMPLETE_FILES,
    COMPLETE_DIRECTORIES,
    COMPLETE_BOTS,
    COMPLETION_KIND_COUNT
} CompletionKind;

// These derive the kind from the placeholder names in the help: BOT or CMD, FILE or CHECKPOINT, and DIR.
CompletionKind get_value_completion(const Flag *flag);
CompletionKind get_operand_completion(const CliCommand *command);

// Prints the shell function name for a command path, such as _cauldron_replay_show.
void print_function_name(const char *path);

// Returns the space-separated flags of a command that has subcommands.
const char *get_group_flags(const CliCommand *command);

// If the command has an alias, prints a shell function of that name which calls the command's own.
void print_alias_function(const CliCommand *command, const char *path);
