// Joins source files into one. Each header stands where it is first included, under a banner with its part's name.
// To fit CodinGame's limit, it omits what only serves separate compilation: prototypes, `extern`, `const` and `inline`,
// and it abbreviates counting loops.
// It keeps each part's opening comment, every comment of the options and the settings, and outside src/game/ those at
// file scope.
#include "tools/util/error.h"
#include "tools/util/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The reserve is for the player's own edits.
enum { CODINGAME_LIMIT = 100000, RESERVED_CHARACTERS = 2000, MAX_SOURCE_MEGABYTES = 1 };

static const char INCLUDE[] = "#include \"", OMITTED[] = "// Not in bot.c.", OPTIONS[] = "src/options.h";

typedef enum { NO_COMMENTS, FILE_SCOPE_COMMENTS, ALL_COMMENTS } CommentLevel;

typedef struct {
    StringBuffer output, included_paths, banner;
    StringBuffer pending_comment; // printed only if the declaration after it is
    StringBuffer extern_declarations; // which become the definitions
    size_t depth; // the indentation of the current statement, in tabs
    bool is_continued; // whether the next line continues that statement
} Amalgam;

static bool starts_with(const char *text, const char *prefix) {
    return !strncmp(text, prefix, strlen(prefix));
}

static void append_blank_line(StringBuffer *output) {
    if (strcmp(output->data + output->length - 2, "\n\n") != 0) buffer_append_string(output, "\n");
}

// If `code` starts with "for (int NAME = 0; NAME < LIMIT; NAME++)", appends that as FOR(NAME, LIMIT), and skips it.
static const char *append_counting_loop(StringBuffer *output, const char *code) {
    char names[3][32], limit[128];
    int length = 0;
    sscanf(code, "for (int %31[a-z_] = 0; %31[a-z_] < %127[^;]; %31[a-z_]++)%n", names[0], names[1], limit, names[2],
           &length);
    if (!length || *limit == '=' || strstr(limit, "&&") || strcmp(names[0], names[1]) != 0 ||
        strcmp(names[0], names[2]) != 0)
        return code;
    buffer_appendf(output, "FOR(%s, %s)", names[0], limit);
    return code + length;
}

// A tab stands for four spaces, and a continuation line gets one more tab. Spaces that only align columns go.
static void append_code(Amalgam *amalgam, const char *line) {
    size_t indent = strspn(line, " ");
    if (!amalgam->is_continued || indent <= 4 * amalgam->depth) amalgam->depth = indent / 4;
    for (size_t i = amalgam->depth + (indent > 4 * amalgam->depth); i; i--)
        buffer_append_string(&amalgam->output, "\t");
    const char *code = line + indent, *end = code + strcspn(code, "\""), *comment = strstr(code, " //");
    if (comment && comment < end) end = comment;
    // gcc warns about the ABI of a vector result unless the function is inlined.
    bool keeps_inline = starts_with(code, "static inline Float32x8") || strstr(code, "always_inline");
    for (code = append_counting_loop(&amalgam->output, code); *code; code++) {
        if (code < end && starts_with(code, "inline ") && !keeps_inline) code += strlen("inline ");
        if (code < end && starts_with(code, "const ")) code += strlen("const ");
        if (code >= end || !starts_with(code, "  ")) buffer_append(&amalgam->output, code, 1);
    }
    buffer_append_string(&amalgam->output, "\n");
    char last = (comment ? comment : code)[-1];
    amalgam->is_continued = *line != '#' && !strchr(";{})", last) && !isalpha((unsigned char)last);
}

// The sources come in an order that defines each function before its use.
static bool is_prototype(const char *line) {
    return isalpha((unsigned char)*line) && strchr(line, '(') && !strpbrk(line, "{=") && !starts_with(line, "static") &&
           !starts_with(line, "typedef") && !starts_with(line, "extern") && line[strlen(line) - 1] == ';';
}

static bool is_redundant(const Amalgam *amalgam, const char *line) {
    if (starts_with(line, "#include <")) return strstr(amalgam->output.data, line);
    return starts_with(line, INCLUDE) || !strcmp(line, "#pragma once") || strstr(line, " ASSERT(") ||
           (isalpha((unsigned char)*line) && strstr(buffer_get_string(&amalgam->extern_declarations), line));
}

