#include "tools/util/files.h"

#include "tools/util/error.h"

#include <dirent.h>
#include <errno.h>
#include <iconv.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

// The bytes of UTF-16's byte order mark never occur in UTF-8.
static bool is_utf16_bom_byte(int byte) {
    return byte == 0xff || byte == 0xfe;
}

static bool decode_utf16(StringBuffer *buffer) {
    size_t input_remaining = buffer->length, capacity = 2 * input_remaining + 1, output_remaining = capacity - 1;
    char *decoded = allocate(capacity), *in = buffer->data, *out = decoded;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) fail("cannot decode UTF-16: %s", strerror(errno));
    bool is_valid = iconv(converter, &in, &input_remaining, &out, &output_remaining) != (size_t)-1 ||
                    errno == EINVAL; // EINVAL: truncated
    iconv_close(converter);
    buffer_free(buffer);
    *buffer = (StringBuffer){decoded, (size_t)(out - decoded), capacity};
    return is_valid;
}

static const char *read_stream(StringBuffer *contents, FILE *file, size_t max_megabytes) {
    static const char ENCODING_ERROR[] = "not text in UTF-8, or in UTF-16 with a byte order mark";
    static _Thread_local char size_error[64];
    char chunk[1 << 16];
    buffer_clear(contents);
    buffer_append(contents, "", 0);
    for (size_t byte_count; (byte_count = fread(chunk, 1, sizeof chunk, file));) {
        buffer_append(contents, chunk, byte_count);
        if (!is_utf16_bom_byte((unsigned char)*contents->data) && memchr(chunk, 0, byte_count)) return ENCODING_ERROR;
        if (contents->length <= max_megabytes << 20) continue;
        snprintf(size_error, sizeof size_error, "larger than the limit of %zu MB", max_megabytes);
        return size_error;
    }
    if (ferror(file)) return strerror(errno);
    if (!is_utf16_bom_byte((unsigned char)*contents->data)) return NULL;
    return decode_utf16(contents) && strlen(contents->data) == contents->length ? NULL : ENCODING_ERROR;
}

const char *read_text_file(StringBuffer *contents, const char *path, size_t max_megabytes) {
    FILE *file = strcmp(path, "-") ? fopen(path, "rb") : stdin;
    if (!file) return strerror(errno);
    const char *error = read_stream(contents, file, max_megabytes);
    if (file != stdin) fclose(file);
    return error;
}

const char *reopen_as_utf8(FILE **file) {
    enum { MAX_UTF16_MEGABYTES = 1024 };
    if (!is_utf16_bom_byte(ungetc(getc(*file), *file))) return NULL;
    StringBuffer contents = {0};
    const char *error = read_stream(&contents, *file, MAX_UTF16_MEGABYTES);
    FILE *copy = error ? NULL : tmpfile();
    if (copy) {
        fclose(*file);
        *file = copy;
    }
    if (!error && (!copy || fputs(contents.data, copy) == EOF || fseek(copy, 0, SEEK_SET))) error = strerror(errno);
    buffer_free(&contents);
    return error;
}

// Devices and pipes, such as /dev/stdout, are written in place: a rename would replace them.
static bool is_special_file(const char *path) {
    struct stat status;
    return !stat(path, &status) && !S_ISREG(status.st_mode);
}

static bool is_directory(const char *path) {
    struct stat status;
    return !stat(path, &status) && S_ISDIR(status.st_mode);
}

void write_file_atomically(const char *path, const StringBuffer *contents) {
    bool in_place = is_special_file(path);
    char *resolved = in_place ? NULL : realpath(path, NULL); // writes through a symbolic link
    const char *target = resolved ? resolved : path;
    StringBuffer temp_path = {0};
    buffer_appendf(&temp_path, in_place ? "%s" : "%s.%d.part", target, getpid());
    FILE *file = fopen(temp_path.data, "wb");
    if (!file) fail("cannot write %s: %s", path, strerror(errno));
    bool written = fwrite(buffer_get_string(contents), 1, contents->length, file) == contents->length;
    if (fclose(file) || !written || (!in_place && rename(temp_path.data, target))) {
        int saved_errno = errno;
        if (!in_place) unlink(temp_path.data);
        fail("cannot write %s: %s", path, strerror(saved_errno));
    }
    buffer_free(&temp_path);
    free(resolved);
}

void check_overwrite_allowed(const char *path, const char *signature, const char *hint) {
    char start[256] = "";
    FILE *file = is_special_file(path) ? NULL : fopen(path, "rb");
    if (!file) return;
    size_t byte_count = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    if (byte_count && !(signature && strstr(start, signature))) fail("%s already exists; %s", path, hint);
}

void check_writable(const char *path) {
    StringBuffer copy = {0};
    buffer_append_string(&copy, path);
    if (is_directory(path)) fail("cannot write %s: it is a directory", path);
    if (access(is_special_file(path) ? path : dirname(copy.data), W_OK))
        fail("cannot write %s: %s", path, strerror(errno));
    buffer_free(&copy);
}

bool file_exists(const char *path) {
    return !access(path, F_OK);
}

void create_directory(const char *path) {
    if (mkdir(path, 0777) && errno != EEXIST) fail("cannot create the directory %s: %s", path, strerror(errno));
    if (!is_directory(path)) fail("%s is not a directory", path);
    if (access(path, W_OK)) fail("cannot write in %s: %s", path, strerror(errno));
}

int compare_naturally(const char *a, const char *b) {
    for (;; a++, b++) {
        size_t digits_a = strspn(a, "0123456789"), digits_b = strspn(b, "0123456789");
        if (digits_a && digits_b && digits_a != digits_b) return digits_a < digits_b ? -1 : 1;
        if (*a != *b || !*a) return (unsigned char)*a - (unsigned char)*b;
    }
}

static int compare_entries(const struct dirent **a, const struct dirent **b) {
    return compare_naturally((*a)->d_name, (*b)->d_name);
}

static void add_path(PathList *list, const char *path) {
    list->paths = reallocate(list->paths, ((size_t)list->count + 1) * sizeof *list->paths);
    list->paths[list->count++] = check_allocation(strdup(path));
}

static bool has_suffix(const char *name, const char *const *suffixes) {
    const char *dot = strrchr(name, '.');
    for (; dot && *suffixes; suffixes++)
        if (!strcasecmp(dot, *suffixes)) return true;
    return false;
}

// Symbolic links to directories are not followed, because they can form a cycle.
static void add_directory(PathList *list, const char *directory, const char *const *suffixes) {
    struct dirent **entries;
    int count = scandir(directory, &entries, NULL, compare_entries);
    if (count < 0) fail("cannot read the directory %s: %s", directory, strerror(errno));
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        StringBuffer path = {0};
        buffer_appendf(&path, "%s%s%s", directory, directory[strlen(directory) - 1] == '/' ? "" : "/", name);
        struct stat status;
        if (*name != '.' && !lstat(path.data, &status)) {
            if (S_ISDIR(status.st_mode))
                add_directory(list, path.data, suffixes);
            else if (has_suffix(name, suffixes) && !is_special_file(path.data))
                add_path(list, path.data);
        }
        buffer_free(&path);
        free(entries[i]);
    }
    free(entries);
}

int path_list_add(PathList *list, const char *path, const char *const *suffixes) {
    int initial_count = list->count;
    if (strcmp(path, "-") != 0 && is_directory(path))
        add_directory(list, path, suffixes);
    else
        add_path(list, path);
    return list->count - initial_count;
}

void path_list_free(PathList *list) {
    for (int i = 0; i < list->count; i++) free(list->paths[i]);
    free(list->paths);
    *list = (PathList){0};
}
