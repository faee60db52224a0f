#include "tools/cli/commands.h"
#include "tools/generate/manual/completion.h"
#include "tools/generate/manual/formats.h"

#include <stdio.h>
#include <string.h>

static const char *const ACTIONS[COMPLETION_KIND_COUNT] = {" ", "_files", "_files -/", "_cauldron-bots"};

// Prints one field of a completion spec, inside single quotes. Each character of `special` gets a backslash.
static void print_spec_field(const char *text, const char *special) {
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf("%s%c", strchr(special, *text) ? "\\" : "", *text == '\n' ? ' ' : *text);
    }
}

static void print_subcommands(const CliCommand *command, const char *path) {
    puts("    local -a choices\n    choices=(\n        'help:describe a command'");
    for (const CliCommand *const *entry = command->subcommands; *entry; entry++) {
        printf("        '%s:", (*entry)->name);
        print_spec_field((*entry)->summary, "\\");
        puts("'");
    }
    fputs("    )\n    _cauldron-dispatch ", stdout);
    print_function_name(path);
    printf(" %s\n", get_group_flags(command));
}

static void print_flag_spec(const Flag *flag, const char *name) {
    int value_count = flag->kind == FLAG_BOOL ? 0 : flag->kind == FLAG_DOUBLE_PAIR ? 2 : 1;
    printf("        '%s%s[", name, value_count && name[1] == '-' ? "=" : "");
    print_spec_field(flag->help, "\\[]");
    putchar(']');
    for (int i = 0; i < value_count; i++) {
        putchar(':');
        print_spec_field(flag->value_name, "\\:");
        printf(":%s", ACTIONS[get_value_completion(flag)]);
    }
    puts("' \\");
}

static void print_flags(const CliCommand *command) {
    puts("    _arguments -S '--help[describe this command]' \\");
    for (const Flag *flag = command->flags; flag && flag->kind; flag++) {
        print_flag_spec(flag, flag->name);
        if (flag->short_name) print_flag_spec(flag, flag->short_name);
    }
    printf("        '*:argument:%s'\n", ACTIONS[get_operand_completion(command)]);
}

static void print_function(const CliCommand *command, const char *path) {
    print_function_name(path);
    puts("() {");
    if (command->subcommands)
        print_subcommands(command, path);
    else
        print_flags(command);
    puts("}\n");
    print_alias_function(command, path);
}

void print_zsh_completion(const char *bots) {
    printf("#compdef cauldron\n\n"
           "_cauldron-bots() {\n"
           "    _alternative 'bots:bundled bot:(%s)' 'files:file:_files'\n"
           "}\n\n"
           "_cauldron-dispatch() {\n"
           "    local next=$1_$words[2]\n"
           "    [[ $words[2] != help ]] || next=$1\n"
           "    if (( CURRENT > 2 )); then\n"
           "        shift words\n"
           "        (( CURRENT--, $+functions[$next] )) && $next\n"
           "    elif [[ $PREFIX == -* ]]; then\n"
           "        compadd -- $@[2,-1]\n"
           "    else\n"
           "        _describe command choices\n"
           "    fi\n"
           "}\n\n",
           bots);
    visit_commands(&ROOT_COMMAND, "cauldron", print_function);
    puts("_cauldron \"$@\"");
}
