#include "tools/util/shell_quote.h"

#include <string.h>

static const char UNQUOTED_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./+,:@";

static StringBuffer invocation;

void buffer_append_shell_word(StringBuffer *buffer, const char *word) {
    if (*word && !word[strspn(word, UNQUOTED_CHARACTERS)]) {
        buffer_append_string(buffer, word);
        return;
    }
    StringBuffer escaped = {0};
    for (; *word; word++) buffer_append(&escaped, *word == '\'' ? "'\\''" : word, *word == '\'' ? 4 : 1);
    buffer_append_string(buffer, "'");
    buffer_append_sanitized(buffer, buffer_get_string(&escaped));
    buffer_append_string(buffer, "'");
    buffer_free(&escaped);
}

void set_invocation(const char *program_path) {
    if (program_path) buffer_append_shell_word(&invocation, program_path);
}

const char *get_invocation(void) {
    return invocation.data ? invocation.data : "cauldron";
}
