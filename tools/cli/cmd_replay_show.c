// `cauldron replay show`: steps through a game in the terminal.
#include "tools/cli/commands.h"

#include "tools/cli/replay_flags.h"
#include "tools/render/terminal.h"
#include "tools/render/transcript.h"
#include "tools/render/viewer.h"
#include "tools/util/error.h"

static struct {
    ReplayOptions replay;
    int node_count, turn_number;
    bool no_analysis, with_stderr;
} options = {.node_count = DEFAULT_GAME_NODES};

static const Flag FLAGS[] = {
    INT_FLAG("--turn", "T", &options.turn_number, 1, MAX_TURNS, "the turn to open at; piped, the only one to print"),
    BOOL_FLAG("--stderr", &options.with_stderr, "include the bots' stderr in the transcript"),
    GAME_FLAG(options.replay),
    HISTORY_FLAGS(options.replay),
    BOOL_FLAG("--no-analysis", &options.no_analysis, "omit the analysis"),
    NODES_FLAG(options.node_count),
    {0},
};

static int run_replay_show_command(char **operands) {
    Timeline *timeline = replay_load_game(operands[0], &options.replay);
    int turn_index = options.turn_number ? timeline_get_turn_index(timeline, options.turn_number) : 0;
    if (!options.no_analysis) timeline_require_potion_counts(timeline);
    GameAnalysis *analysis =
        options.no_analysis ? NULL : analyze_games((const Timeline *[]){timeline}, 1, options.node_count);
    StringBuffer output = {0};
    if (terminal_open())
        viewer_run(timeline, analysis, turn_index);
    else if (options.turn_number)
        transcript_format_turns(&output, timeline, analysis, turn_index, turn_index + 1, options.with_stderr);
    else
        transcript_format_game(&output, timeline, analysis, options.with_stderr);
    terminal_close();
    if (analysis) analyses_free(analysis, 1);
    fputs(buffer_get_string(&output), stdout);
    buffer_free(&output);
    return replay_close(timeline);
}

const CliCommand REPLAY_SHOW_COMMAND = {
    .name = "show",
    .summary = "step through a game in the terminal",
    .synopsis = "FILE [OPTIONS]",
    .description = "Steps through a game in the terminal. Piped, it prints a transcript.",
    .examples = {{"cauldron replay show game.json --turn 12", "open a game at turn 12"}},
    .flags = FLAGS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run_replay_show_command,
};
