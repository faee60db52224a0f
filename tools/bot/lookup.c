#include "tools/bot/lookup.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_regular_file(const char *path) {
    struct stat status;
    return !stat(path, &status) && S_ISREG(status.st_mode);
}

bool is_executable_file(const char *path) {
    return is_regular_file(path) && !access(path, X_OK);
}

bool find_program(StringBuffer *path, const char *name, const char *search_path) {
    buffer_set(path, name);
    if (strchr(name, '/')) return is_executable_file(name);
    for (const char *entry = search_path; entry;) {
        int length = (int)strcspn(entry, ":");
        buffer_clear(path);
        buffer_appendf(path, "%.*s/%s", length ? length : 1, length ? entry : ".", name);
        if (is_executable_file(path->data)) return true;
        entry = entry[length] ? entry + length + 1 : NULL;
    }
    return false;
}

const char *get_base_name(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

const char *get_extension(const char *path) {
    return strchr(get_base_name(path), '.') ? strrchr(path, '.') + 1 : path + strlen(path);
}

bool has_source_extension(const char *path) {
    return is_listed(get_extension(path), "c cc cpp cxx h hpp inc o s S rs go zig d nim hs ml pas swift");
}

bool is_listed(const char *word, const char *list) {
    size_t length = strlen(word);
    for (const char *element = list; *element; element += strspn(element, " ")) {
        if (strcspn(element, " ") == length && !strncmp(element, word, length)) return true;
        element += strcspn(element, " ");
    }
    return false;
}
