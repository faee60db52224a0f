// `cauldron play`: one game, printed turn by turn and recorded.
#include "tools/cli/commands.h"

#include "tools/bot/supervisor.h"
#include "tools/cli/match_flags.h"
#include "tools/cli/replay_flags.h"
#include "tools/render/format.h"
#include "tools/render/transcript.h"
#include "tools/replay/load.h"
#include "tools/replay/replay_path.h"
#include "tools/replay/resume.h"
#include "tools/util/error.h"

#include <inttypes.h>
#include <sys/stat.h>

static struct {
    MatchOptions match;
    ReplayOptions replay;
    const char *output_path, *source_path;
    int64_t seed;
    int turn_number;
    bool has_seed, shows_stderr, force;
} options = {.match = {.league = 0, .first_ms = "1000", .turn_ms = "50"}}; // league 0: not given

static const Flag FLAGS[] = {
    INT64_FLAG("--seed", "N", &options.seed, "the game's seed (random)", .given = &options.has_seed),
    MATCH_FLAGS(options.match),
    BOOL_FLAG("--stderr", &options.shows_stderr, "also show what the bots write to stderr"),
    STRING_FLAG("--replay", "FILE", &options.output_path, "where to record the game (a new temporary file)"),
    BOOL_FLAG("--force", &options.force, "let --replay replace a file that is not one of Cauldron's recordings"),
    STRING_FLAG("--from", "FILE", &options.source_path, "resume a replay or a turn log; BOT is player 0"),
    INT_FLAG("--turn", "T", &options.turn_number, 1, MAX_TURNS, "the first turn to play there (a log's last)"),
    GAME_FLAG(options.replay),
    HISTORY_FLAGS(options.replay),
    {0},
};

static struct {
    Recording recording;
    const Timeline *source; // the game of --from, or NULL
    int first_turn_index; // in `source`
    int played_turn_count;
    View previous_view;
    StringBuffer turn_log; // saved in place of `recording` if `source` is a turn log
} state;

static bool is_resuming_log(void) {
    return state.source && state.source->is_log;
}

// A log without turn numbers is numbered from its own first turn.
static int get_turn_number(int played_turn_index) {
    return state.source ? timeline_get_turn_number(state.source, state.first_turn_index + played_turn_index)
                        : played_turn_index + 1;
}

static void format_introduction(StringBuffer *output, const Recording *recording) {
    format_game_heading(output, recording, !is_resuming_log(), recording->league);
    if (is_resuming_log())
        buffer_appendf(output, "\nA log does not record the unseen cards, so --seed %" PRId64 " shuffles them.",
                       recording->seed);
    buffer_append_string(output, "\nCards read id[ingredients by tier], with =price+bonus on orders and +what a "
                                 "learner collects on tome spells.\n");
}

static void print_turn(const Recording *recording, const View *before, const Action actions[2], const View *after) {
    StringBuffer output = {0};
    if (!state.played_turn_count) format_introduction(&output, recording);
    View numbered_view = *before;
    numbered_view.state.turn = (uint8_t)(get_turn_number(state.played_turn_count) - 1);
    transcript_format_live_turn(&output, recording, state.played_turn_count ? &state.previous_view : NULL,
                                &numbered_view, actions, after);
    if (options.shows_stderr) transcript_format_stderr(&output, recording, recording->turn_count - 1);
    fputs(output.data, stdout);
    fflush(stdout);
    buffer_free(&output);
    if (is_resuming_log())
        resume_append_to_log(&state.turn_log, state.source, state.first_turn_index + state.played_turn_count, before);
    state.previous_view = *before;
    state.played_turn_count++;
}

static void save_game(StringBuffer *path) {
    if (options.output_path)
        buffer_set(path, options.output_path);
    else
        create_temp_file(path, is_resuming_log() ? ".txt" : ".json");
    if (is_resuming_log()) {
        write_file_atomically(path->data, &state.turn_log);
    } else {
        if (state.source) resume_annotate_names(&state.recording, state.source, state.first_turn_index);
        recording_save(&state.recording, path->data);
    }
}

