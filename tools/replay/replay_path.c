#include "tools/replay/replay_path.h"

#include "tools/util/error.h"
#include "tools/util/shell_quote.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void create_temp_file(StringBuffer *path, const char *suffix) {
    const char *directory = getenv("TMPDIR");
    buffer_appendf(path, "%s/cauldron-XXXXXX%s", directory && *directory ? directory : P_tmpdir, suffix);
    int file = mkstemps(path->data, (int)strlen(suffix));
    if (file < 0) fail("cannot write %s: %s; name another file for the replay", path->data, strerror(errno));
    close(file);
}

void format_replay_hint(StringBuffer *output, const char *path) {
    buffer_append_sanitized_lines(output, "The replay is in ", path);
    for (int is_page = 0; is_page < 2; is_page++) {
        buffer_appendf(output, is_page ? "  as a web page:   %s replay html " : "  in the terminal: %s replay show ",
                       get_invocation());
        buffer_append_shell_word(output, path);
        buffer_append_string(output, "\n");
    }
}
