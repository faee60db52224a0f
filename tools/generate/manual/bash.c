// The script works in bash 3.2, and without the bash-completion package.
#include "tools/cli/commands.h"
#include "tools/generate/manual/completion.h"
#include "tools/generate/manual/formats.h"

#include <stdio.h>

static const char *const KIND_NAMES[COMPLETION_KIND_COUNT] = {"nothing", "files", "directories", "bots"};

// A command's function sets `flags`, `words` and `kind`. If nothing matches, bash falls back to file names.
// `-o filenames` is set only for paths, because it appends a slash to any match that is also a directory's name.
// bash 3.2 has no compopt, and completes paths by the fallback alone.
static const char DRIVER[] = "_cauldron_complete() {\n"
                             "    local command=_cauldron flags='' words='' kind=nothing previous=$3 index word match\n"
                             "    for ((index = 1; index < COMP_CWORD; index++)); do\n"
                             "        word=${COMP_WORDS[index]}\n"
                             "        [ \"$word\" != help ] || continue\n"
                             "        declare -F \"${command}_$word\" >/dev/null || break\n"
                             "        command=${command}_$word\n"
                             "    done\n"
                             "    [ \"$previous\" != = ] || previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                             "    \"$command\"\n"
                             "    [ $kind != bots ] || words='%s'\n"
                             "    [[ $2 != -* ]] || words=$flags kind=nothing\n"
                             "    case $kind in\n"
                             "    nothing) compopt +o default 2>/dev/null ;;\n"
                             "    bots | directories) compopt -o filenames 2>/dev/null || kind=files ;;\n"
                             "    esac\n"
                             "    COMPREPLY=()\n"
                             "    while IFS= read -r match; do COMPREPLY+=(\"$match\"); done < <(\n"
                             "        compgen -W \"$words\" -- \"$2\"\n"
                             "        [ $kind != bots ] || compgen -f -- \"$2\"\n"
                             "        [ $kind != directories ] || compgen -d -- \"$2\"\n"
                             "    )\n"
                             "}\n"
                             "complete -o default -F _cauldron_complete cauldron\n";

static void print_subcommands(const CliCommand *command) {
    printf("    flags='%s' words='help", get_group_flags(command));
    for (const CliCommand *const *entry = command->subcommands; *entry; entry++) printf(" %s", (*entry)->name);
    puts("'");
}

static void print_flags(const CliCommand *command) {
    fputs("    flags='--help", stdout);
    for (const Flag *flag = command->flags; flag && flag->kind; flag++) printf(" %s", flag->name);
    puts("'\n    case $previous in");
    for (const Flag *flag = command->flags; flag && flag->kind; flag++) {
        if (flag->kind == FLAG_BOOL) continue;
        printf("    %s", flag->name);
        if (flag->short_name) printf(" | %s", flag->short_name);
        printf(") kind=%s ;;\n", KIND_NAMES[get_value_completion(flag)]);
    }
    printf("    *) kind=%s ;;\n    esac\n", KIND_NAMES[get_operand_completion(command)]);
}

static void print_function(const CliCommand *command, const char *path) {
    print_function_name(path);
    puts("() {");
    (command->subcommands ? print_subcommands : print_flags)(command);
    puts("}\n");
    print_alias_function(command, path);
}

void print_bash_completion(const char *bots) {
    puts("# bash completion for cauldron " VERSION "\n");
    visit_commands(&ROOT_COMMAND, "cauldron", print_function);
    printf(DRIVER, bots);
}
