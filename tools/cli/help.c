#include "tools/cli/help.h"

#include "tools/util/shell_quote.h"

#include <string.h>

static void print_flags(FILE *file, const Flag *flags, bool is_engine_only, const char *heading) {
    for (const Flag *flag = flags; flag && flag->kind; flag++) {
        if (flag->is_engine_only != is_engine_only) continue;
        char names[64];
        snprintf(names, sizeof names, "%s%s%s %s", flag->short_name ? flag->short_name : "",
                 flag->short_name ? ", " : "", flag->name, flag->value_name);
        fprintf(file, "%s  %-24s %s\n", heading, names, flag->help);
        heading = "";
    }
}

static void print_subcommands(FILE *file, const CliCommand *command, bool is_engine_only, const char *heading) {
    for (const CliCommand *const *subcommand = command->subcommands; subcommand && *subcommand; subcommand++) {
        if ((*subcommand)->is_engine_only != is_engine_only) continue;
        fprintf(file, "%s  %-9s %s\n", heading, (*subcommand)->name, (*subcommand)->summary);
        heading = "";
    }
}

// Replaces the leading "cauldron" of each example with the invocation, so that the line can be pasted.
static void print_examples(FILE *file, const CommandExample *examples) {
    for (int i = 0; i < MAX_EXAMPLES && examples[i].command_line; i++) {
        const char *line = examples[i].command_line;
        size_t name_length = strncmp(line, "cauldron ", strlen("cauldron ")) ? 0 : strlen("cauldron");
        fprintf(file, "%s  # %s\n  %s%s\n", i ? "" : "\nexamples:\n", examples[i].description,
                name_length ? get_invocation() : "", line + name_length);
    }
}

void print_help(FILE *file, const CliCommand *command, const char *path) {
    fprintf(file, "usage: %s %s\n\n%s\n", path, command->synopsis, command->description);
    print_subcommands(file, command, false, "\ncommands:\n");
    print_subcommands(file, command, true, "\ncommands for Cauldron's own bot:\n");
    print_flags(file, command->flags, false, "\noptions:\n");
    print_flags(file, command->flags, true, "\noptions for Cauldron's own bot:\n");
    print_examples(file, command->examples);
}
