#include "tools/bot/fingerprint.h"

#include "src/basics.h"
#include "tools/bot/lookup.h"

#include <fcntl.h>
#include <string.h>
#include <time.h>

#ifdef __APPLE__
#define st_atim st_atimespec
#define st_ctim st_ctimespec
#define st_mtim st_mtimespec
#endif

enum {
    MAX_LISTED_INPUTS = 12,
    FILE_CLOCK_LAG_NS = 10000000,
    REWRITE_CHECK_COUNT = 4,
    REWRITE_CHECK_INTERVAL_NS = 50000000
};

// Results files store these hashes, so the method must not change. An empty file leaves `hash` as it is.
static uint64_t hash_file(uint64_t hash, const char *path, off_t size) {
    FILE *file = size ? fopen(path, "rb") : NULL;
    if (!file) return hash;
    uint64_t words[1024];
    for (size_t byte_count; (byte_count = fread(words, 1, sizeof words, file));) {
        memset((char *)words + byte_count, 0, sizeof words - byte_count);
        for (size_t i = 0; i * sizeof *words < byte_count; i++) hash = hash_add(hash + 1, words[i]);
    }
    fclose(file);
    return hash;
}

static InputFile read_file_state(InputFile file) {
    file.checked_at = time(NULL);
    if (stat(file.path, &file.status)) file.status = (struct stat){0};
    file.hash = hash_file(0, file.path, file.status.st_size);
    return file;
}

static double get_interval_ns(struct timespec start, struct timespec end) {
    return (double)(end.tv_sec - start.tv_sec) * 1e9 + (double)(end.tv_nsec - start.tv_nsec);
}

void fingerprint_begin(Fingerprint *fingerprint, const BotCommand *command) {
    BotInputs *inputs = &fingerprint->inputs;
    clock_gettime(CLOCK_REALTIME, &fingerprint->begun_at);
    *inputs = find_bot_inputs(command, NULL, NULL);
    for (InputFile *file = inputs->files; file < inputs->files + inputs->file_count; file++) {
        if (file->is_code) continue;
        *file = read_file_state(*file);
        // Most file systems record a read only if the access time is older than the modification time.
        utimensat(AT_FDCWD, file->path, (struct timespec[]){{file->status.st_mtime - 1, 0}, {0, UTIME_OMIT}}, 0);
        stat(file->path, &file->status);
    }
}

static bool has_log_name(const char *path) {
    char name[256], *rest = name;
    snprintf(name, sizeof name, "%s", get_base_name(path));
    for (char *word; (word = strsep(&rest, "._- 0123456789"));)
        if (is_listed(word, "log logs debug trace crash dump error errors stderr")) return true;
    return false;
}

// An output is a file that the game created or changed, or that it did not read and either overwrote or named like a
// log. So `touch`, `chmod` and saving a loaded file do not make one. `context` is the Fingerprint from before the game.
static bool is_output(const void *context, const char *path, const struct stat *status) {
    const Fingerprint *fingerprint = context;
    const BotInputs *before = &fingerprint->inputs;
    for (const InputFile *file = before->files; file < before->files + before->file_count; file++) {
        bool is_same_inode = file->status.st_dev == status->st_dev && file->status.st_ino == status->st_ino;
        if (!is_same_inode && strcmp(file->path, path) != 0) continue;
        if (file->is_code) return false;
        if (file->status.st_size != status->st_size) return true;
        bool was_written = get_interval_ns(file->status.st_mtim, status->st_mtim) != 0;
        bool was_read = get_interval_ns(file->status.st_atim, status->st_atim) != 0;
        return (!was_read && (was_written || has_log_name(path))) || hash_file(0, path, status->st_size) != file->hash;
    }
    return get_interval_ns(fingerprint->begun_at, status->st_ctim) > -FILE_CLOCK_LAG_NS;
}

void fingerprint_finish(Fingerprint *fingerprint, const BotCommand *command) {
    BotInputs inputs = find_bot_inputs(command, is_output, fingerprint);
    uint64_t hash = 0;
    for (InputFile *file = inputs.files; file < inputs.files + inputs.file_count; file++) {
        *file = read_file_state(*file);
        hash = hash ? hash_file(hash, file->path, file->status.st_size) : file->hash;
    }
    for (int i = 0; i < inputs.variable_count; i++) { // a sum, since the environment has no fixed order
        uint64_t variable_hash = 0;
        for (const char *byte = inputs.variables[i]; *byte; byte++)
            variable_hash = hash_add(variable_hash, (uint8_t)*byte);
        hash += variable_hash;
    }
    fingerprint_free(fingerprint);
    *fingerprint = (Fingerprint){.hash = hash, .inputs = inputs};
}

bool fingerprint_has_data_files(const Fingerprint *fingerprint) {
    for (int i = 0; i < fingerprint->inputs.file_count; i++)
        if (!fingerprint->inputs.files[i].is_code && fingerprint->inputs.files[i].status.st_size) return true;
    return false;
}

// Timestamps can be as coarse as a second, so they prove nothing about a file that was read in the second of a change.
static bool may_have_changed(const InputFile *file) {
    const struct stat *before = &file->status;
    struct stat now;
    return stat(file->path, &now) || before->st_ctime == file->checked_at || now.st_ctime != before->st_ctime ||
           now.st_mtime != before->st_mtime || now.st_size != before->st_size || now.st_ino != before->st_ino;
}

// A wrapper in another game may be partway through writing the same contents, so a difference must persist.
static bool has_changed(InputFile *file) {
    for (int i = 0; i < REWRITE_CHECK_COUNT; i++) {
        if (i) nanosleep(&(struct timespec){.tv_nsec = REWRITE_CHECK_INTERVAL_NS}, NULL);
        InputFile current = read_file_state(*file);
        if (current.hash != file->hash) continue;
        *file = current;
        return false;
    }
    return true;
}

// An empty file is not watched: it is a log that nothing has been written to yet.
const char *fingerprint_find_changed_file(const Fingerprint *fingerprint, bool ignores_data_files) {
    const BotInputs *inputs = &fingerprint->inputs;
    for (InputFile *file = inputs->files; file < inputs->files + inputs->file_count; file++)
        if (file->hash && (file->is_code || !ignores_data_files) && may_have_changed(file) && has_changed(file))
            return file->path;
    return NULL;
}

void fingerprint_format_inputs(StringBuffer *text, const Fingerprint *fingerprint) {
    const BotInputs *inputs = &fingerprint->inputs;
    int file_count = min(inputs->file_count, MAX_LISTED_INPUTS);
    for (int i = 0; i < file_count; i++) buffer_appendf(text, "%s%s", i ? ", " : "", inputs->files[i].path);
    if (inputs->file_count > file_count) buffer_appendf(text, ", %d more files", inputs->file_count - file_count);
    for (int i = 0; i < inputs->variable_count; i++)
        buffer_appendf(text, "%s$%.*s", i || file_count ? ", " : "", (int)strcspn(inputs->variables[i], "="),
                       inputs->variables[i]);
}

void fingerprint_free(Fingerprint *fingerprint) {
    bot_inputs_free(&fingerprint->inputs);
}
