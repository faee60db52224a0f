#include "tools/tune/template.h"

#include "tools/util/error.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { FIELD_START, FIELD_LOW, FIELD_HIGH, FIELD_COUNT };

// A double must represent every integer in the range, and tell adjacent grid values apart.
static const double MAX_MAGNITUDE = 1e15, MIN_RELATIVE_WIDTH = 1e-12;

// The text between two braces, or the word after an unclosed one.
typedef struct {
    const char *body;
    int length;
    bool is_closed;
} BraceGroup;

typedef struct {
    char name[MAX_PARAMETER_NAME_LENGTH + 1];
    double fields[FIELD_COUNT];
    bool is_integer;
} Definition;

static BraceGroup read_brace_group(const char *opening_brace) {
    BraceGroup group = {opening_brace + 1, (int)strcspn(opening_brace + 1, "{}"), false};
    group.is_closed = group.body[group.length] == '}';
    if (!group.is_closed) group.length = (int)strcspn(group.body, "{ \t\n'\"");
    return group;
}

static int count_characters(BraceGroup group, const char *characters) {
    int count = 0;
    for (int i = 0; i < group.length; i++) count += strchr(characters, group.body[i]) != NULL;
    return count;
}

static int get_name_length(const char *text) {
    if (!isalpha((unsigned char)*text) && *text != '_') return 0;
    int length = 1;
    while (isalnum((unsigned char)text[length]) || (text[length] && strchr("_-.", text[length]))) length++;
    return length;
}

// Quoted braces may hold code, such as awk's {n=1} and {n=a?1:2}. Unquoted ones that start with NAME= cannot.
static bool is_definition(BraceGroup group, bool is_quoted) {
    int name_length = get_name_length(group.body);
    int colon_count = count_characters(group, ":"), comma_count = count_characters(group, ",");
    if (name_length && group.body[name_length] == '=') {
        const char *value = group.body + name_length + 1;
        bool is_numeric = value + strspn(value, "+-0123456789., ") == group.body + group.length;
        if (!is_quoted || (is_numeric && comma_count)) return true;
    }
    int equals_count = count_characters(group, "=");
    bool has_code = count_characters(group, "?;$\"'([<>|&%/") || (comma_count && !equals_count);
    return !has_code && colon_count && colon_count + equals_count >= 2;
}

__attribute__((noreturn, format(printf, 2, 3))) static void fail_placeholder(BraceGroup group, const char *format,
                                                                             ...) {
    char reason[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    fail("placeholder {%.*s %s; expected {NAME=START:LOW:HIGH}, such as {depth=5:1:12}", group.length + group.is_closed,
         group.body, reason);
}

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t");
}

static void parse_fields(Definition *definition, BraceGroup group, const char *cursor) {
    definition->is_integer = true;
    for (int i = 0; i < FIELD_COUNT; i++, cursor++) {
        char *end;
        cursor = skip_spaces(cursor);
        definition->fields[i] = strtod(cursor, &end) + 0.0; // adding 0 turns -0 into 0
        bool is_decimal = end > cursor && end == cursor + strspn(cursor, "+-0123456789.eE");
        definition->is_integer &= end == cursor + strspn(cursor, "+-0123456789");
        cursor = skip_spaces(end);
        if (!is_decimal || *cursor != (i == FIELD_HIGH ? '}' : ':'))
            fail_placeholder(group, "does not have three numbers separated by colons");
        if (fabs(definition->fields[i]) > MAX_MAGNITUDE)
            fail_placeholder(group, "has a number whose magnitude is over the limit of %g", MAX_MAGNITUDE);
    }
}

static Definition parse_definition(BraceGroup group) {
    Definition definition = {0};
    if (!group.is_closed) fail_placeholder(group, "has no closing brace");
    const char *name = skip_spaces(group.body);
    int length = get_name_length(name);
    const char *equals = skip_spaces(name + length);
    if (!length || *equals != '=') fail_placeholder(group, "does not start with an ASCII name and '='");
    if (length > MAX_PARAMETER_NAME_LENGTH)
        fail_placeholder(group, "has a name of %d characters, over the limit of %d", length, MAX_PARAMETER_NAME_LENGTH);
    memcpy(definition.name, name, (size_t)length);
    parse_fields(&definition, group, equals + 1);
    double start = definition.fields[FIELD_START], low = definition.fields[FIELD_LOW],
           high = definition.fields[FIELD_HIGH], min_width = MIN_RELATIVE_WIDTH * fmax(fabs(low), 1);
    if (low >= high) fail_placeholder(group, "has LOW %g, which is not below HIGH %g", low, high);
    if (start < low || start > high) fail_placeholder(group, "has START %g, outside %g to %g", start, low, high);
    if (!definition.is_integer && high - low < min_width)
        fail_placeholder(group, "has a range narrower than the limit of %g", min_width);
    return definition;
}

