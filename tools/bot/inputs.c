#include "tools/bot/inputs.h"

#include "src/basics.h"
#include "tools/bot/bundled.h"
#include "tools/bot/lookup.h"
#include "tools/bot/mentions.h"
#include "tools/util/memory.h"

#include <ctype.h>
#include <dirent.h>
#include <glob.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc and musl declare it

enum { HEADER_BYTES = 256, MAX_TEXT_BYTES = 1 << 20, MAX_FILES = 500, MAX_DIRECTORIES = 50, MIN_SUBSTRING_BYTES = 4 };

// A larger binary is a language runtime. A larger directory without code is too slow to search once per pattern.
enum { MAX_BINARY_BYTES = 12 << 20, MAX_SEARCHED_ENTRIES = 200 };

// A module is named without its extension.
static const char MODULE_EXTENSIONS[] = "py pyc js mjs cjs ts rb lua pl pm php class jar dll so dylib R jl";
static const char MODULE_PATH_VARIABLES[] = "PYTHONPATH CLASSPATH NODE_PATH RUBYLIB PERL5LIB";
static const char OUTPUT_EXTENSIONS[] = "log err html part";
static const char SESSION_VARIABLES[] =
    "_ COLUMNS HOME HOSTNAME LANG LINES LOGNAME OLDPWD PATH PWD SHELL SHLVL TERM TMPDIR USER";
static const char SYSTEM_DIRECTORIES[] =
    "/bin /etc /lib /lib64 /proc /sbin /sys /System /usr/bin /usr/include /usr/lib /usr/lib64 /usr/sbin /usr/share";
static const char *const OPAQUE_COMMANDS[] = {"cargo run", "docker ", "dotnet run", "go run .", "gradle", "make run",
                                              "mvn ",      "npm ",    "podman ",    "ssh ",     NULL};

typedef struct {
    char *path, *real_path; // both end in a slash
    bool is_named; // by a word, and not yet counted as a whole
    bool has_code; // it holds a counted code file, or is the working directory
    int applied_pattern_count;
} Directory;

typedef struct {
    BotInputs inputs;
    Mentions mentions, program_names; // only the latter are searched for on PATH
    Directory *directories;
    int directory_count;
    int own_file_count, tool_count; // a tool is a binary or a shim found on PATH
    OutputFilter *is_output;
    const void *context;
} Scan;

// The result is the caller's to free.
static char *concatenate(const char *first, const char *second) {
    StringBuffer result = {0};
    buffer_appendf(&result, "%s%s", first, second);
    return result.data;
}

static bool has_prefix(const char *string, const char *prefix) {
    return !strncmp(string, prefix, strlen(prefix));
}

static bool is_over_limit(const Scan *scan) {
    return scan->inputs.file_count >= MAX_FILES || scan->directory_count >= MAX_DIRECTORIES;
}

static bool is_system_path(const char *path) {
    char *parent = concatenate(path, "");
    while (!is_listed(parent, SYSTEM_DIRECTORIES) && strchr(parent, '/')) *strrchr(parent, '/') = '\0';
    bool is_system = !strcmp(path, "/") || is_listed(parent, SYSTEM_DIRECTORIES);
    free(parent);
    return is_system;
}

static void add_directory(Scan *scan, const char *path, bool is_named, bool has_code) {
    char *resolved = realpath(path, NULL);
    if (resolved && (!scan->directory_count || !is_system_path(resolved))) {
        Directory *entry = scan->directories, *end = entry + scan->directory_count;
        char *real_path = concatenate(resolved, "/");
        while (entry < end && strcmp(entry->real_path, real_path) != 0) entry++;
        if (entry < end) {
            entry->has_code |= has_code;
            free(real_path);
        } else {
            bool is_shared = !strchr(resolved + 1, '/'); // such as /tmp
            scan->directories = reallocate(scan->directories, (size_t)(scan->directory_count + 1) * sizeof *entry);
            scan->directories[scan->directory_count++] = (Directory){concatenate(path, *get_base_name(path) ? "/" : ""),
                                                                     real_path, is_named && !is_shared, has_code, 0};
        }
    }
    free(resolved);
}

