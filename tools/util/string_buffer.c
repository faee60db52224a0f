#include "tools/util/string_buffer.h"

#include "tools/util/memory.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void reserve_capacity(StringBuffer *buffer, size_t extra_bytes) {
    if (buffer->length + extra_bytes < buffer->capacity) return;
    buffer->capacity = 2 * (buffer->length + extra_bytes) + 16;
    buffer->data = reallocate(buffer->data, buffer->capacity);
}

void buffer_append(StringBuffer *buffer, const char *bytes, size_t length) {
    reserve_capacity(buffer, length);
    if (length) memcpy(buffer->data + buffer->length, bytes, length);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
}

void buffer_append_string(StringBuffer *buffer, const char *string) {
    buffer_append(buffer, string, strlen(string));
}

size_t utf8_encode(char *bytes, uint32_t code_point) {
    static const uint32_t LEAD_BYTES[] = {0, 0xc0, 0xe0, 0xf0};
    int continuation_count = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    bytes[0] = (char)(LEAD_BYTES[continuation_count] | code_point >> 6 * continuation_count);
    for (int i = 1; i <= continuation_count; i++)
        bytes[i] = (char)(0x80 | (code_point >> 6 * (continuation_count - i) & 0x3f));
    return (size_t)continuation_count + 1;
}

void buffer_append_code_point(StringBuffer *buffer, uint32_t code_point) {
    char bytes[4];
    buffer_append(buffer, bytes, utf8_encode(bytes, code_point));
}

// The referee writes thousands of numbers a game, and printf would dominate its run time.
void buffer_append_int(StringBuffer *buffer, int number, char separator) {
    char digits[12], *start = digits + sizeof digits;
    *--start = separator;
    for (unsigned magnitude = number < 0 ? -(unsigned)number : (unsigned)number;; magnitude /= 10) {
        *--start = (char)('0' + magnitude % 10);
        if (magnitude < 10) break;
    }
    if (number < 0) *--start = '-';
    reserve_capacity(buffer, sizeof digits);
    while (start < digits + sizeof digits) buffer->data[buffer->length++] = *start++;
    buffer->data[buffer->length] = '\0';
}

void buffer_set(StringBuffer *buffer, const char *string) {
    buffer_clear(buffer);
    if (string) buffer_append_string(buffer, string);
}

void buffer_vappendf(StringBuffer *buffer, const char *format, va_list arguments) {
    for (size_t length = 64;;) {
        reserve_capacity(buffer, length);
        va_list copy;
        va_copy(copy, arguments);
        length = (size_t)vsnprintf(buffer->data + buffer->length, buffer->capacity - buffer->length, format, copy);
        va_end(copy);
        if (buffer->length + length < buffer->capacity) {
            buffer->length += length;
            return;
        }
    }
}

void buffer_appendf(StringBuffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vappendf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_clear(StringBuffer *buffer) {
    buffer->length = 0;
    if (buffer->data) buffer->data[0] = '\0';
}

void buffer_free(StringBuffer *buffer) {
    free(buffer->data);
    *buffer = (StringBuffer){0};
}

const char *buffer_get_string(const StringBuffer *buffer) {
    return buffer->data ? buffer->data : "";
}

uint32_t utf8_decode_next(const char **cursor) {
    static const uint32_t MIN_CODE_POINTS[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4) return REPLACEMENT_CHARACTER;
    int continuation_count = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code_point = bytes[0] & (0x3fU >> continuation_count);
    for (int i = 1; i <= continuation_count; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return REPLACEMENT_CHARACTER;
        code_point = code_point << 6 | (bytes[i] & 0x3fU);
    }
    bool is_surrogate = code_point >= 0xd800 && code_point < 0xe000;
    if (code_point < MIN_CODE_POINTS[continuation_count] || code_point > 0x10ffff || is_surrogate)
        return REPLACEMENT_CHARACTER;
    *cursor += continuation_count;
    return code_point;
}

void buffer_append_sanitized(StringBuffer *buffer, const char *string) {
    enum { CONTROL_PICTURES = 0x2400 };
    while (*string) {
        uint32_t code_point = utf8_decode_next(&string);
        bool is_bidi_control =
            (code_point >= 0x202a && code_point <= 0x202e) || (code_point >= 0x2066 && code_point <= 0x2069);
        if (code_point == '\t') code_point = ' ';
        if (code_point < ' ') code_point += CONTROL_PICTURES;
        if ((code_point >= 0x7f && code_point < 0xa0) || is_bidi_control) code_point = REPLACEMENT_CHARACTER;
        buffer_append_code_point(buffer, code_point);
    }
}

void print_sanitized(FILE *file, const char *string) {
    StringBuffer sanitized = {0};
    buffer_append_sanitized(&sanitized, string);
    fputs(buffer_get_string(&sanitized), file);
    buffer_free(&sanitized);
}

bool parse_int64(const char *string, int64_t *value) {
    char *end;
    errno = 0;
    *value = strtoll(string, &end, 10);
    return end != string && !*end && !errno && !isspace((unsigned char)*string);
}

const char *utf8_skip_bom(const char *string) {
    return strncmp(string, "\xef\xbb\xbf", 3) ? string : string + 3;
}

char *utf8_copy_valid(const char *string) {
    StringBuffer copy = {0};
    buffer_append(&copy, "", 0);
    while (*string) buffer_append_code_point(&copy, utf8_decode_next(&string));
    return copy.data;
}

void buffer_append_sanitized_lines(StringBuffer *buffer, const char *prefix, const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        char *line = strndup(lines, length - (length && lines[length - 1] == '\r'));
        buffer_append_string(buffer, prefix);
        buffer_append_sanitized(buffer, line);
        buffer_append_string(buffer, "\n");
        free(line);
        lines += length + (lines[length] == '\n');
    }
}
