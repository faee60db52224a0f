// A bot's command with placeholders such as {depth=5:1:12}: a parameter's name, starting value, minimum and maximum.
#pragma once

#include "tools/bot/config.h"
#include "tools/tune/parameter.h"

typedef struct {
    int begin, end; // byte offsets in the command
    int parameter_index;
} Placeholder;

typedef struct {
    const char *command;
    ParameterSpace space;
    int placeholder_count;
    Placeholder placeholders[MAX_COMMAND_BYTES / 3]; // the shortest is {a}
} Template;

// Borrows `command` and allocates nothing. Exits with an error if a placeholder is malformed. Braces that belong to the
// shell or to another language are not placeholders.
void template_parse(Template *template, const char *command);

// Replaces the contents of `command` with the template's command at `point`. If that is NULL, each
// placeholder becomes `*`, which makes glob patterns of the command's words.
void template_expand(StringBuffer *command, const Template *template, const Point *point);
