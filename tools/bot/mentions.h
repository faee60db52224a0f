// The names that a bot's command and files mention. Text is split on punctuation, whatever its language.
#pragma once

#include "tools/util/string_buffer.h"

// A mentioned path. With `has_wildcard` it is a glob pattern, in which `*` also replaces $N, {n} and %d.
typedef struct {
    char *text;
    bool has_wildcard, may_be_directory;
} PathPattern;

// Zero-initialize; mentions_free releases it.
typedef struct {
    uint64_t *word_hashes; // an open-addressing set, in which 0 is an empty slot
    size_t word_count, capacity;
    PathPattern *patterns;
    int pattern_count;
    StringBuffer binary_strings; // one per line
} Mentions;

// Adds the words and paths of `text`. A path that exists in `directory` or in the working directory is not split
// further, so that "old/bot" does not mention "bot".
void mentions_add_text(Mentions *mentions, const char *text, size_t length, const char *directory);

// Adds the string constants of a native binary.
void mentions_add_binary(Mentions *mentions, const char *bytes, size_t length);

// Returns whether the first `length` bytes of `word` are a word of some text.
bool mentions_has_word(const Mentions *mentions, const char *word, size_t length);

// Returns whether `string` is a string constant of some binary or, with `may_be_substring`, part of one.
bool mentions_has_string(const Mentions *mentions, const char *string, bool may_be_substring);

void mentions_free(Mentions *mentions);
