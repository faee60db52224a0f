// Streams a JSON Lines file, one object at a time. Accepts a byte order mark, CRLF, blank lines, and objects that a
// formatter has spread over several lines. For UTF-16, call reopen_as_utf8 first; journal_open does.
#pragma once

#include "tools/util/json.h"

enum { MAX_JSON_RECORD_BYTES = 128 << 10 };

// Set the first three fields, and zero the rest.
typedef struct {
    FILE *file; // borrowed
    // Returns whether `text`, an unclosed last line, could be the start of a record that this program writes. If so,
    // it is an interrupted write and is skipped. Otherwise, or if this is NULL, it is a syntax error.
    bool (*is_record_prefix)(const char *text, const void *context);
    const void *context;

    long line_number; // where the last record or error starts, from 1
    long valid_byte_count; // at the end of the file: its size without a truncated last line, for journal_repair_tail
    bool is_truncated; // an interrupted write was skipped
    const char *error; // NULL, or why reading stopped; valid until the reader goes out of scope

    long newline_count;
    char *record;
    JsonDocument document;
} JsonLinesReader;

// Returns the next record, valid until the next call. Returns NULL at the end of the file, or with `error` set.
const Json *json_lines_read_next(JsonLinesReader *reader);

// Frees the buffers. The file stays open, and the result fields stay valid.
void json_lines_free(JsonLinesReader *reader);