// No string in the sources holds two slashes.
static void append_line(Amalgam *amalgam, char *line, CommentLevel level) {
    if (starts_with(line, "//")) {
        if (level >= FILE_SCOPE_COMMENTS) buffer_appendf(&amalgam->pending_comment, "%s\n", line);
        return;
    }
    char *comment = strstr(line, " //");
    if (comment && (level < ALL_COMMENTS || strstr(comment, "NOLINT"))) *comment = 0;
    if (!is_prototype(line)) buffer_append_string(&amalgam->output, buffer_get_string(&amalgam->pending_comment));
    buffer_clear(&amalgam->pending_comment);
    if (!line[strspn(line, " ")]) {
        if (!comment && !amalgam->depth) append_blank_line(&amalgam->output);
    } else if (starts_with(line, "extern ")) {
        buffer_appendf(&amalgam->extern_declarations, "%s\n", line);
        append_code(amalgam, line + strlen("extern "));
    } else if (!is_prototype(line) && !is_redundant(amalgam, line)) {
        append_code(amalgam, line);
    }
}

static void append_file(Amalgam *amalgam, const char *path);

static void append_header(Amalgam *amalgam, const char *name) {
    StringBuffer path = {0};
    buffer_appendf(&path, "%.*s", (int)strcspn(name, "\""), name);
    if (!strstr(buffer_get_string(&amalgam->included_paths), path.data)) {
        buffer_appendf(&amalgam->included_paths, "%s\n", path.data);
        append_file(amalgam, path.data);
    }
    buffer_free(&path);
}

// A source that follows its own header needs no banner.
static void append_banner(Amalgam *amalgam, const char *path) {
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    StringBuffer banner = {0};
    buffer_appendf(&banner, "// === %.*s ===\n", (int)strcspn(name, "."), name);
    append_blank_line(&amalgam->output);
    if (strcmp(banner.data, buffer_get_string(&amalgam->banner)) != 0)
        buffer_append_string(&amalgam->output, banner.data);
    buffer_free(&amalgam->banner);
    amalgam->banner = banner;
}

static void append_file(Amalgam *amalgam, const char *path) {
    StringBuffer source = {0};
    const char *error = read_text_file(&source, path, MAX_SOURCE_MEGABYTES);
    if (error) fail("%s: %s", path, error);
    char *omitted = strstr(source.data, OMITTED); // to the end of the file
    if (omitted) *omitted = 0;
    for (const char *at = source.data; (at = strstr(at, INCLUDE)); at++) append_header(amalgam, at + strlen(INCLUDE));
    if (*source.data) append_banner(amalgam, path);
    CommentLevel level = strstr(path, "src/game/") ? NO_COMMENTS : FILE_SCOPE_COMMENTS;
    if (strstr(path, OPTIONS) || strstr(path, "settings.h")) level = ALL_COMMENTS;
    bool is_opening = true;
    for (char *rest = source.data, *line; (line = strsep(&rest, "\n"));) {
        line[strcspn(line, "\r")] = 0;
        is_opening = is_opening && starts_with(line, "//");
        append_line(amalgam, line, is_opening ? ALL_COMMENTS : level);
    }
    buffer_free(&source);
}

// As CodinGame counts: in UTF-16 units, and with the line ends that Windows may give the file.
static int count_characters(const char *text) {
    int units = 0;
    while (*text) {
        uint32_t character = utf8_decode_next(&text);
        units += character > 0xffff || character == '\n' ? 2 : 1;
    }
    return units;
}

int main(int argc, char **argv) {
    static Amalgam amalgam;
    if (argc < 3) fail("usage: amalgamate OUTPUT SOURCE...");
    buffer_append_string(&amalgam.output,
                         "// Cauldron, a bot for CodinGame's Fall Challenge 2020. Paste this whole file as C.\n"
                         "// `make` generates it from src/, which has more comments. Make lasting changes there.\n"
                         "#define FOR(index, limit) for (int index = 0; index < (limit); index++)\n");
    append_header(&amalgam, OPTIONS);
    for (int i = 2; i < argc; i++) append_file(&amalgam, argv[i]);

    int units = count_characters(amalgam.output.data);
    if (units > CODINGAME_LIMIT - RESERVED_CHARACTERS)
        fail("%s would have %d characters with CRLF line ends; the limit is CodinGame's %d less a reserve of %d",
             argv[1], units, CODINGAME_LIMIT, RESERVED_CHARACTERS);
    write_file_atomically(argv[1], &amalgam.output);
    return EXIT_SUCCESS;
}
