#include "tools/util/json_writer.h"

#include <inttypes.h>
#include <math.h>

static void append_quoted(StringBuffer *buffer, const char *string) {
    buffer_append_string(buffer, "\"");
    while (*string) {
        uint32_t code_point = utf8_decode_next(&string);
        if (code_point == '"' || code_point == '\\')
            buffer_appendf(buffer, "\\%c", (char)code_point);
        else if (code_point == '\n')
            buffer_append_string(buffer, "\\n");
        else if (code_point < ' ' || code_point == '<' || (code_point >= 0x7f && code_point < 0xa0))
            buffer_appendf(buffer, "\\u%04x", code_point);
        else
            buffer_append_code_point(buffer, code_point);
    }
    buffer_append_string(buffer, "\"");
}

// Writes the separator and the key. Returns the buffer, for the value.
static StringBuffer *begin_value(JsonWriter *writer, const char *key) {
    StringBuffer *buffer = writer->buffer;
    if (writer->needs_comma) buffer_append_string(buffer, ",");
    if (writer->needs_newline) buffer_append_string(buffer, "\n");
    *writer = (JsonWriter){.buffer = buffer, .needs_comma = true};
    if (key) {
        append_quoted(buffer, key);
        buffer_append_string(buffer, ":");
    }
    return buffer;
}

bool json_open_container(JsonWriter *writer, const char *key, char bracket) {
    buffer_append(begin_value(writer, key), &bracket, 1);
    writer->needs_comma = false;
    return true;
}

bool json_close_container(JsonWriter *writer, char bracket) {
    buffer_append(writer->buffer, &bracket, 1);
    writer->needs_comma = true;
    return false;
}

void json_break_line(JsonWriter *writer) {
    writer->needs_newline = true;
}

void json_write_raw(JsonWriter *writer, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vappendf(begin_value(writer, key), format, arguments);
    va_end(arguments);
}

void json_write_null(JsonWriter *writer, const char *key) {
    buffer_append_string(begin_value(writer, key), "null");
}

void json_write_bool(JsonWriter *writer, const char *key, bool value) {
    buffer_append_string(begin_value(writer, key), value ? "true" : "false");
}

void json_write_int(JsonWriter *writer, const char *key, int64_t value) {
    json_write_raw(writer, key, "%" PRId64, value);
}

void json_write_int_array(JsonWriter *writer, const char *key, const int *values, int count) {
    WITH_JSON_ARRAY(writer, key) {
        for (int i = 0; i < count; i++) json_write_int(writer, NULL, values[i]);
    }
}

void json_write_double(JsonWriter *writer, const char *key, double value, int decimals) {
    double scale = pow(10, decimals), rounded = round(value * scale) / scale + 0.0; // adding 0.0 turns -0 into 0
    if (isfinite(rounded))
        json_write_raw(writer, key, "%.15g", rounded);
    else
        json_write_null(writer, key);
}

void json_write_string(JsonWriter *writer, const char *key, const char *value) {
    if (value)
        append_quoted(begin_value(writer, key), value);
    else
        json_write_null(writer, key);
}

void json_write_buffer(JsonWriter *writer, const char *key, StringBuffer *value) {
    json_write_string(writer, key, buffer_get_string(value));
    buffer_free(value);
}