// Blanks the file names after `>` and `>>`.
static void erase_redirection_targets(char *text) {
    for (char *arrow = text; *arrow && (arrow = strchr(arrow + 1, '>'));) {
        char *target = arrow + 1 + strspn(arrow + 1, " \t\"'");
        size_t length = strcspn(target, " \t\r\n;&|()<>\"'`$");
        char *name = check_allocation(strndup(target, length));
        if (strchr(" \t>&12", arrow[-1]) && !getenv(name)) memset(target, ' ', length);
        free(name);
    }
}

static void check_opaque_commands(Scan *scan, const char *text) {
    for (const char *const *command = OPAQUE_COMMANDS; *command; command++)
        if (strstr(text, *command)) scan->inputs.unverified_reason = "it runs a tool that locates the code itself";
}

static void add_shell_text(Scan *scan, char *text, const char *directory) {
    erase_redirection_targets(text);
    mentions_add_text(&scan->mentions, text, strlen(text), directory);
    mentions_add_text(&scan->program_names, text, strlen(text), directory);
}

// A module can start a program only through a string literal, so the word "bot" in its comments is not one.
static void add_quoted_program_names(Scan *scan, const char *text) {
    while ((text = strpbrk(text, "\"'`"))) {
        text++;
        mentions_add_text(&scan->program_names, text, strcspn(text, "\"'` \n/"), ".");
    }
}

// A file of size 0 is not opened, since reading one of the kernel's may block.
static void read_prefix(StringBuffer *contents, const InputFile *file, size_t max_bytes) {
    FILE *stream = file->status.st_size ? fopen(file->path, "rb") : NULL;
    char chunk[HEADER_BYTES];
    buffer_set(contents, "");
    for (size_t count; stream && contents->length < max_bytes && (count = fread(chunk, 1, sizeof chunk, stream));)
        buffer_append(contents, chunk, count);
    if (stream) fclose(stream);
}

// Adds the directory of a counted file, and the names that the file mentions.
static void scan_file(Scan *scan, InputFile file, const char *real_path, bool is_binary) {
    const char *extension = get_extension(file.path);
    StringBuffer contents = {0}, directory = {0};
    for (int i = 0; i < 2; i++) {
        const char *path = i ? real_path : file.path;
        buffer_clear(&directory);
        buffer_append(&directory, path, (size_t)max((int)(get_base_name(path) - path) - 1, 0));
        if (!directory.length) buffer_set(&directory, ".");
        add_directory(scan, directory.data, false, file.is_code);
    }
    read_prefix(&contents, &file, is_binary ? MAX_BINARY_BYTES : MAX_TEXT_BYTES);
    bool is_text = strlen(contents.data) == contents.length;
    if (is_binary) {
        if (file.status.st_size <= MAX_BINARY_BYTES)
            mentions_add_binary(&scan->mentions, contents.data, contents.length);
    } else if (is_listed(extension, MODULE_EXTENSIONS) && (is_text || is_listed(extension, "class pyc"))) {
        add_quoted_program_names(scan, contents.data);
        // These are loaded without being named.
        buffer_append_string(&contents,
                             is_listed(extension, "js mjs cjs ts") ? "\nindex json .env" : "\n__init__ __main__ .env");
        mentions_add_text(&scan->mentions, contents.data, contents.length, directory.data);
    } else if (is_text) {
        if (file.is_code || !strcmp(extension, "sh")) check_opaque_commands(scan, contents.data);
        add_shell_text(scan, contents.data, directory.data);
    }
    buffer_free(&contents);
    buffer_free(&directory);
}

static bool is_same_file(const struct stat *first, const struct stat *second) {
    return first->st_dev == second->st_dev && first->st_ino == second->st_ino;
}

static bool is_candidate(const Scan *scan, const char *path, const struct stat *status) {
    for (int i = 0; i < scan->inputs.file_count; i++)
        if (is_same_file(&scan->inputs.files[i].status, status)) return false;
    struct stat stream;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (!fstat(descriptor, &stream) && is_same_file(&stream, status)) return false;
    return !is_listed(get_extension(path), OUTPUT_EXTENSIONS) && !strstr(path, "__pycache__");
}

