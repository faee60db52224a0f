#include "tests/properties/check.h"

#include "tools/util/file_lock.h"
#include "tools/util/files.h"
#include "tools/util/shell_quote.h"
#include "tools/util/spelling.h"

#include <sys/wait.h>
#include <unistd.h>

PROPERTY(shell_words_round_trip_through_sh) {
    StringBuffer command = {0}, expected = {0}, word = {0};
    buffer_set(&command, "printf '%s\\n'");
    for (int i = 0; i < 400; i++) {
        buffer_set(&word, "");
        for (int length = random_next_below(random, 4); length; length--)
            buffer_append_code_point(&word, (uint32_t)(' ' + random_next_below(random, 95)));
        buffer_append_string(&command, " ");
        buffer_append_shell_word(&command, word.data);
        buffer_appendf(&expected, "%s\n", word.data);
    }
    char output[4096] = "";
    FILE *shell = popen(command.data, "r"); // NOLINT(cert-env33-c): the shell is the oracle
    CHECK(shell && fread(output, 1, sizeof output - 1, shell) && !pclose(shell));
    CHECK_STRING(output, expected.data);
    buffer_free(&command);
    buffer_free(&expected);
    buffer_free(&word);
}

PROPERTY(spelling_suggests_only_near_names) {
    static const char *const CANDIDATES[] = {"--games", "--gauntlet", "--seed", "--replays", "--results", "-s"};
    static const char *const CASES[][2] = {
        {"--gmaes", "--games"},
        {"--SEED", "--seed"},
        {"--gaunt=1", "--gauntlet"},
        {"-replay", "--replays"},
        {"--verbose", "none"},
        {"-x", "none"},
        {"", "none"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        SpellingSearch search = {.input = CASES[i][0]};
        for (size_t j = 0; j < sizeof CANDIDATES / sizeof *CANDIDATES; j++)
            spelling_add_candidate(&search, CANDIDATES[j]);
        set_property_context("input %s", search.input);
        CHECK_STRING(search.suggestion ? search.suggestion : "none", CASES[i][1]);
    }
}

PROPERTY(natural_order_compares_numbers_by_value) {
    for (int i = 0; i < 2000; i++) {
        int a = random_next_below(random, 200), b = random_next_below(random, 200);
        char first[32], second[32];
        snprintf(first, sizeof first, "week%d.jsonl", a);
        snprintf(second, sizeof second, "week%d.jsonl", b);
        int order = compare_naturally(first, second);
        CHECK_MESSAGE((order < 0) == (a < b) && (order > 0) == (a > b), "%d for %s and %s", order, first, second);
    }
}

static int wait_for_exit_status(pid_t child) {
    int status = 0;
    CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status));
    return WEXITSTATUS(status);
}

PROPERTY(a_path_lock_survives_replacement_and_leaves_no_file) {
    char directory[] = "/tmp/cauldron-XXXXXX";
    int locked_pipe[2], release_pipe[2];
    char byte;
    CHECK(mkdtemp(directory) && !chdir(directory) && !pipe(locked_pipe) && !pipe(release_pipe));
    pid_t owner = fork();
    if (!owner) {
        close(release_pipe[1]);
        lock_path("file");
        write_file_atomically("file", &(StringBuffer){0});
        close(locked_pipe[1]);
        exit((int)read(release_pipe[0], &byte, 1));
    }
    close(locked_pipe[1]);
    CHECK(!read(locked_pipe[0], &byte, 1) && !symlink("file", "link"));
    pid_t contender = fork();
    if (!contender) {
        close(STDERR_FILENO);
        lock_path("link");
        exit(EXIT_SUCCESS);
    }
    CHECK_COMPARE(wait_for_exit_status(contender), ==, EXIT_ERROR);
    close(release_pipe[1]);
    CHECK_COMPARE(wait_for_exit_status(owner), ==, EXIT_SUCCESS);
    CHECK(!unlink("file") && !unlink("link") && !chdir("/") && !rmdir(directory));
}