static void finish_game(void) {
    StringBuffer output = {0}, path = {0};
    if (!options.shows_stderr) transcript_format_stderr_tails(&output, &state.recording);
    buffer_append_string(&output, "\n");
    state.recording.turn_count = get_turn_number(state.played_turn_count - 1);
    format_recording_result(&output, &state.recording);
    buffer_append_string(&output, "\n\n");
    save_game(&path);
    format_replay_hint(&output, path.data);
    fputs(output.data, stdout);
    buffer_free(&output);
    buffer_free(&path);
}

static void load_source(void) {
    if (options.match.league) fail("--league cannot be used with --from: the game has its own league");
    const Timeline *source = state.source = replay_load_game(options.source_path, &options.replay);
    timeline_require_potion_counts(source);
    if (!options.turn_number && !source->is_log) fail("--from with a replay needs --turn T, the first turn to play");
    if (options.has_seed && !source->is_log) fail("--seed cannot be used with a replay, which has its own seed");
    state.first_turn_index =
        options.turn_number ? timeline_get_turn_index(source, options.turn_number) : source->turn_count - 1;
    if (source->is_log) resume_start_log(&state.turn_log, source, state.first_turn_index);
}

static void check_output_path(const char *path) {
    struct stat output, source;
    if (!options.force && options.source_path && !stat(path, &output) && !stat(options.source_path, &source) &&
        output.st_dev == source.st_dev && output.st_ino == source.st_ino)
        fail("%s is the file given to --from, so only --force replaces it", path);
    if (!options.force && is_resuming_log())
        check_overwrite_allowed(path, RESUME_LOG_HEADING, "only --force replaces it with a turn log");
    recording_check_path(path, options.force || is_resuming_log());
}

static int run_play_command(char **operands) {
    int operand_count = count_operands(operands);
    check_bot_operands(operands, operand_count);
    if (operand_count > 2) fail("play takes at most 2 bots, not %d; quote a command that has arguments", operand_count);
    const char *commands[2] = {operand_count == 2 ? operands[0] : "bot",
                               operand_count ? operands[operand_count - 1] : "podium"};
    if (options.source_path)
        load_source();
    else if (options.turn_number || options.replay.game_number || options.replay.potions || options.replay.first_turn)
        fail("--turn, --game, --potions and --first-turn need --from FILE");
    if (!options.match.league) options.match.league = DEFAULT_LEAGUE;
    if (options.output_path) check_output_path(options.output_path);

    supervisor_continue_in_child();
    static BotConfig bots[2];
    const BotConfig *seated_bots[2] = {&bots[0], &bots[1]};
    configure_bots(&options.match, bots, commands, 2);
    begin_bot_fingerprints(bots, 2);
    state.recording.seed = options.has_seed ? options.seed : generate_random_seed();
    if (state.source) {
        ResumePoint start = resume_prepare(&state.recording, state.source, state.first_turn_index);
        resume_game(&state.recording, seated_bots, &start, print_turn);
    } else {
        play_game(&state.recording, seated_bots, state.recording.seed, options.match.league, print_turn);
    }
    record_build_ids(&state.recording, bots);
    finish_game();
    return EXIT_SUCCESS;
}

const CliCommand PLAY_COMMAND = {
    .name = "play",
    .summary = "watch one game, turn by turn",
    .synopsis = "[[BOT] OPPONENT] [OPTIONS]",
    .description = "Plays one game and prints it turn by turn: bot against podium, unless you name others.\n"
                   "Each is a command, or a bundled bot: bot, greedy, silver, podium, or level1 to level9.",
    .examples = {{"cauldron play ./mine silver --seed 7", "watch your bot play a bundled one"},
                 {"cauldron play --from game.json --turn 20", "continue a recorded game from turn 20"}},
    .flags = FLAGS,
    .max_operands = UNLIMITED_OPERANDS, // so that an unquoted command gets a specific error
    .run = run_play_command,
};