// Recognizes results files, tuning state and replays.
static bool is_cauldron_output(const char *header) {
    return *utf8_skip_bom(header) == '{' && (strstr(header, "\"first_seed\"") || strstr(header, "\"cauldron"));
}

static bool is_native_binary(const char *header) {
    return has_prefix(header, "\177ELF") || has_prefix(header, "\xcf\xfa\xed\xfe");
}

// An unnamed file counts only with its directory, and is not scanned unless it is code: prose would name everything.
typedef enum { IS_PROGRAM = 1, IS_ON_PATH = 2, IS_UNNAMED = 4 } FileOrigin;

static void add_file(Scan *scan, const char *path, unsigned origin) {
    InputFile file = {0};
    if (stat(path, &file.status) || !S_ISREG(file.status.st_mode)) return;
    if (!(origin & IS_PROGRAM) && !is_candidate(scan, path, &file.status)) return;
    char *real_path = realpath(path, NULL);
    bool is_system = !real_path || is_system_path(real_path) || is_system_path(path); // as /proc/self/exe is
    StringBuffer header = {0};
    while (has_prefix(path, "./") && path[2] != '/') path += 2;
    file.path = concatenate(path, "");
    // An output is not read, since its access time shows the other bots' filters that no bot reads it.
    bool is_output = !is_system && scan->is_output && scan->is_output(scan->context, path, &file.status);
    read_prefix(&header, &file, is_system || (is_output && !is_executable_file(path)) ? 0 : HEADER_BYTES);
    bool is_binary = is_native_binary(header.data);
    file.is_code = is_binary || has_prefix(header.data, "#!") || is_listed(get_extension(path), MODULE_EXTENSIONS);
    if (!(origin & IS_PROGRAM) && (is_system || (is_output && !file.is_code) || is_cauldron_output(header.data))) {
        free(file.path);
    } else {
        BotInputs *inputs = &scan->inputs;
        file.is_code |= origin & IS_PROGRAM;
        inputs->files = reallocate(inputs->files, (size_t)(inputs->file_count + 1) * sizeof file);
        inputs->files[inputs->file_count++] = file;
        bool is_tool = is_system || ((origin & IS_ON_PATH) && (is_binary || strstr(path, "/shims/")));
        scan->own_file_count += !is_tool || is_bundled_bot(path);
        scan->tool_count += is_tool && !is_system;
        bool is_installed = is_system || strstr(path, "/shims/") || is_bundled_bot(path);
        if (!is_installed && (file.is_code || !(origin & IS_UNNAMED)) && !is_over_limit(scan))
            scan_file(scan, file, real_path, is_binary);
    }
    buffer_free(&header);
    free(real_path);
}

static void add_path(Scan *scan, const char *path) {
    struct stat status;
    if (!stat(path, &status) && S_ISDIR(status.st_mode)) add_directory(scan, path, true, false);
    add_file(scan, path, 0);
}

// Matches with the extension of an output are the outputs of earlier games.
static void add_matches(Scan *scan, const char *directory, const char *pattern, unsigned origin) {
    StringBuffer escaped = {0}, output_extensions = {0};
    for (; *pattern != '/' && *directory; directory++)
        buffer_appendf(&escaped, strchr("*?[\\", *directory) ? "\\%c" : "%c", *directory);
    buffer_append_string(&escaped, pattern);
    glob_t matches = {0};
    size_t count = glob(escaped.data, 0, NULL, &matches) ? 0 : matches.gl_pathc;
    struct stat status;
    for (size_t i = 0; scan->is_output && i < count; i++)
        if (!stat(matches.gl_pathv[i], &status) && S_ISREG(status.st_mode) &&
            scan->is_output(scan->context, matches.gl_pathv[i], &status))
            buffer_appendf(&output_extensions, "/%s/", get_extension(matches.gl_pathv[i]));
    for (size_t i = 0; i < count && !is_over_limit(scan); i++) {
        buffer_clear(&escaped);
        buffer_appendf(&escaped, "/%s/", get_extension(matches.gl_pathv[i]));
        if (!strstr(buffer_get_string(&output_extensions), escaped.data)) add_file(scan, matches.gl_pathv[i], origin);
    }
    globfree(&matches);
    buffer_free(&escaped);
    buffer_free(&output_extensions);
}

