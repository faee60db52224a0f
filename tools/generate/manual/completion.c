#include "tools/generate/manual/completion.h"

#include <stdio.h>
#include <string.h>

static CompletionKind get_completion(const char *placeholders) {
    if (strstr(placeholders, "BOT") || strstr(placeholders, "CMD")) return COMPLETE_BOTS;
    if (strstr(placeholders, "FILE") || strstr(placeholders, "CHECKPOINT")) return COMPLETE_FILES;
    return strstr(placeholders, "DIR") ? COMPLETE_DIRECTORIES : COMPLETE_NOTHING;
}

CompletionKind get_value_completion(const Flag *flag) {
    return get_completion(flag->value_name);
}

CompletionKind get_operand_completion(const CliCommand *command) {
    return command->max_operands ? get_completion(command->synopsis) : COMPLETE_NOTHING;
}

void print_function_name(const char *path) {
    putchar('_');
    for (; *path; path++) putchar(*path == ' ' ? '_' : *path);
}

const char *get_group_flags(const CliCommand *command) {
    return command->version ? "--help --version" : "--help";
}

void print_alias_function(const CliCommand *command, const char *path) {
    if (!command->alias) return;
    char alias_path[128];
    snprintf(alias_path, sizeof alias_path, "%.*s%s", (int)(strlen(path) - strlen(command->name)), path,
             command->alias);
    print_function_name(alias_path);
    fputs("() { ", stdout);
    print_function_name(path);
    puts("; }\n");
}
