// A growable string, UTF-8 helpers, and sanitizing of untrusted text for terminals.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

// Zero-initialise, and release with buffer_free. `data` is NULL until the first append, then always NUL-terminated.
typedef struct {
    char *data;
    size_t length, capacity;
} StringBuffer;

void buffer_append(StringBuffer *buffer, const char *bytes, size_t length);
void buffer_append_string(StringBuffer *buffer, const char *string);
void buffer_append_code_point(StringBuffer *buffer, uint32_t code_point);

// Appends `number` in decimal and then `separator`, faster than buffer_appendf.
void buffer_append_int(StringBuffer *buffer, int number, char separator);

__attribute__((format(printf, 2, 3))) void buffer_appendf(StringBuffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_vappendf(StringBuffer *buffer, const char *format, va_list arguments);

// Replaces the contents with a copy of `string`. NULL clears the buffer.
void buffer_set(StringBuffer *buffer, const char *string);

// Sets the length to 0, and keeps the capacity.
void buffer_clear(StringBuffer *buffer);

// Frees the contents, and leaves the buffer ready for reuse.
void buffer_free(StringBuffer *buffer);

// Returns the contents, or "" if `data` is NULL. Valid until the buffer changes.
const char *buffer_get_string(const StringBuffer *buffer);

// These replace control characters, bidirectional overrides and invalid UTF-8 with visible placeholders.
void buffer_append_sanitized(StringBuffer *buffer, const char *string);
void print_sanitized(FILE *file, const char *string);

// Appends `prefix`, the sanitized line and a newline for each line of `lines`.
void buffer_append_sanitized_lines(StringBuffer *buffer, const char *prefix, const char *lines);

// Writes 1 to 4 bytes, with no terminator, and returns the byte count.
size_t utf8_encode(char *bytes, uint32_t code_point);

// Decodes the code point at `*cursor` and advances the cursor. An invalid byte yields REPLACEMENT_CHARACTER.
uint32_t utf8_decode_next(const char **cursor);

// Returns `string` without a leading byte order mark.
const char *utf8_skip_bom(const char *string);

// Returns a copy with each invalid byte replaced by REPLACEMENT_CHARACTER. The caller frees it.
char *utf8_copy_valid(const char *string);

// Returns false unless all of `string` is a decimal integer that fits in `*value`.
bool parse_int64(const char *string, int64_t *value);