static void match_entry(Scan *scan, const char *directory, const char *name) {
    const Mentions *mentions = &scan->mentions;
    const char *extension = get_extension(name);
    char *path = concatenate(directory, name);
    size_t stem_length = strcspn(name + 1, ".") + 1, prefix_length = strcspn(name, "0123456789");
    bool is_module = is_listed(extension, MODULE_EXTENSIONS);
    bool has_extension_word = *extension && mentions_has_word(mentions, extension, strlen(extension));
    if (mentions_has_word(mentions, name, strlen(name)) ||
        ((is_module || has_extension_word) && mentions_has_word(mentions, name, stem_length))) {
        add_path(scan, path);
    } else if (!is_module && has_extension_word && prefix_length > 1 && prefix_length < stem_length &&
               mentions_has_word(mentions, name, prefix_length)) { // "net" + n + ".txt"
        StringBuffer pattern = {0};
        buffer_appendf(&pattern, "%.*s[0-9]*.%s", (int)prefix_length, name, extension);
        add_matches(scan, directory, pattern.data, 0);
        buffer_free(&pattern);
    } else if (!has_source_extension(name) && mentions_has_string(mentions, name, *extension) &&
               (*extension || !is_executable_file(path))) { // a binary's symbols name its sources, and often other bots
        add_file(scan, path, 0);
    }
    free(path);
}

static void match_directory(Scan *scan, int index) {
    const char *directory = scan->directories[index].path;
    struct dirent **entries;
    int count = scandir(directory, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (!is_listed(entries[i]->d_name, ". ..")) match_entry(scan, directory, entries[i]->d_name);
        free(entries[i]);
    }
    if (count >= 0) free(entries);
    bool skips_wildcards = count > MAX_SEARCHED_ENTRIES && !scan->directories[index].has_code;
    while (scan->directories[index].applied_pattern_count < scan->mentions.pattern_count) {
        PathPattern pattern = scan->mentions.patterns[scan->directories[index].applied_pattern_count++];
        if ((*pattern.text == '/' && index) || (pattern.has_wildcard && skips_wildcards)) continue;
        char *path = concatenate(*pattern.text == '/' ? "" : directory, pattern.text);
        if (pattern.has_wildcard)
            add_matches(scan, directory, pattern.text, 0);
        else if (pattern.may_be_directory)
            add_path(scan, path);
        else
            add_file(scan, path, 0);
        free(path);
    }
}

static void match_programs(Scan *scan) {
    char *search_path = concatenate(getenv("PATH") ? getenv("PATH") : "", ""), *rest = search_path;
    StringBuffer path = {0};
    for (char *directory; (directory = strsep(&rest, ":"));) {
        struct dirent **entries;
        int count = is_listed(directory, SYSTEM_DIRECTORIES) ? -1 : scandir(directory, &entries, NULL, alphasort);
        for (int i = 0; i < count; i++) {
            const char *name = entries[i]->d_name;
            if (mentions_has_word(&scan->program_names, name, strlen(name)) &&
                find_program(&path, name, getenv("PATH")))
                add_file(scan, path.data, IS_ON_PATH);
            free(entries[i]);
        }
        if (count >= 0) free(entries);
    }
    buffer_free(&path);
    free(search_path);
}

// A word that ends in an underscore, such as BOT_, is a prefix of variable names.
static bool is_variable_mentioned(const Mentions *mentions, const char *name) {
    size_t length = strlen(name);
    for (size_t i = 1; i < length; i++)
        if (name[i] == '_' && mentions_has_word(mentions, name, i + 1)) return true;
    return mentions_has_word(mentions, name, length) ||
           mentions_has_string(mentions, name, length >= MIN_SUBSTRING_BYTES);
}

