// Writes compact JSON into a StringBuffer, with commas and closing brackets inserted automatically:
//
//     JsonWriter json = {.buffer = &output};
//     WITH_JSON_OBJECT(&json, NULL) {
//         json_write_int(&json, "games", 100);
//         WITH_JSON_ARRAY(&json, "bots") json_write_string(&json, NULL, name);
//     }
//
// `key` names the member inside an object, and is NULL elsewhere. Keys and strings are written as valid UTF-8 that is
// safe inside an HTML script element.
#pragma once

#include "tools/util/string_buffer.h"

// Initialise with `.buffer` alone. It writes one top-level value, with no newline after it.
typedef struct {
    StringBuffer *buffer;
    bool needs_comma, needs_newline;
} JsonWriter;

// Each runs the next statement or block once, between the brackets. Do not leave the block with break or return.
#define WITH_JSON_OBJECT(writer, key) WITH_JSON_BRACKETS(writer, key, '{', '}', JSON_SCOPE_NAME(__COUNTER__))
#define WITH_JSON_ARRAY(writer, key) WITH_JSON_BRACKETS(writer, key, '[', ']', JSON_SCOPE_NAME(__COUNTER__))

void json_write_null(JsonWriter *writer, const char *key);
void json_write_bool(JsonWriter *writer, const char *key, bool value);
void json_write_int(JsonWriter *writer, const char *key, int64_t value);
void json_write_int_array(JsonWriter *writer, const char *key, const int *values, int count);

// Rounds `value` to `decimals` places, and omits trailing zeros. Writes null if it is not finite.
void json_write_double(JsonWriter *writer, const char *key, double value, int decimals);

// Writes null if `value` is NULL.
void json_write_string(JsonWriter *writer, const char *key, const char *value);

// Writes the contents of `value` as a string, and frees it.
void json_write_buffer(JsonWriter *writer, const char *key, StringBuffer *value);

// Writes printf output verbatim. It must be one valid JSON value, such as a number in a special format.
__attribute__((format(printf, 3, 4))) void json_write_raw(JsonWriter *writer, const char *key, const char *format, ...);

// Puts the next member on a new line.
void json_break_line(JsonWriter *writer);

// The implementation of WITH_JSON_OBJECT and WITH_JSON_ARRAY. The functions return whether the container is open.
#define JSON_SCOPE_NAME(number) JSON_SCOPE_NAME_EXPANDED(number)
#define JSON_SCOPE_NAME_EXPANDED(number) json_is_open_##number
#define WITH_JSON_BRACKETS(writer, key, opening, closing, is_open) \
    for (bool is_open = json_open_container(writer, key, opening); is_open; \
         (is_open) = json_close_container(writer, closing))
bool json_open_container(JsonWriter *writer, const char *key, char bracket);
bool json_close_container(JsonWriter *writer, char bracket);
