// `cauldron report`: merges any number of results files into one report.
#include "tools/cli/commands.h"

#include "tools/cli/report_flags.h"
#include "tools/util/error.h"
#include "tools/util/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static ReportOptions options = {.sprt = DEFAULT_SPRT_OPTIONS};

static const Flag FLAGS[] = {REPORT_FLAGS(options), {0}};

typedef struct {
    const char *path;
    int operand_index;
    time_t modified_at;
} ResultsOperand;

static int compare_by_age(const void *left, const void *right) {
    const ResultsOperand *a = left, *b = right;
    if (a->modified_at != b->modified_at) return a->modified_at < b->modified_at ? -1 : 1;
    return compare_naturally(a->path, b->path);
}

static void read_file(ResultsReader *reader, const ResultsOperand *operand) {
    bool is_stdin = !strcmp(operand->path, "-");
    const char *name = is_stdin ? "stdin" : operand->path;
    FILE *file = is_stdin ? stdin : fopen(operand->path, "rb");
    const char *error = file ? reopen_as_utf8(&file) : strerror(errno);
    if (!error) error = read_results(reader, file, operand->operand_index);
    if (error) fail("%s: %s", name, error);
    if (reader->is_truncated)
        print_warning("%s: the last game is cut off and not counted; resuming the run plays it again", name);
    if (file != stdin) fclose(file);
}

// Reads the oldest file first, so that the order of `paths` decides neither which of two games on one deal counts, nor
// the version numbers of builds whose games have no timestamps.
static void read_files(ResultsReader *reader, char **paths) {
    int count = count_operands(paths);
    ResultsOperand *operands = allocate((size_t)count * sizeof *operands);
    for (int i = 0; i < count; i++) {
        struct stat status;
        operands[i] = (ResultsOperand){paths[i], i, stat(paths[i], &status) ? 0 : status.st_mtime};
    }
    qsort(operands, (size_t)count, sizeof *operands, compare_by_age);
    for (int i = 0; i < count; i++) read_file(reader, &operands[i]);
    free(operands);
}

static int run_report_command(char **operands) {
    Scoreboard scoreboard = {0};
    ArenaReport report;
    validate_sprt_options(&options.sprt);
    StoredRuns runs = {0};
    GameIndex index = {.scoreboard = &scoreboard, .is_sequential = options.sprt.enabled};
    read_files(&(ResultsReader){&index, add_stored_run, &runs, .assumes_unchanged = options.assumes_unchanged},
               operands);
    if (!index.game_count) fail("the results hold no complete game to report on");
    validate_report_options(&options, scoreboard.row_count);
    if (options.sprt.enabled) {
        int rows[2];
        sort_report_rows(rows, &scoreboard, NULL, 0);
        count_deals_sequentially(&runs, &index, &options.sprt, rows);
    } else {
        game_index_count_remaining(&index, NULL);
    }
    MissingDeals missing_deals = find_missing_deals(&runs, &index);
    arena_report_init(&report, &index, &options, NULL, 0);
    report.missing_deals = &missing_deals;
    int status = arena_report_print(&report);
    free(runs.runs);
    game_index_free(&index);
    scoreboard_free(&scoreboard);
    return status;
}

const CliCommand REPORT_COMMAND = {
    .name = "report",
    .summary = "merge the arena's results files into one report",
    .synopsis = "FILE... [OPTIONS]",
    .description = "Merges results files, such as shards or different runs, and prints one report. Runs are\n"
                   "joined on the bots that they share.",
    .examples = {{"cauldron report shard1.jsonl shard2.jsonl", "merge the results of two shards"}},
    .flags = FLAGS,
    .min_operands = 1,
    .max_operands = UNLIMITED_OPERANDS,
    .run = run_report_command,
};
