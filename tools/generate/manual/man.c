#include "tools/cli/commands.h"
#include "tools/generate/manual/formats.h"
#include "tools/util/string_buffer.h"

// Prints `markup` verbatim, and then `text` with roff's special characters escaped.
static void print_roff(const char *markup, const char *text) {
    fputs(markup, stdout);
    for (const char *cursor = text; *cursor;) {
        if ((cursor == text || cursor[-1] == '\n') && *cursor == '.') fputs("\\&", stdout);
        uint32_t code_point = utf8_decode_next(&cursor);
        const char *escape = code_point == '-'    ? "\\-"
                             : code_point == '\\' ? "\\e"
                             : code_point == '\'' ? "\\(aq"
                                                  : NULL;
        if (escape)
            fputs(escape, stdout);
        else
            printf(code_point < 128 ? "%c" : "\\[u%04X]", code_point);
    }
}

static void print_command(const CliCommand *command, const char *path) {
    if (command == &ROOT_COMMAND)
        fputs("\n.SH COMMANDS", stdout);
    else
        print_roff("\n.SS ", path);
    if (command->run) {
        print_roff("\n\\fB", path);
        print_roff(" ", command->synopsis);
        fputs("\\fR\n.PP", stdout);
    }
    print_roff("\n", command->description);
    for (const Flag *flag = command->flags; flag && flag->kind; flag++) {
        print_roff("\n.TP\n\\fB", flag->name);
        if (flag->short_name) print_roff(", ", flag->short_name);
        if (*flag->value_name) print_roff(" \\fI", flag->value_name);
        print_roff("\\fR\n", flag->help);
    }
    for (const CliCommand *const *entry = command->subcommands; entry && *entry; entry++) {
        print_roff("\n.TP\n.B ", (*entry)->name);
        print_roff("\n", (*entry)->summary);
    }
}

static void print_examples(const CliCommand *command, const char *path) {
    (void)path;
    for (int i = 0; i < MAX_EXAMPLES && command->examples[i].command_line; i++) {
        print_roff("\n.TP\n\\fB", command->examples[i].command_line);
        print_roff("\\fR\n", command->examples[i].description);
    }
}

void print_man_page(const char *bots) {
    print_roff(".TH CAULDRON 1 \"" VERSION "\" Cauldron\n.SH NAME\ncauldron \\- ", ROOT_COMMAND.summary);
    print_roff("\n.SH SYNOPSIS\n\\fBcauldron\\fR ", ROOT_COMMAND.synopsis);
    visit_commands(&ROOT_COMMAND, "cauldron", print_command);
    print_roff("\n.SH BOTS\nA bot is a shell command, or one of the bundled bots: ", bots);
    print_roff(".\n.SH FILES\nUnder the installation prefix:\n.TP\n.I ", "share/doc/cauldron/README.md");
    print_roff("\nThe first page of the manual.\n.TP\n.I ", "share/cauldron/bot.c");
    print_roff("\nThe bot, to paste into CodinGame.\n.TP\n.I ", "bin/cauldron-bot");
    fputs("\nThe same bot, compiled.\n.SH EXAMPLES", stdout);
    visit_commands(&ROOT_COMMAND, "cauldron", print_examples);
    putchar('\n');
}
