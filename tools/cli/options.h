// Static command descriptors and the argument parser. Help, the man page and completions derive from the descriptors.
#pragma once

#include "tools/util/threads.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum { FLAG_END, FLAG_BOOL, FLAG_INT, FLAG_INT64, FLAG_DOUBLE, FLAG_DOUBLE_PAIR, FLAG_STRING } FlagKind;

// One row of a flag table, which ends in {0}. Completions depend on `value_name`: see generate/manual/completion.c.
typedef struct {
    FlagKind kind;
    const char *name, *value_name, *help;
    void *target;
    double min, max;
    const char *short_name; // optional, such as "-j"
    bool *given; // optional: set to true if the flag occurs
    bool is_engine_only; // concerns only Cauldron's own bot; help lists it separately
} Flag;

// Each macro expands to a table row. `target` must be a static address. The variadic arguments are the help text,
// then any optional fields, such as `.given = &options.has_seed`.
// clang-format off
#define TYPED_FLAG(kind_, Type, name_, value_name_, target_, ...) \
    {.kind = (kind_), .name = (name_), .value_name = (value_name_), \
     .target = _Generic((target_), Type *: (target_)), .help = __VA_ARGS__}
// clang-format on
#define BOOL_FLAG(name, target, ...) TYPED_FLAG(FLAG_BOOL, bool, name, "", target, __VA_ARGS__)
#define STRING_FLAG(name, value_name, target, ...) \
    TYPED_FLAG(FLAG_STRING, const char *, name, value_name, target, __VA_ARGS__)
#define INT64_FLAG(name, value_name, target, ...) TYPED_FLAG(FLAG_INT64, int64_t, name, value_name, target, __VA_ARGS__)
#define INT_FLAG(name, value_name, target, min_, max_, ...) \
    TYPED_FLAG(FLAG_INT, int, name, value_name, target, __VA_ARGS__, .min = (min_), .max = (max_))
#define DOUBLE_FLAG(name, value_name, target, min_, max_, ...) \
    TYPED_FLAG(FLAG_DOUBLE, double, name, value_name, target, __VA_ARGS__, .min = (min_), .max = (max_))
#define DOUBLE_PAIR_FLAG(name, value_names, target, min_, max_, ...) \
    TYPED_FLAG(FLAG_DOUBLE_PAIR, double, name, value_names, target, __VA_ARGS__, .min = (min_), .max = (max_))
#define JOBS_FLAG(target, ...) INT_FLAG("--jobs", "N", target, 1, MAX_JOBS, __VA_ARGS__, .short_name = "-j")

enum { MAX_EXAMPLES = 4, UNLIMITED_OPERANDS = INT32_MAX };

typedef struct {
    const char *command_line, *description;
} CommandExample;

// A command has either `run` or `subcommands`.
typedef struct CliCommand {
    const char *name;
    const char *alias; // optional second spelling, which help omits
    const char *summary; // one line in the parent's help
    const char *synopsis; // the usage line after the command's name
    const char *description;
    CommandExample examples[MAX_EXAMPLES];
    bool is_engine_only; // concerns only Cauldron's own bot; help lists it separately
    const char *version; // optional: what --version prints after the name
    const struct CliCommand *const *subcommands; // ends in NULL
    const Flag *flags; // optional
    int min_operands, max_operands;
    void (*normalize_argv)(char **argv); // optional: rewrites the arguments in place before they are parsed
    int (*run)(char **operands); // `operands` ends in NULL; returns the exit status
} CliCommand;

// Parses `argv` (the arguments after the program name, ending in NULL), stores the flag values and runs `command` or
// the selected subcommand. Reorders `argv`. Returns the exit status, or exits with EXIT_ERROR on a usage error.
int run_command(const CliCommand *command, char **argv);

int count_operands(char *const *operands);

// Returns the row of `flags` that `argument` names, or NULL. Accepts one or two dashes, "--name=value" and "-j4".
const Flag *find_flag(const Flag *flags, const char *argument);

// Returns whether run_command found this table row in `argv`.
bool is_flag_given(const Flag *flag);

// Calls `visit` for `command` and then for each descendant. `path` is the full name, such as "cauldron replay show".
void visit_commands(const CliCommand *command, const char *path,
                    void (*visit)(const CliCommand *command, const char *path));
