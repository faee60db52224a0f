#include "tools/bot/command_errors.h"

#include "tools/bot/bundled.h"
#include "tools/bot/lookup.h"
#include "tools/util/error.h"
#include "tools/util/shell_quote.h"

static const char WORD_DELIMITERS[] = " \t\n;&|()'\"";

static const struct {
    const char *extension, *interpreter;
} INTERPRETERS[] = {{"py", "python3"}, {"js", "node"}, {"rb", "ruby"},   {"sh", "sh"},         {"pl", "perl"},
                    {"php", "php"},    {"lua", "lua"}, {"java", "java"}, {"jar", "java -jar"}, {0}};

static const char *find_interpreter(const char *script) {
    int index = 0;
    while (INTERPRETERS[index].extension && strcmp(INTERPRETERS[index].extension, get_extension(script)) != 0) index++;
    return INTERPRETERS[index].interpreter;
}

// Prefers double quotes, as the documentation does, where they are safe.
static void format_quoted_command(StringBuffer *message, const char *command) {
    if (strpbrk(command, "\"$`\\!"))
        buffer_append_shell_word(message, command);
    else
        buffer_appendf(message, "\"%s\"", command);
}

// Appends `interpreter`, then `command` with its path quoted if the whole of it is one path.
static void format_interpreted_command(StringBuffer *message, const char *interpreter, const char *command) {
    StringBuffer suggestion = {0};
    buffer_appendf(&suggestion, "%s ", interpreter);
    (is_regular_file(command) ? buffer_append_shell_word : buffer_append_string)(&suggestion, command);
    format_quoted_command(message, suggestion.data);
    buffer_free(&suggestion);
}

static bool is_interpreter(const char *command) {
    const char *name = get_base_name(command);
    char stem[16];
    snprintf(stem, sizeof stem, "%.*s", (int)strcspn(name, "0123456789"), name);
    return !strchr(command, ' ') && is_listed(stem, "python pypy node ruby sh bash perl php lua java");
}

// Only the words before a simple command's first file can name a program: the others are that file's arguments.
static void check_bundled_names(const char *command) {
    StringBuffer name = {0}, bundled_path = {0};
    bool may_be_program = true;
    for (const char *cursor = command; *cursor; cursor += *cursor != '\0') {
        size_t length = strcspn(cursor, WORD_DELIMITERS);
        buffer_clear(&name);
        buffer_append(&name, cursor, length);
        bool is_bundled = find_program(&bundled_path, name.data, getenv("PATH")) && is_bundled_bot(bundled_path.data);
        char *local_path = may_be_program && is_bundled && !strchr(name.data, '/') ? realpath(name.data, NULL) : NULL;
        if (local_path && is_executable_file(local_path) && strcmp(local_path, bundled_path.data) != 0) {
            StringBuffer quoted_path = {0};
            buffer_append_shell_word(&quoted_path, bundled_path.data);
            fail("'%s' is ambiguous: write ./%s for the executable in this directory, or %s for the bundled bot",
                 name.data, name.data, quoted_path.data);
        }
        free(local_path);
        cursor += length;
        may_be_program = strchr("\n;&|(", *cursor) || (may_be_program && !is_bundled && !is_regular_file(name.data));
    }
    buffer_free(&name);
    buffer_free(&bundled_path);
}

void check_bot_operands(char *const *commands, int count) {
    prepend_bundled_bots_to_path();
    for (int i = 0; i < count; i++) {
        if (!is_regular_file(commands[i]) || !strchr(commands[i], ' ')) check_bundled_names(commands[i]);
        if (i + 1 == count || !is_interpreter(commands[i])) continue;
        StringBuffer suggestion = {0};
        format_interpreted_command(&suggestion, commands[i], commands[i + 1]);
        fail("a bot's command must be one argument; quote it, as in %s", suggestion.data);
    }
}

static const char *find_encoding_error(const char *path) {
    char line[256] = "";
    FILE *file = is_regular_file(path) ? fopen(path, "rb") : NULL;
    if (!file) return NULL;
    bool has_line = fgets(line, sizeof line, file);
    fclose(file);
    if (utf8_skip_bom(line) != line) return "starts with a byte order mark: save it without one";
    return has_line && strstr(line, "\r\n") ? "has Windows line endings (CRLF): save it with LF" : NULL;
}

// Interpreters other than shells accept both encodings, so their scripts are not checked.
bool format_script_encoding_error(StringBuffer *message, const char *command) {
    char *copy = check_allocation(strdup(command)), *rest = is_regular_file(command) ? NULL : copy;
    const char *previous = "", *error = NULL;
    for (char *word = rest ? strsep(&rest, WORD_DELIMITERS) : copy; word && !error;
         word = strsep(&rest, WORD_DELIMITERS)) {
        bool follows_shell = is_listed(get_base_name(previous), "sh bash dash zsh . source");
        if (follows_shell || (!is_interpreter(previous) && is_executable_file(word))) error = find_encoding_error(word);
        if (error) buffer_appendf(message, "; %s %s", word, error);
        if (*word && *word != '-') previous = word;
    }
    free(copy);
    return error;
}

void fail_to_run(const char *command, const char *reason) {
    StringBuffer message = {0}, program = {0};
    buffer_set(&message, reason);
    buffer_append(&program, command, is_regular_file(command) ? strlen(command) : strcspn(command, " \t"));
    if (!format_script_encoding_error(&message, command) && is_regular_file(program.data)) {
        if (find_interpreter(program.data)) {
            buffer_append_string(&message, "; name its interpreter, as in ");
            format_interpreted_command(&message, find_interpreter(program.data), command);
        } else if (has_source_extension(program.data)) {
            buffer_append_string(&message, "; compile it, and name the executable");
        }
    }
    fail("cannot run '%s': %s", command, message.data);
}
