#include "tools/util/json.h"

#include "tools/util/error.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    JsonDocument *document;
    char *cursor;
    const char *error;
} Parser;

static bool set_error(Parser *parser, const char *error) {
    parser->error = *parser->cursor ? error : "the JSON is cut off";
    return false;
}

static void skip_space(Parser *parser) {
    while (*parser->cursor == ' ' || *parser->cursor == '\n' || *parser->cursor == '\r' || *parser->cursor == '\t')
        parser->cursor++;
}

static bool consume(Parser *parser, char expected) {
    skip_space(parser);
    bool found = *parser->cursor == expected;
    parser->cursor += found;
    return found;
}

static bool parse_hex_unit(Parser *parser, uint32_t *unit) {
    char digits[5] = "";
    for (int i = 0; i < 4; i++) {
        if (!isxdigit((unsigned char)*parser->cursor)) return set_error(parser, "bad \\u escape in JSON");
        digits[i] = *parser->cursor++;
    }
    *unit = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

// The UTF-8 is never longer than its escape, so decoding in place is safe.
static bool parse_unicode_escape(Parser *parser, char **out) {
    uint32_t code_point = 0, low = 0;
    if (!parse_hex_unit(parser, &code_point)) return false;
    if (code_point >> 10 == 0xd800 >> 10 && !strncmp(parser->cursor, "\\u", 2)) {
        parser->cursor += 2;
        if (!parse_hex_unit(parser, &low)) return false;
        if (low >> 10 == 0xdc00 >> 10)
            code_point = 0x10000 + ((code_point & 0x3ff) << 10 | (low & 0x3ff));
        else
            parser->cursor -= 6;
    }
    if (!code_point || code_point >> 11 == 0xd800 >> 11) code_point = REPLACEMENT_CHARACTER;
    *out += utf8_encode(*out, code_point);
    return true;
}

static bool parse_string(Parser *parser, const char **string) {
    static const char ESCAPES[] = "\"\\/bfnrt", UNESCAPED[] = "\"\\/\b\f\n\r\t";
    if (!consume(parser, '"')) return set_error(parser, "expected a JSON string");
    char *out = parser->cursor;
    *string = out;
    for (;;) {
        size_t literal_length = strcspn(parser->cursor, "\"\\");
        memmove(out, parser->cursor, literal_length);
        out += literal_length;
        parser->cursor += literal_length;
        if (!*parser->cursor) return set_error(parser, "");
        if (*parser->cursor++ == '"') break;
        const char *escape = *parser->cursor ? strchr(ESCAPES, *parser->cursor) : NULL;
        if (!escape && *parser->cursor != 'u') return set_error(parser, "bad escape in JSON");
        parser->cursor++;
        if (escape)
            *out++ = UNESCAPED[escape - ESCAPES];
        else if (!parse_unicode_escape(parser, &out))
            return false;
    }
    *out = '\0';
    return true;
}

static bool parse_digits(Parser *parser) {
    if (!isdigit((unsigned char)*parser->cursor)) return set_error(parser, "bad JSON value");
    while (isdigit((unsigned char)*parser->cursor)) parser->cursor++;
    return true;
}

static bool parse_scalar(Parser *parser, Json *value) {
    static const char *const KEYWORDS[] = {"null", "true", "false"};
    value->text = parser->cursor;
    for (int i = 0; i < 3; i++) {
        if (*parser->cursor != *KEYWORDS[i]) continue;
        value->type = i ? JSON_BOOLEAN : JSON_NULL;
        for (const char *letter = KEYWORDS[i]; *letter; letter++, parser->cursor++)
            if (*parser->cursor != *letter) return set_error(parser, "bad JSON value");
        return true;
    }
    value->type = JSON_NUMBER;
    parser->cursor += *parser->cursor == '-';
    if (!parse_digits(parser)) return false;
    if (*parser->cursor == '.' && (parser->cursor++, !parse_digits(parser))) return false;
    if (*parser->cursor != 'e' && *parser->cursor != 'E') return true;
    parser->cursor += parser->cursor[1] == '+' || parser->cursor[1] == '-' ? 2 : 1;
    return parse_digits(parser);
}

static bool parse_value(Parser *parser, const char *key, int depth) {
    JsonDocument *document = parser->document;
    if (depth > JSON_MAX_DEPTH) return set_error(parser, "JSON nested deeper than the limit of 64");
    if (document->count == document->capacity) {
        document->capacity = 2 * document->capacity + 256;
        document->values = reallocate(document->values, document->capacity * sizeof(Json));
    }
    size_t index = document->count++;
    Json *value = &document->values[index];
    *value = (Json){.key = key, .span = 1, .type = JSON_STRING, .last = true};
    bool object = consume(parser, '{');
    if (!object && !consume(parser, '['))
        return *parser->cursor == '"' ? parse_string(parser, &value->text) : parse_scalar(parser, value);

    value->type = object ? JSON_OBJECT : JSON_ARRAY;
    char closing_bracket = object ? '}' : ']';
    for (bool has_more = !consume(parser, closing_bracket); has_more;) {
        const char *member_key = NULL;
        if (object && !parse_string(parser, &member_key)) return false;
        if (object && !consume(parser, ':')) return set_error(parser, "expected ':' in JSON");
        size_t member = document->count;
        if (!parse_value(parser, member_key, depth + 1)) return false;
        has_more = consume(parser, ',');
        document->values[member].last = !has_more;
        if (!has_more && !consume(parser, closing_bracket))
            return set_error(parser, "expected ',' or a closing bracket in JSON");
    }
    document->values[index].span = (uint32_t)(document->count - index);
    return true;
}

const Json *json_parse(JsonDocument *document, char *source) {
    Parser parser = {document, source + (utf8_skip_bom(source) - source), NULL};
    document->count = 0;
    if (parse_value(&parser, NULL, 1)) {
        skip_space(&parser);
        if (!*parser.cursor) return document->values;
        set_error(&parser, "more text after the JSON");
    }
    snprintf(document->error, sizeof document->error, "%s, at byte %td", parser.error, parser.cursor - source);
    return NULL;
}

void json_free(JsonDocument *document) {
    free(document->values);
    document->values = NULL;
    document->count = document->capacity = 0;
}

const Json *json_get_first(const Json *container) {
    return container && container->span > 1 ? container + 1 : NULL;
}

const Json *json_get_next(const Json *member) {
    return member && !member->last ? member + member->span : NULL;
}

const Json *json_get(const Json *object, const char *key) {
    const Json *member = json_get_first(object);
    while (member && !(member->key && !strcmp(member->key, key))) member = json_get_next(member);
    return member;
}

const Json *json_get_element(const Json *array, int index) {
    const Json *member = array && array->type == JSON_ARRAY ? json_get_first(array) : NULL;
    while (member && index--) member = json_get_next(member);
    return member;
}

const char *json_get_string(const Json *value) {
    return value && value->type == JSON_STRING ? value->text : NULL;
}

// The site writes scores as 23.0, so a fraction of zeros is accepted.
bool json_get_int64(const Json *value, int64_t *number) {
    if (!value || value->type != JSON_NUMBER) return false;
    char *end;
    errno = 0;
    *number = strtoll(value->text, &end, 10);
    if (*end == '.') end += 1 + strspn(end + 1, "0");
    if (!isalnum((unsigned char)*end)) return !errno;
    double real = strtod(value->text, NULL); // exponent notation is accepted only where a double is exact
    *number = fabs(real) < 1e9 ? (int64_t)real : 0;
    return (double)*number == real;
}

bool json_get_int(const Json *value, int low, int high, int *number) {
    int64_t value64;
    if (!json_get_int64(value, &value64) || value64 < low || value64 > high) return false;
    *number = (int)value64;
    return true;
}
