// `cauldron replay html`: writes a web page of one game, or of the report on many.
#include "tools/cli/commands.h"

#include "tools/cli/replay_flags.h"
#include "tools/render/page.h"
#include "tools/util/error.h"

#include <unistd.h>

static struct {
    ReplayOptions replay;
    const char *output_path, *player, *build;
    int node_count;
    bool no_analysis, force;
} options = {.node_count = DEFAULT_GAME_NODES};

static const Flag FLAGS[] = {
    STRING_FLAG("-o", "FILE", &options.output_path, "the output file (stdout, or FILE.html if stdout is a terminal)"),
    BOOL_FLAG("--force", &options.force, "replace that file even if it is not one of Cauldron's pages"),
    BOT_FLAG(options.player),
    BUILD_FLAG(options.build),
    GAME_FLAG(options.replay),
    HISTORY_FLAGS(options.replay),
    BOOL_FLAG("--no-analysis", &options.no_analysis, "show one game without the analysis"),
    NODES_FLAG(options.node_count),
    {0},
};

// Leaves `path` empty for stdout. Exits with an error if the file may not be written.
static void choose_output_path(StringBuffer *path, char **operands) {
    if (options.output_path) {
        if (strcmp(options.output_path, "-") != 0) buffer_append_string(path, options.output_path);
    } else if (isatty(STDOUT_FILENO)) {
        int length = (int)strlen(operands[0]);
        while (length && strchr("/.-", operands[0][length - 1])) length--;
        if (length && !operands[1])
            buffer_appendf(path, "%.*s.html", length, operands[0]);
        else
            buffer_append_string(path, "replay.html");
    }
    if (!path->length) return;
    if (!options.force)
        check_overwrite_allowed(path->data, PAGE_SIGNATURE,
                                "it is not one of Cauldron's pages, so only --force replaces it");
    check_writable(path->data);
}

// This and the next function return the exit status.
static int format_unanalyzed_page(StringBuffer *page, char **operands) {
    if (operands[1] || options.player || options.build)
        fail("--no-analysis takes one game, and neither --player nor --build");
    Timeline *timeline = replay_load_game(operands[0], &options.replay);
    page_format_game(page, &(ReplayGame){operands[0], options.replay.game_number, timeline, NO_SEAT}, NULL);
    return replay_close(timeline);
}

static int format_analyzed_page(StringBuffer *page, char **operands) {
    ReplaySet set = replay_set_load(operands, &options.replay);
    if (set.is_collection || options.player || options.build) {
        PlayerGames player = replay_set_select_player(&set, options.player, options.build);
        Report *report = report_create(&player, options.node_count);
        page_format_report(page, report, &set);
        report_free(report);
        player_games_free(&player);
    } else {
        GameAnalysis *analysis = analyze_games(&set.games->timeline, 1, options.node_count);
        page_format_game(page, set.games, analysis);
        analyses_free(analysis, 1);
    }
    int exit_status = set.exit_status;
    replay_set_free(&set);
    return exit_status;
}

static int run_replay_html_command(char **operands) {
    StringBuffer path = {0}, output = {0};
    choose_output_path(&path, operands);
    int exit_status = (options.no_analysis ? format_unanalyzed_page : format_analyzed_page)(&output, operands);
    if (path.length) {
        write_file_atomically(path.data, &output);
        buffer_clear(&output);
        buffer_append_sanitized_lines(&output, "Wrote ", path.data);
    }
    fputs(output.data, stdout);
    buffer_free(&path);
    buffer_free(&output);
    return exit_status;
}

const CliCommand REPLAY_HTML_COMMAND = {
    .name = "html",
    .summary = "make a web page of a game, or a report on many",
    .synopsis = "FILE... [OPTIONS]",
    .description = "Writes one web page, which works offline. A FILE may be a directory.\n"
                   "For one game: its board and its analysis, turn by turn.\n"
                   "For several: the report on one bot, with links to its games and to an example of each mistake.",
    .examples = {{"cauldron replay html game.json -o game.html", "make a page of one game"},
                 {"cauldron replay html games --player mine -o report.html", "make a report on one bot's games"}},
    .flags = FLAGS,
    .min_operands = 1,
    .max_operands = UNLIMITED_OPERANDS,
    .run = run_replay_html_command,
};