static void match_variable(Scan *scan, const char *entry) {
    BotInputs *inputs = &scan->inputs;
    for (int i = 0; i < inputs->variable_count; i++)
        if (inputs->variables[i] == entry) return;
    char *copy = concatenate(entry, ""), *value = copy, *name = strsep(&value, "=");
    if (value && is_listed(name, MODULE_PATH_VARIABLES)) {
        for (char *directory; (directory = strsep(&value, ":"));) add_directory(scan, directory, false, false);
    } else if (value && !strcmp(name, "HOME") && mentions_has_word(&scan->mentions, name, strlen(name))) {
        add_directory(scan, value, false, false);
    } else if (value && !is_listed(name, SESSION_VARIABLES) && is_variable_mentioned(&scan->mentions, name)) {
        inputs->variables = reallocate(inputs->variables, (size_t)(inputs->variable_count + 1) * sizeof entry);
        inputs->variables[inputs->variable_count++] = entry;
        add_shell_text(scan, value, ".");
    }
    free(copy);
}

// A named directory that holds none of the bot's code is taken for data or a package, and counts two levels deep.
static void add_whole_directories(Scan *scan) {
    for (int i = 0; i < scan->directory_count; i++) {
        Directory directory = scan->directories[i];
        scan->directories[i].is_named = false;
        for (const Directory *other = scan->directories; other < scan->directories + scan->directory_count; other++)
            directory.has_code |= other->has_code && has_prefix(other->real_path, directory.real_path);
        if (!directory.is_named || directory.has_code) continue;
        add_matches(scan, directory.path, "*", IS_UNNAMED);
        add_matches(scan, directory.path, "*/*", IS_UNNAMED);
    }
}

static int count_findings(const Scan *scan) {
    return scan->inputs.file_count + scan->inputs.variable_count + scan->directory_count;
}

// In `python3 -m bot` or `java Player`, an operand selects the code.
static bool has_operand(const char *command) {
    for (; *command; command++)
        if (*command == ' ' && isalpha((unsigned char)command[1])) return true;
    return false;
}

// The program's own name is not a word, or ./mine would count mine.py.
static void add_command(Scan *scan, const BotCommand *command) {
    StringBuffer text = {0};
    char *const *argv = command->argv;
    if (argv) {
        bool is_on_path = find_program(&text, get_base_name(*argv), getenv("PATH")) && !strcmp(text.data, *argv);
        add_file(scan, *argv, IS_PROGRAM | (is_on_path ? IS_ON_PATH : 0));
    }
    buffer_set(&text, argv ? "" : command->text);
    while (argv && *++argv) buffer_appendf(&text, "\n%s", *argv);
    if (command->file_patterns) buffer_appendf(&text, "\n%s", command->file_patterns);
    check_opaque_commands(scan, command->text);
    add_shell_text(scan, text.data, ".");
    buffer_free(&text);
}

BotInputs find_bot_inputs(const BotCommand *command, OutputFilter *is_output, const void *context) {
    Scan scan = {.is_output = is_output, .context = context};
    add_directory(&scan, ".", false, true);
    add_command(&scan, command);
    for (int previous_count = 0; previous_count < count_findings(&scan) && !is_over_limit(&scan);) {
        previous_count = count_findings(&scan);
        for (char **entry = environ; *entry; entry++) match_variable(&scan, *entry);
        for (int i = 0; i < scan.directory_count && !is_over_limit(&scan); i++) match_directory(&scan, i);
        match_programs(&scan);
        if (previous_count == count_findings(&scan)) add_whole_directories(&scan);
    }
    if (!scan.own_file_count && (!scan.tool_count || has_operand(command->text)))
        scan.inputs.unverified_reason = "its command names none of its own files";
    if (is_over_limit(&scan)) scan.inputs.unverified_reason = "it reaches the limit of 500 files or 50 directories";
    for (int i = 0; i < scan.directory_count; i++) {
        free(scan.directories[i].path);
        free(scan.directories[i].real_path);
    }
    free(scan.directories);
    mentions_free(&scan.mentions);
    mentions_free(&scan.program_names);
    return scan.inputs;
}

void bot_inputs_free(BotInputs *inputs) {
    for (int i = 0; i < inputs->file_count; i++) free(inputs->files[i].path);
    free(inputs->files);
    free(inputs->variables);
    *inputs = (BotInputs){0};
}
