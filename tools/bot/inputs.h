// Finds the files and environment variables that a bot may depend on, without parsing any language.
//
// A word of the command, or of a file already counted, counts the nearby file or the set variable that it names.
// "Nearby" is the working directory, each counted file's directory, each named directory, and the search paths.
// A false match costs only a new version, while a missed input reuses stale results, so the rule errs toward matching.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

typedef struct {
    char *path; // as named, with symbolic links unresolved
    struct stat status;
    bool is_code; // a native binary, a #! script or a module; never an output
    uint64_t hash; // of the contents; this and checked_at are set by fingerprint.c
    time_t checked_at;
} InputFile;

typedef struct {
    InputFile *files; // in the order found
    int file_count;
    const char **variables; // NAME=value entries of `environ`
    int variable_count;
    const char *unverified_reason; // a static string that says why the bot's code may be missing, or NULL
} BotInputs;

// Returns whether the bot writes the regular file at `path`.
typedef bool OutputFilter(const void *context, const char *path, const struct stat *status);

typedef struct {
    const char *text;
    char *const *argv; // the first is a path; NULL if `text` is run by a shell
    const char *file_patterns; // more text to scan, or NULL
} BotCommand;

// `is_output` may be NULL. The caller releases the result with bot_inputs_free.
BotInputs find_bot_inputs(const BotCommand *command, OutputFilter *is_output, const void *context);
void bot_inputs_free(BotInputs *inputs);
