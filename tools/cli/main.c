// The `cauldron` command.
#include "tools/cli/commands.h"

#include "src/eval/distance.h"
#include "tools/bot/bundled.h"
#include "tools/util/error.h"
#include "tools/util/shell_quote.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // so that a file size limit is an error to report, like a full disk
    set_invocation(argv[0]);
    bundled_init(argv[0]);
    cards_init();
    distance_init();
    int status = run_command(&ROOT_COMMAND, argv + (argc > 0));
    if (fflush(stdout) || ferror(stdout)) fail("cannot write the output: %s", strerror(errno));
    return status;
}
