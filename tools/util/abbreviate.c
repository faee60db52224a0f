#include "tools/util/abbreviate.h"

#include "src/basics.h"

#include <string.h>

static const char ELLIPSIS[] = "…";

static const char *skip_code_points(const char *string, int count) {
    for (; *string && count > 0; count--) utf8_decode_next(&string);
    return string;
}

static int count_code_points(const char *string, const char *end) {
    int count = 0;
    for (; string < end; count++) utf8_decode_next(&string);
    return count;
}

// Returns the end of the script's name (the first argument with '.' or '/' before any flag), or else of the program's.
static const char *find_file_name(const char *command) {
    const char *end = command + strcspn(command, " ");
    for (const char *word = end; *word == ' ' && word[1] != '-';) {
        size_t length = strcspn(++word, " ");
        if (memchr(word, '.', length) || memchr(word, '/', length)) return word + length;
        word += length;
    }
    return end;
}

// Returns the end of the longest prefix shared with another command, or find_file_name if that prefix is trivial.
static const char *find_difference(const char *command, const char *const *commands, int count) {
    int max_prefix_length = 0;
    for (int other = 0; other < count; other++) {
        int prefix_length = 0;
        while (command[prefix_length] && command[prefix_length] == commands[other][prefix_length]) prefix_length++;
        if (command[prefix_length] != commands[other][prefix_length])
            max_prefix_length = max(max_prefix_length, prefix_length);
    }
    return max_prefix_length > (int)strlen("./") ? command + max_prefix_length : find_file_name(command);
}

// Appends at most `width` code points: preferably the word at `difference` and what follows, then earlier words.
static void append_excerpt(StringBuffer *name, const char *command, const char *difference, int width) {
    const char *end = command + strlen(command), *start = command;
    int length = count_code_points(command, end);
    const char *longest_suffix = skip_code_points(command, length <= width ? 0 : length - width + 1);
    for (const char *cursor = command; start < longest_suffix && cursor < difference; cursor++)
        if (*cursor == ' ' || *cursor == '/') start = cursor + 1;
    if (count_code_points(start, difference) > width - 3) {
        const char *centered_start = skip_code_points(command, count_code_points(command, difference) - width / 2);
        start = centered_start < longest_suffix ? centered_start : longest_suffix;
    }
    if (start > longest_suffix && count_code_points(start, end) < width / 2) start = longest_suffix;
    int available_width = width - (start > command);
    bool is_truncated = count_code_points(start, end) > available_width;
    if (start > command) buffer_append_string(name, ELLIPSIS);
    buffer_append(name, start, (size_t)(skip_code_points(start, available_width - is_truncated) - start));
    if (is_truncated) buffer_append_string(name, ELLIPSIS);
}

static bool has_duplicate(const StringBuffer *names, int count, int index) {
    for (int other = 0; other < count; other++)
        if (other != index && !strcmp(names[other].data, names[index].data)) return true;
    return false;
}

static void set_name(StringBuffer *name, const char *const *commands, int count, int index, int width,
                     bool is_numbered) {
    char number[16] = "";
    if (is_numbered) snprintf(number, sizeof number, " #%d", index + 1);
    buffer_clear(name);
    append_excerpt(name, commands[index], find_difference(commands[index], commands, count),
                   width - (int)strlen(number));
    buffer_append_string(name, number);
}

// A numbered name can equal a command that ends in such a number, so the scan restarts after each renaming.
void abbreviate_commands(StringBuffer *names, const char *const *commands, int count, int width) {
    for (int i = 0; i < count; i++) set_name(&names[i], commands, count, i, width, false);
    StringBuffer duplicate = {0};
    for (int i = 0; i < count; i++) {
        if (!has_duplicate(names, count, i)) continue;
        buffer_set(&duplicate, names[i].data);
        for (int other = 0; other < count; other++)
            if (!strcmp(names[other].data, duplicate.data))
                set_name(&names[other], commands, count, other, width, true);
        i = -1;
    }
    buffer_free(&duplicate);
}
