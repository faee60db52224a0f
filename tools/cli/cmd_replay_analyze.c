// `cauldron replay analyze`: analyzes one turn, one game or one bot's games.
#include "tools/cli/commands.h"

#include "tools/cli/replay_flags.h"
#include "tools/render/analysis_json.h"
#include "tools/render/report_text.h"
#include "tools/render/transcript.h"
#include "tools/util/error.h"
#include "tools/util/shell_quote.h"

static struct {
    ReplayOptions replay;
    const char *player, *build;
    int node_count, turn_number; // 0 unless given
    bool json, with_stderr;
} options;

static const Flag FLAGS[] = {
    BOT_FLAG(options.player),
    BUILD_FLAG(options.build),
    INT_FLAG("--turn", "T", &options.turn_number, 1, MAX_TURNS, "rank every move of this turn"),
    BOOL_FLAG("--json", &options.json, "print everything as JSON"),
    BOOL_FLAG("--stderr", &options.with_stderr, "show what the bots wrote to stderr, in one game's transcript"),
    INT_FLAG("--nodes", "N", &options.node_count, 1, MAX_ANALYSIS_NODES,
             "nodes to pick each turn's best moves (64; for one turn, 2000)"),
    GAME_FLAG(options.replay),
    HISTORY_FLAGS(options.replay),
    {0},
};

static void write_settings_json(JsonWriter *json) {
    json_write_int(json, "nodes", options.node_count);
    json_write_int(json, "version", ANALYSIS_JSON_VERSION);
}

static void format_one_turn(StringBuffer *output, const ReplayGame *game) {
    const Timeline *timeline = game->timeline;
    int turn_index = options.turn_number ? timeline_get_turn_index(timeline, options.turn_number) : 0;
    TurnAnalysis turn = analyze_turn(timeline, turn_index, options.node_count);
    if (options.json) {
        JsonWriter json = {.buffer = output};
        WITH_JSON_OBJECT(&json, NULL) {
            WITH_JSON_ARRAY(&json, "games") write_turn_analysis_json(&json, game, turn_index, &turn);
            write_settings_json(&json);
        }
    } else {
        transcript_format_position(output, timeline, turn_index, &turn);
        if (options.with_stderr) transcript_format_stderr(output, &timeline->recording, turn_index);
    }
    move_table_free(&turn.table);
}

static bool lacks_player(const ReplayGame *game, const char *name) {
    const StringBuffer *names = game->timeline->recording.names;
    return name && strcmp(buffer_get_string(&names[0]), name) != 0 && strcmp(buffer_get_string(&names[1]), name) != 0;
}

// Writes the reported games and, in their order among them, those between other bots.
static void write_games_json(JsonWriter *json, const ReplaySet *set, const Report *report) {
    const Timeline **other_timelines = allocate((size_t)set->game_count * sizeof(Timeline *));
    int other_count = 0;
    for (const ReplayGame *game = set->games; game < set->games + set->game_count; game++)
        if (lacks_player(game, report->player->name)) other_timelines[other_count++] = game->timeline;
    GameAnalysis *other_analyses = analyze_games(other_timelines, other_count, options.node_count);
    const GameAnalysis *next_reported = report->analyses, *next_other = other_analyses;
    for (const ReplayGame *game = set->games; game < set->games + set->game_count; game++)
        if (game->seat != NO_SEAT || lacks_player(game, report->player->name))
            write_game_analysis_json(json, game, game->seat != NO_SEAT ? next_reported++ : next_other++, false);
    analyses_free(other_analyses, other_count);
    free(other_timelines);
}

static void format_next_steps(StringBuffer *output) {
    const char *program = get_invocation();
    buffer_appendf(output,
                   "\nGive a file and its --turn to `%s replay show` for the board, or to `%s replay analyze` for "
                   "every move.\n`%s replay html` makes a page of this report, linked to the games.\n",
                   program, program, program);
    if (!options.player) buffer_append_string(output, "For another bot, add --player NAME.\n");
}

static void format_games(StringBuffer *output, ReplaySet *set) {
    PlayerGames player = replay_set_select_player(set, options.player, options.build);
    Report *report = report_create(&player, options.node_count);
    if (options.json) {
        JsonWriter json = {.buffer = output};
        WITH_JSON_OBJECT(&json, NULL) {
            WITH_JSON_ARRAY(&json, "games") write_games_json(&json, set, report);
            write_report_json(&json, report);
            replay_set_write_json(&json, set, &player);
            write_settings_json(&json);
        }
    } else if (set->is_collection) {
        format_report(output, report, set);
        format_next_steps(output);
    } else {
        transcript_format_game(output, set->games->timeline, report->analyses, options.with_stderr);
        if (options.player) {
            buffer_append_string(output, "\n");
            format_report(output, report, set);
        }
    }
    report_free(report);
    player_games_free(&player);
}

static int run_replay_analyze_command(char **operands) {
    ReplaySet set = replay_set_load(operands, &options.replay);
    if (set.is_collection && options.turn_number)
        fail("--turn needs one game: name one file, and add --game N if it holds several");
    const Timeline *first = set.games->timeline;
    bool is_one_turn = options.turn_number || (!set.is_collection && first->is_log && first->turn_count == 1);
    if (!options.node_count) options.node_count = is_one_turn ? DEFAULT_TURN_NODES : DEFAULT_GAME_NODES;

    StringBuffer output = {0};
    if (is_one_turn)
        format_one_turn(&output, set.games);
    else
        format_games(&output, &set);
    printf(options.json ? "%s\n" : "%s", output.data);
    buffer_free(&output);
    int exit_status = set.exit_status;
    replay_set_free(&set);
    return exit_status;
}

const CliCommand REPLAY_ANALYZE_COMMAND = {
    .name = "analyze",
    .alias = "analyse",
    .summary = "list a game's mistakes and its luck",
    .synopsis = "FILE... [OPTIONS]",
    .description = "Analyzes games with the bot's search, in rupees. A FILE may be a directory.\n"
                   "For one game: each turn, then the worst mistakes and the worst luck.\n"
                   "For several: one bot's forfeits, its costs by kind, and the spells that it misjudges.\n"
                   "For one turn, chosen or pasted: each witch's moves, best first.",
    .examples = {{"cauldron replay analyze games --player mine", "total one bot's mistakes over a directory of games"},
                 {"cauldron replay analyze game.json --turn 17", "rank every move of one turn"}},
    .flags = FLAGS,
    .min_operands = 1,
    .max_operands = UNLIMITED_OPERANDS,
    .run = run_replay_analyze_command,
};
