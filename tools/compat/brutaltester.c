#include "tools/compat/brutaltester.h"

#include "tools/bot/lookup.h"
#include "tools/replay/recording.h"
#include "tools/util/error.h"
#include "tools/util/files.h"

#include <errno.h>
#include <string.h>

enum { MAX_LOG_MEGABYTES = 64 };

// Joins the arguments from `*next` up to the next flag, or to the end if `is_flag` is NULL, and advances `*next`.
static char *join_arguments(char ***next, StringBuffer *joined, FlagPredicate *is_flag) {
    buffer_set(joined, *(*next)++);
    for (; **next && !(is_flag && is_flag(**next)); ++*next) buffer_appendf(joined, " %s", **next);
    return joined->data;
}

void normalize_rerun_argv(char **argv, FlagPredicate *is_flag) {
    static StringBuffer commands[2], notes;
    char **last_show_flag = NULL, **output = argv;
    for (char **argument = argv; *argument; argument++)
        if (!strcmp(*argument, "-s")) last_show_flag = argument;
    if (!last_show_flag) return;
    bool has_seed = false;
    for (char **next = argv; *next;) {
        bool starts_notes = next == last_show_flag + 1 && !strcmp(*next, "-d");
        char *argument = *next++;
        if (starts_notes && !*next && !has_seed)
            fail("-d needs seed=N after it, which cg-brutaltester prints on the next line");
        if (starts_notes && !*next) break;
        has_seed |= is_listed(argument, "-d -seed --seed");
        *output++ = argument;
        if (starts_notes && (!next[1] || !is_flag(next[1]) || is_listed(next[1], "-p1 -p2")))
            *output++ = join_arguments(&next, &notes, NULL);
        else if (*next && is_listed(argument, "-p1 -p2"))
            *output++ = join_arguments(&next, &commands[argument[2] - '1'], is_flag);
    }
    *output = NULL;
}

static bool has_brutaltester_log_name(const char *path) {
    int length = 0;
    const char *name = get_base_name(path);
    return sscanf(name, "game%*[0-9].json%n", &length) != EOF && length && !name[length];
}

bool is_foreign_log(const char *path) {
    StringBuffer contents = {0};
    if (is_regular_file(path)) read_text_file(&contents, path, MAX_LOG_MEGABYTES);
    const char *text = buffer_get_string(&contents);
    bool is_foreign = *text && !strstr(text, RECORDING_SIGNATURE) &&
                      (has_brutaltester_log_name(path) || (strstr(text, "\"outputs\"") && strstr(text, "\"errors\"")));
    buffer_free(&contents);
    return is_foreign;
}

void back_up_foreign_log(const char *path) {
    StringBuffer backup_path = {0};
    buffer_set(&backup_path, path);
    while (file_exists(backup_path.data)) buffer_append_string(&backup_path, ".old");
    if (rename(path, backup_path.data)) fail("cannot rename %s to %s: %s", path, backup_path.data, strerror(errno));
    buffer_free(&backup_path);
}
