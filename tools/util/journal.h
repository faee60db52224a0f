// An append-only file of lines, locked by one run at a time, from which an interrupted run resumes.
#pragma once

#include "tools/util/string_buffer.h"

typedef struct {
    const char *path;
    FILE *file; // NULL if `path` is NULL
    bool regular, utf16; // only a regular file can be read back
} Journal;

// Opens or creates `path`, locks it, and positions `file` for reading as UTF-8. `path` is borrowed; if it is NULL, the
// journal discards writes. Returns NULL, or a decoding error message. Exits if the file is unwritable or locked.
const char *journal_open(Journal *journal, const char *path);

// Truncates the file to `valid_byte_count`, adds a missing final newline, and converts UTF-16 to UTF-8. Call it after
// all validation, so that a rejected file stays unmodified.
void journal_repair_tail(Journal *journal, long valid_byte_count);

// Appends `lines`. On a write error, rolls back the partial write and exits.
void journal_append(const Journal *journal, const StringBuffer *lines);

void journal_close(Journal *journal);