// Returns the index of the parameter with this name, or space->count.
static int find_parameter(const ParameterSpace *space, const char *name, size_t length) {
    int i = 0;
    while (i < space->count &&
           (strlen(space->parameters[i].name) != length || memcmp(space->parameters[i].name, name, length) != 0))
        i++;
    return i;
}

// Returns the parameter's index. A definition may be repeated, but not changed.
static int define_parameter(ParameterSpace *space, BraceGroup group) {
    Definition definition = parse_definition(group);
    double start = definition.fields[FIELD_START], low = definition.fields[FIELD_LOW],
           high = definition.fields[FIELD_HIGH];
    int index = find_parameter(space, definition.name, strlen(definition.name));
    if (index == MAX_PARAMETERS) fail("the command has more parameters than the limit of %d", MAX_PARAMETERS);
    Parameter *parameter = &space->parameters[index];
    if (index == space->count) {
        parameter_init(parameter, definition.name, start, low, high, definition.is_integer);
        space->count++;
    }
    if (parameter->values[parameter->start_index] != start || parameter->values[0] != low ||
        parameter->values[parameter->grid_size - 1] != high || parameter->is_integer != definition.is_integer)
        fail("two different placeholders are named %s; rename one, or write {%s} to repeat the first", parameter->name,
             parameter->name);
    return index;
}

// Adds a placeholder if the braces hold a definition or the name of a defined parameter.
static void parse_braces(Template *template, const char *opening_brace, bool is_quoted) {
    BraceGroup group = read_brace_group(opening_brace);
    int index = find_parameter(&template->space, group.body, (size_t)group.length);
    if (is_definition(group, is_quoted))
        index = define_parameter(&template->space, group);
    else if (!group.is_closed || index == template->space.count)
        return;
    int begin = (int)(opening_brace - template->command);
    template->placeholders[template->placeholder_count++] = (Placeholder){begin, begin + group.length + 2, index};
}

// Returns the end of the command or, in a substitution, the parenthesis that closes it. Quoting restarts in a $(...).
static const char *scan_command(Template *template, const char *cursor, bool in_substitution) {
    char quote = '\0';
    for (; *cursor && !(in_substitution && !quote && *cursor == ')'); cursor += *cursor != '\0') {
        char next = cursor[1];
        if ((*cursor == '$' && next == '{') || (*cursor == '\\' && next && (quote != '\'' || next == '{')))
            cursor++;
        else if (*cursor == '$' && next == '(' && quote != '\'')
            cursor = scan_command(template, cursor + 2, true);
        else if (*cursor == '{')
            parse_braces(template, cursor, quote);
        else if (quote ? *cursor == quote : *cursor == '\'' || *cursor == '"')
            quote = (char)(quote ? '\0' : *cursor);
    }
    return cursor;
}

void template_parse(Template *template, const char *command) {
    if (strlen(command) > MAX_COMMAND_BYTES)
        fail("the bot's command has %zu bytes, over the limit of %d", strlen(command), MAX_COMMAND_BYTES);
    template->command = command;
    template->space.count = 0;
    for (int pass = 0; pass < 2; pass++) { // {depth} may precede {depth=5:1:12}
        template->placeholder_count = 0;
        scan_command(template, command, false);
    }
}

void template_expand(StringBuffer *command, const Template *template, const Point *point) {
    int offset = 0;
    buffer_clear(command);
    for (int i = 0; i < template->placeholder_count; i++) {
        const Placeholder *placeholder = &template->placeholders[i];
        int index = placeholder->parameter_index;
        buffer_append(command, template->command + offset, (size_t)(placeholder->begin - offset));
        if (point)
            parameter_format_value(command, &template->space.parameters[index], point->grid_indices[index]);
        else
            buffer_append_string(command, "*");
        offset = placeholder->end;
    }
    buffer_append_string(command, template->command + offset);
}
