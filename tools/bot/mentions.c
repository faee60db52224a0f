#include "tools/bot/mentions.h"

#include "src/basics.h"
#include "tools/bot/lookup.h"
#include "tools/util/files.h"
#include "tools/util/memory.h"

#include <ctype.h>

enum { MAX_WORD_BYTES = 1024, INITIAL_CAPACITY = 1024, MIN_STRING_BYTES = 5, MIN_PATTERN_LITERALS = 3 };

// Text is split by each set in turn, and the pieces of every stage are words.
static const char *const DELIMITERS[] = {"\n", "\"'`", " \t", ";&|()<>=,:[]@#!\\", "/", "${}%*?~+^", "-", ".", NULL};

static uint64_t hash_word(const char *word, size_t length) {
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++) hash = hash_add(hash + 1, (uint8_t)word[i]);
    return hash ? hash : 1;
}

static uint64_t *find_slot(const Mentions *mentions, uint64_t hash) {
    size_t index = hash % mentions->capacity;
    while (mentions->word_hashes[index] && mentions->word_hashes[index] != hash)
        index = (index + 1) % mentions->capacity;
    return &mentions->word_hashes[index];
}

// Returns whether `word` is new.
static bool insert_word(Mentions *mentions, const char *word) {
    if (2 * mentions->word_count >= mentions->capacity) {
        Mentions old = *mentions;
        mentions->capacity = 2 * old.capacity + INITIAL_CAPACITY;
        mentions->word_hashes = allocate(mentions->capacity * sizeof(uint64_t));
        for (size_t i = 0; i < old.capacity; i++) *find_slot(mentions, old.word_hashes[i]) = old.word_hashes[i];
        free(old.word_hashes);
    }
    uint64_t hash = hash_word(word, strlen(word)), *slot = find_slot(mentions, hash);
    if (*slot) return false;
    *slot = hash;
    mentions->word_count++;
    return true;
}

bool mentions_has_word(const Mentions *mentions, const char *word, size_t length) {
    return mentions->capacity && *find_slot(mentions, hash_word(word, length));
}

static void add_pattern(Mentions *mentions, const char *text, bool has_wildcard, bool may_be_directory) {
    mentions->patterns = reallocate(mentions->patterns, (size_t)(mentions->pattern_count + 1) * sizeof(PathPattern));
    mentions->patterns[mentions->pattern_count++] =
        (PathPattern){check_allocation(strdup(text)), has_wildcard, may_be_directory};
}

// Returns the length of the $NAME, ${...}, {...} or %d at the start of `text`, or 0.
static size_t get_placeholder_length(const char *text) {
    size_t length = *text == '$';
    if (text[length] == '{' && strchr(text, '}')) return (size_t)(strchr(text, '}') + 1 - text);
    if (*text == '%') length = 1 + strspn(text + 1, "0123456789l");
    if (*text == '%') return isalpha((unsigned char)text[length]) ? length + 1 : 0;
    while (length && (isalnum((unsigned char)text[length]) || text[length] == '_')) length++;
    return length;
}

// Adds `word` as a glob pattern if it has a wildcard or a placeholder, and enough literal text to be selective.
static void add_wildcard_pattern(Mentions *mentions, const char *word) {
    // A variable directory is searched anyway, through the variable's value.
    if (get_placeholder_length(word) && word[get_placeholder_length(word)] == '/')
        word += get_placeholder_length(word) + 1;
    StringBuffer pattern = {0};
    int literal_count = 0;
    for (size_t length; *word; word += length ? length : 1) {
        length = get_placeholder_length(word);
        buffer_append(&pattern, length ? "*" : word, 1);
        literal_count += !length && (isalnum((unsigned char)*word) || *word == '.');
    }
    if (literal_count >= MIN_PATTERN_LITERALS && strpbrk(pattern.data, "*?") &&
        !strpbrk(pattern.data, "\"'`;&|()<>=,!"))
        add_pattern(mentions, pattern.data, true, false);
    buffer_free(&pattern);
}

