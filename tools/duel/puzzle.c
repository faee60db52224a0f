#include "tools/duel/puzzle.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *name;
    int *value, min, max;
    bool is_set;
} PuzzleField;

static char *trim_whitespace(char *text) {
    char *end = text + strlen(text);
    while (end > text && isspace((unsigned char)end[-1])) *--end = '\0';
    return text + strspn(text, " \t");
}

static void parse_line(PuzzleField fields[2], char *line, StringBuffer *error) {
    char *value = line, *name = trim_whitespace(strsep(&value, ":"));
    for (PuzzleField *field = fields; value && field < fields + 2; field++) {
        if (strcasecmp(name, field->name) != 0) continue;
        int64_t number;
        value = trim_whitespace(value);
        if (field->is_set)
            buffer_appendf(error, "'%s' is given twice", field->name);
        else if (parse_int64(value, &number) && number >= field->min && number <= field->max)
            *field->value = (int)number;
        else
            buffer_appendf(error, "'%s' takes an integer from %d to %d, not '%.40s'", field->name, field->min,
                           field->max, value);
        field->is_set = true;
        return;
    }
    buffer_appendf(error, "expected 'Hit Points: N' or 'Damage: N', not '%.40s'", name);
}

bool puzzle_parse(Duel *duel, char *source, StringBuffer *error) {
    PuzzleField fields[2] = {{"Hit Points", &duel->boss_hit_points, 1, MAX_HIT_POINTS, false},
                             {"Damage", &duel->boss_damage, 0, MAX_DAMAGE, false}};
    source += utf8_skip_bom(source) - source;
    for (char *line; !error->length && (line = strsep(&source, "\r\n"));)
        if (*trim_whitespace(line)) parse_line(fields, line, error);
    for (int i = 0; i < 2 && !error->length; i++)
        if (!fields[i].is_set) buffer_appendf(error, "there is no '%s: N' line", fields[i].name);
    return !error->length;
}
