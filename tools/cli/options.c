#include "tools/cli/options.h"

#include "tools/cli/help.h"
#include "tools/util/error.h"
#include "tools/util/shell_quote.h"
#include "tools/util/spelling.h"

#include <ctype.h>
#include <string.h>

enum { MAX_FLAGS = 64, MAX_PATH_LENGTH = 64 };

static const Flag *given_flags[MAX_FLAGS];
static int given_flag_count;

bool is_flag_given(const Flag *flag) {
    for (int i = 0; i < given_flag_count; i++)
        if (given_flags[i] == flag) return true;
    return false;
}

int count_operands(char *const *operands) {
    int count = 0;
    while (operands[count]) count++;
    return count;
}

static bool is_help_flag(const char *argument) {
    return !strcmp(argument, "--help") || !strcmp(argument, "-help") || !strcmp(argument, "-h");
}

// One dash and two are equivalent, because arena tools pass -seed and -league.
static bool matches_name(const char *argument, const char *name) {
    argument += argument[1] == '-' ? 2 : 1;
    name += strspn(name, "-");
    return strcspn(argument, "=") == strlen(name) && !strncmp(argument, name, strlen(name));
}

// Returns the "4" of "-j4" or of "--jobs=4", or NULL.
static const char *get_attached_value(const Flag *flag, const char *argument) {
    if (flag->short_name && !strncmp(argument, flag->short_name, 2) && isdigit((unsigned char)argument[2]))
        return argument + 2;
    const char *equals = strchr(argument, '=');
    return equals ? equals + 1 : NULL;
}

const Flag *find_flag(const Flag *flags, const char *argument) {
    if (argument[0] != '-') return NULL;
    for (const Flag *flag = flags; flag && flag->kind; flag++) {
        if (matches_name(argument, flag->name)) return flag;
        if (flag->short_name &&
            (matches_name(argument, flag->short_name) || get_attached_value(flag, argument) == argument + 2))
            return flag;
    }
    return NULL;
}

// `kind` is "option" or "command".
__attribute__((noreturn)) static void fail_unknown_name(const char *kind, const SpellingSearch *search,
                                                        const char *path) {
    if (search->suggestion) fail("unknown %s '%s'; did you mean '%s'?", kind, search->input, search->suggestion);
    fail("unknown %s '%s'; see %s%s --help", kind, search->input, get_invocation(), path + strcspn(path, " "));
}

static const Flag *require_flag(const CliCommand *command, const char *path, const char *argument) {
    const Flag *flag = find_flag(command->flags, argument);
    if (flag) return flag;
    SpellingSearch search = {.input = argument};
    for (flag = command->flags; flag && flag->kind; flag++) spelling_add_candidate(&search, flag->name);
    spelling_add_candidate(&search, "--help");
    fail_unknown_name("option", &search, path);
}

// `index` is 1 for the second value of a pair, and otherwise 0.
static void store_value(const Flag *flag, int index, const char *value) {
    if (!value) fail("%s needs %s after it", flag->name, flag->value_name);
    if (flag->kind == FLAG_STRING) {
        *(const char **)flag->target = value;
    } else if (flag->kind == FLAG_INT64) {
        if (!parse_int64(value, flag->target)) fail("%s takes a signed 64-bit integer, not '%s'", flag->name, value);
    } else if (flag->kind == FLAG_INT) {
        int64_t integer;
        if (!parse_int64(value, &integer) || (double)integer < flag->min || (double)integer > flag->max)
            fail("%s takes an integer from %.0f to %.0f, not '%s'", flag->name, flag->min, flag->max, value);
        *(int *)flag->target = (int)integer;
    } else {
        char *end;
        double number = strtod(value, &end);
        if (end == value || *end || !(number >= flag->min && number <= flag->max))
            fail("%s takes a number from %g to %g, not '%s'", flag->name, flag->min, flag->max, value);
        ((double *)flag->target)[index] = number;
    }
}

