// File name tests, and program lookup on a search path.
#pragma once

#include "tools/util/string_buffer.h"

bool is_regular_file(const char *path);
bool is_executable_file(const char *path);

// Sets `path` to the executable that `name` denotes, and returns whether there is one. A `name` without a slash is
// searched for in `search_path`, a colon-separated list that may be NULL.
bool find_program(StringBuffer *path, const char *name, const char *search_path);

// These return a pointer into `path`. The extension excludes its dot, and is empty if there is none.
const char *get_base_name(const char *path);
const char *get_extension(const char *path);

// Returns whether `path` is named like a source or object file of a compiled language.
bool has_source_extension(const char *path);

// Returns whether `word` is an element of the space-separated `list`.
bool is_listed(const char *word, const char *list);
