// File reading, atomic writing and directory listing. The void functions exit with EXIT_ERROR on failure.
#pragma once

#include "tools/util/string_buffer.h"

// Replaces `contents` with the file, or stdin for "-", converting UTF-16 to UTF-8. Returns NULL, or an error message.
const char *read_text_file(StringBuffer *contents, const char *path, size_t max_megabytes);

// If the unread `*file` is UTF-16, closes it and sets `*file` to a temporary UTF-8 copy. Returns NULL, or an error
// message.
const char *reopen_as_utf8(FILE **file);

// Writes a temporary file and renames it to `path`, so that a failure leaves the old file intact.
void write_file_atomically(const char *path, const StringBuffer *contents);

// Fails if `path` is a non-empty regular file without `signature` in its first 255 bytes. A NULL `signature` matches no
// file. `hint` ends the error message.
void check_overwrite_allowed(const char *path, const char *signature, const char *hint);

// Fails if write_file_atomically could not create `path`. Call it before long work.
void check_writable(const char *path);

bool file_exists(const char *path);

// Creates `path` unless it exists. Fails unless the result is a writable directory.
void create_directory(const char *path);

// Like strcmp, but compares runs of digits by value: "game-9" sorts before "game-10".
int compare_naturally(const char *a, const char *b);

// Zero-initialise. The list owns its strings.
typedef struct {
    char **paths;
    int count;
} PathList;

// Adds `path`, or for a directory each non-hidden file below it that ends in one of the NULL-terminated `suffixes`, in
// natural order. Returns the number of paths added.
int path_list_add(PathList *list, const char *path, const char *const *suffixes);
void path_list_free(PathList *list);