// Stores the flag that `argument` names. Takes its values from `next` on, and returns the first unused argument.
static char **store_flag(const Flag *flag, const char *argument, char **next) {
    const char *attached_value = get_attached_value(flag, argument);
    if (flag->given) *flag->given = true;
    if (!is_flag_given(flag) && given_flag_count < MAX_FLAGS) given_flags[given_flag_count++] = flag;
    if (flag->kind == FLAG_BOOL && attached_value) fail("%s takes no value", flag->name);
    if (flag->kind == FLAG_BOOL)
        *(bool *)flag->target = true;
    else
        store_value(flag, 0, attached_value ? attached_value : *next++);
    if (flag->kind == FLAG_DOUBLE_PAIR) store_value(flag, 1, *next++);
    return next;
}

static int parse_and_run(const CliCommand *command, const char *path, char **argv) {
    if (command->normalize_argv) command->normalize_argv(argv);
    int operand_count = 0;
    bool accepts_flags = true;
    for (char **next = argv; *next;) {
        char *argument = *next++;
        if (!accepts_flags || argument[0] != '-' || !argument[1]) {
            argv[operand_count++] = argument;
        } else if (!strcmp(argument, "--")) {
            accepts_flags = false;
        } else if (is_help_flag(argument)) {
            print_help(stdout, command, path);
            return EXIT_SUCCESS;
        } else {
            next = store_flag(require_flag(command, path, argument), argument, next);
        }
    }
    argv[operand_count] = NULL;
    if (operand_count > command->max_operands)
        fail("unexpected '%s': over the limit of %d argument%s; usage: %s %s", argv[command->max_operands],
             command->max_operands, command->max_operands == 1 ? "" : "s", path, command->synopsis);
    if (operand_count < command->min_operands) fail("too few arguments; usage: %s %s", path, command->synopsis);
    return command->run(argv);
}

static const CliCommand *require_subcommand(const CliCommand *command, const char *path, const char *name) {
    SpellingSearch search = {.input = name};
    for (const CliCommand *const *entry = command->subcommands; *entry; entry++) {
        if (!strcmp(name, (*entry)->name) || ((*entry)->alias && !strcmp(name, (*entry)->alias))) return *entry;
        spelling_add_candidate(&search, (*entry)->name);
    }
    spelling_add_candidate(&search, "help");
    if (command->version) spelling_add_candidate(&search, "--version");
    // "cauldron analyze" is nearer to "cauldron replay analyze" than to any command at this level.
    for (const CliCommand *const *entry = command->subcommands; *entry; entry++)
        for (const CliCommand *const *nested = (*entry)->subcommands; nested && *nested; nested++) {
            spelling_add_candidate(&search, (*nested)->name);
            if (search.suggestion == (*nested)->name)
                fail("unknown command '%s'; did you mean '%s %s'?", name, (*entry)->name, (*nested)->name);
        }
    fail_unknown_name(name[0] == '-' ? "option" : "command", &search, path);
}

int run_command(const CliCommand *command, char **argv) {
    char path[MAX_PATH_LENGTH];
    snprintf(path, sizeof path, "%s", command->name);
    bool is_help_requested = false;
    for (; command->subcommands && *argv; argv++) {
        if (command->version && !strcmp(*argv, "--version")) {
            printf("%s %s\n", path, command->version);
            return EXIT_SUCCESS;
        }
        if (is_help_flag(*argv) || !strcmp(*argv, "help")) {
            is_help_requested = true;
            continue;
        }
        command = require_subcommand(command, path, *argv);
        snprintf(path + strlen(path), sizeof path - strlen(path), " %s", command->name);
    }
    if (command->run && !is_help_requested) return parse_and_run(command, path, argv);
    print_help(is_help_requested ? stdout : stderr, command, path);
    return is_help_requested ? EXIT_SUCCESS : EXIT_ERROR;
}

void visit_commands(const CliCommand *command, const char *path,
                    void (*visit)(const CliCommand *command, const char *path)) {
    visit(command, path);
    for (const CliCommand *const *entry = command->subcommands; entry && *entry; entry++) {
        StringBuffer subcommand_path = {0};
        buffer_appendf(&subcommand_path, "%s %s", path, (*entry)->name);
        visit_commands(*entry, subcommand_path.data, visit);
        buffer_free(&subcommand_path);
    }
}
