// Generates the man page or a completion script from the command descriptors.
#include "tools/generate/manual/formats.h"
#include "tools/util/error.h"
#include "tools/util/string_buffer.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    static StringBuffer bots;
    for (int i = 2; i < argc; i++) buffer_appendf(&bots, "%s%s", i > 2 ? " " : "", argv[i]);
    const char *format = argc > 1 ? argv[1] : "";
    if (!strcmp(format, "man"))
        print_man_page(buffer_get_string(&bots));
    else if (!strcmp(format, "bash"))
        print_bash_completion(buffer_get_string(&bots));
    else if (!strcmp(format, "zsh"))
        print_zsh_completion(buffer_get_string(&bots));
    else
        fail("usage: manual man|bash|zsh BOT...");
    if (fflush(stdout) || ferror(stdout)) fail("cannot write the output");
    return EXIT_SUCCESS;
}
