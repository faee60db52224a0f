#include "tools/game/command.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char WHITESPACE[] = " \t\v\f";

static bool is_word_end(const char *text) {
    return !*text || strchr(WHITESPACE, *text);
}

// Consumes whitespace and a word of digits. On overflow, `*number` is some value above INT32_MAX.
static bool parse_number(const char **text, int64_t *number) {
    const char *start = *text + strspn(*text, WHITESPACE), *end = start;
    int64_t value = 0;
    for (; isdigit((unsigned char)*end); end++) value = value > INT32_MAX ? value : 10 * value + (*end - '0');
    if (end == start || !is_word_end(end)) return false;
    *text = end;
    *number = value;
    return true;
}

// CodinGame's pattern for a message stops at Unicode's other line breaks.
static bool has_line_break(const char *message) {
    return strstr(message, "\xc2\x85") || strstr(message, "\xe2\x80\xa8") || strstr(message, "\xe2\x80\xa9");
}

const char *command_parse(Command *command, const char *line, int league) {
    static const struct {
        const char *word;
        int min_league;
    } VERBS[] = {
        [WAIT] = {"WAIT", 1}, [REST] = {"REST", 2}, [CAST] = {"CAST", 2}, [BREW] = {"BREW", 1}, [LEARN] = {"LEARN", 3}};
    *command = (Command){WAIT, 0, 1, ""};
    for (Verb verb = WAIT; verb <= LEARN; verb++) {
        size_t length = strlen(VERBS[verb].word);
        if (strncasecmp(line, VERBS[verb].word, length) != 0 || !is_word_end(line + length)) continue;
        const char *rest = line + length;
        int64_t id = 0, times = 1;
        if (verb >= CAST && !parse_number(&rest, &id)) return "the command needs an id";
        if (verb == CAST) parse_number(&rest, &times);
        if (id > INT32_MAX || times > INT32_MAX) return "a number is above 2147483647";
        if (has_line_break(rest)) return "the message has a line break in it";
        if (league < VERBS[verb].min_league) return "this league lacks the command";
        *command = (Command){verb, (int)id, (int)times, rest + strspn(rest, WHITESPACE)};
        return NULL;
    }
    return "not a command";
}

void command_format_message(StringBuffer *buffer, const char *message) {
    enum { MAX_UNITS = 48, TRUNCATED_UNITS = 46 };
    const char *end = message, *truncated_end = message;
    int unit_count = 0;
    while (*end) {
        unit_count += utf8_decode_next(&end) > 0xffff ? 2 : 1;
        if (unit_count <= TRUNCATED_UNITS) truncated_end = end;
    }
    buffer_append(buffer, message, (size_t)((unit_count > MAX_UNITS ? truncated_end : end) - message));
    if (unit_count > MAX_UNITS) buffer_append_string(buffer, "...");
}