// Returns whether `word` is an existing path.
static bool add_word(Mentions *mentions, const char *word, const char *directory) {
    if (!*word || strlen(word) > MAX_WORD_BYTES) return false;
    bool is_new = insert_word(mentions, word), has_slash = strchr(word, '/');
    bool is_number = !word[strspn(word, "0123456789+-.,e ")] && strpbrk(word, "0123456789");
    if (is_number || (!strpbrk(word, "./$") && word[strlen(word) - 1] != '*')) return false;
    StringBuffer path = {0}, nearby_path = {0};
    bool is_in_home = !strncmp(word, "~/", 2) && getenv("HOME");
    buffer_appendf(&path, "%s%s", is_in_home ? getenv("HOME") : "", word + is_in_home);
    buffer_appendf(&nearby_path, "%s/%s", *path.data == '/' ? "" : directory, path.data);
    bool exists = file_exists(path.data) || file_exists(nearby_path.data);
    if (!word[strspn(word, "./")]) { // as a pattern, ".." would be applied to its own result, up to the root
        if (strstr(word, "..") && exists) add_pattern(mentions, nearby_path.data, false, true);
    } else if (is_new && exists && has_slash) {
        add_pattern(mentions, path.data, false, true);
    } else if (is_new && !exists && !strpbrk(word, " \t")) {
        add_wildcard_pattern(mentions, path.data);
    }
    if (!exists && has_slash && !strpbrk(word, " \t")) { // its file name may lack the extension
        *strrchr(path.data, '/') = '\0';
        if (strchr(path.data, '/')) add_word(mentions, path.data, directory);
    }
    buffer_free(&path);
    buffer_free(&nearby_path);
    return exists;
}

static void split_words(Mentions *mentions, char *text, const char *const *delimiters, const char *directory) {
    if (add_word(mentions, text, directory)) return;
    if (*text == '-') // a flag may be joined to its value, as in -wFILE
        for (const char *flag = text + 1; isalpha((unsigned char)*flag); flag++)
            add_word(mentions, flag + 1, directory);
    while (*delimiters && !strpbrk(text, *delimiters)) delimiters++;
    for (char *piece; *delimiters && (piece = strsep(&text, *delimiters));)
        split_words(mentions, piece, delimiters + 1, directory);
}

void mentions_add_text(Mentions *mentions, const char *text, size_t length, const char *directory) {
    char *copy = memcpy(allocate(length + 1), text, length);
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)copy[i] < ' ' && copy[i] != '\t') copy[i] = '\n';
    split_words(mentions, copy + (utf8_skip_bom(copy) - copy), DELIMITERS, directory);
    free(copy);
}

static void add_binary_path(Mentions *mentions, const char *string) {
    for (const char *cursor = string; *cursor; cursor++)
        if (!isalnum((unsigned char)*cursor) && !strchr("_-./%", *cursor)) return;
    if (strchr(string, '%') && strpbrk(string, "./"))
        add_wildcard_pattern(mentions, string);
    else if (strchr(string, '/') && !has_source_extension(string))
        add_pattern(mentions, string, false, false);
}

// Rust and Go do not terminate their strings, so any long run of printable bytes is kept.
void mentions_add_binary(Mentions *mentions, const char *bytes, size_t length) {
    StringBuffer *strings = &mentions->binary_strings;
    for (size_t start = 0, end = 0; end < length; start = ++end) {
        while (end < length && isprint((unsigned char)bytes[end])) end++;
        bool is_terminated = end < length && !bytes[end], is_long = end - start >= MIN_STRING_BYTES;
        if (end == start || !(is_long || (is_terminated && start && !bytes[start - 1]))) continue;
        buffer_appendf(strings, "\n%.*s", (int)(end - start), bytes + start);
        if (is_terminated && is_long) add_binary_path(mentions, bytes + start);
    }
    buffer_append_string(strings, "\n");
}

bool mentions_has_string(const Mentions *mentions, const char *string, bool may_be_substring) {
    StringBuffer needle = {0};
    buffer_appendf(&needle, may_be_substring ? "%s" : "\n%s\n", string);
    const char *match = strstr(buffer_get_string(&mentions->binary_strings), needle.data);
    while (match && may_be_substring && match[-1] == '_')
        match = strstr(match + 1, needle.data); // as in LD_LIBRARY_PATH
    buffer_free(&needle);
    return match;
}

void mentions_free(Mentions *mentions) {
    for (int i = 0; i < mentions->pattern_count; i++) free(mentions->patterns[i].text);
    free(mentions->patterns);
    free(mentions->word_hashes);
    buffer_free(&mentions->binary_strings);
}
