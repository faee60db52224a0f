#include "tools/bot/bundled.h"

#include "tools/bot/lookup.h"

#include <stdlib.h>
#include <string.h>

static const char *invocation = "cauldron";
static char *install_directory;

void bundled_init(const char *program_path) {
    if (program_path) invocation = program_path;
}

void prepend_bundled_bots_to_path(void) {
    if (install_directory) return;
    StringBuffer path = {0};
    const char *search_path = getenv("PATH");
    if (find_program(&path, invocation, search_path)) install_directory = realpath(path.data, NULL);
    if (install_directory) {
        *strrchr(install_directory, '/') = '\0';
        buffer_clear(&path);
        buffer_appendf(&path, "%s/sparring:%s:%s", install_directory, install_directory,
                       search_path ? search_path : "/usr/bin:/bin");
        setenv("PATH", path.data, true);
    }
    buffer_free(&path);
}

bool is_bundled_bot(const char *path) {
    if (!install_directory || strncmp(path, install_directory, strlen(install_directory)) != 0) return false;
    const char *relative_path = path + strlen(install_directory);
    return !strcmp(relative_path, "/bot") || !strncmp(relative_path, "/sparring/", strlen("/sparring/"));
}
