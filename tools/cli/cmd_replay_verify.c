// `cauldron replay verify`: checks games against the rules.
#include "tools/cli/commands.h"

#include "tools/replay/load.h"
#include "tools/util/error.h"

static int verify_game(const char *path, const Timeline *game, int number) {
    StringBuffer line = {0};
    buffer_append_string(&line, path);
    if (number) buffer_appendf(&line, ", game %d (from line %ld)", number, game->first_line);
    if (game->mismatch.length) {
        buffer_appendf(&line, ": %s", game->mismatch.data);
    } else {
        buffer_appendf(&line, ": ok, league %d, %d turn%s, score %d to %d", game->league, game->turn_count,
                       game->turn_count == 1 ? "" : "s", game->scores[0], game->scores[1]);
        if (!game->is_log) buffer_appendf(&line, ", seed %lld", (long long)game->recording.seed);
    }
    print_sanitized(stdout, line.data);
    putchar('\n');
    buffer_free(&line);
    return game->mismatch.length ? EXIT_FAILURE : EXIT_SUCCESS;
}

// Increments `status_counts` at each game's exit status.
static void verify_file(const char *path, int status_counts[EXIT_ERROR + 1]) {
    StringBuffer error = {0};
    Timeline *games = replay_read_file(path, &error);
    int number = 0;
    for (const Timeline *game = games; game; game = game->next)
        status_counts[verify_game(path, game, games->next ? ++number : 0)]++;
    status_counts[EXIT_ERROR] += !games;
    const StringBuffer *warnings = games ? &games->warnings : &error;
    if (warnings->length) fflush(stdout);
    replay_print_warnings(path, warnings);
    buffer_free(&error);
    timeline_free(games);
}

static int run_replay_verify_command(char **operands) {
    PathList files = replay_list_files(operands);
    int status_counts[EXIT_ERROR + 1] = {0};
    for (int i = 0; i < files.count; i++) verify_file(files.paths[i], status_counts);
    if (files.count > 1)
        printf("%d verified, %d did not, %d could not be read\n", status_counts[EXIT_SUCCESS],
               status_counts[EXIT_FAILURE], status_counts[EXIT_ERROR]);
    path_list_free(&files);
    return status_counts[EXIT_ERROR] ? EXIT_ERROR : status_counts[EXIT_FAILURE] ? EXIT_FAILURE : EXIT_SUCCESS;
}

const CliCommand REPLAY_VERIFY_COMMAND = {
    .name = "verify",
    .summary = "check games against the rules",
    .synopsis = "FILE|DIR...",
    .description = "Simulates each game and compares it with the file.\n"
                   "Exits with 1 if a game differs, and 2 if a file cannot be read.",
    .examples = {{"cauldron replay verify games", "check every replay in a directory"}},
    .min_operands = 1,
    .max_operands = UNLIMITED_OPERANDS,
    .run = run_replay_verify_command,
};
