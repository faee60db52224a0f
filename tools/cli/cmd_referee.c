// `cauldron referee`: one game, with the command line and output that arena tools expect.
#include "tools/cli/commands.h"

#include "tools/bot/supervisor.h"
#include "tools/cli/match_flags.h"
#include "tools/compat/brutaltester.h"
#include "tools/compat/league_json.h"
#include "tools/match/play_game.h"
#include "tools/replay/replay_path.h"
#include "tools/util/error.h"

#include <inttypes.h>

static struct {
    MatchOptions match;
    const char *commands[2], *properties, *replay_path;
    int64_t seed;
    bool has_seed, json, shows_replay, force;
} options = {.match = DEFAULT_MATCH_OPTIONS, .properties = ""};

static const Flag FLAGS[] = {
    STRING_FLAG("-p1", "CMD", &options.commands[0], "the first bot"),
    STRING_FLAG("-p2", "CMD", &options.commands[1], "the second bot"),
    INT64_FLAG("-seed", "N", &options.seed, "the game's seed (random)", .given = &options.has_seed),
    STRING_FLAG("-d", "seed=N", &options.properties, "the same, as cg-brutaltester passes it"),
    MATCH_FLAGS(options.match),
    STRING_FLAG("-l", "FILE", &options.replay_path, "record the game, in the format of the SDK's log"),
    BOOL_FLAG("--force", &options.force, "let -l replace a file that is not one of Cauldron's recordings"),
    BOOL_FLAG("--json", &options.json, "print the result as psyleague and cgarena read it"),
    BOOL_FLAG("-s", &options.shows_replay, "record the game even without -l, and print how to watch it"),
    {0},
};

static bool is_referee_flag(const char *argument) {
    return find_flag(FLAGS, argument);
}

static void normalize_referee_argv(char **argv) {
    normalize_rerun_argv(argv, is_referee_flag);
}

// `properties` is the SDK's list of name=value pairs, of which this game uses only the seed. Notes may follow the seed.
static bool parse_seed_property(const char *properties, int64_t *seed) {
    char *copy = check_allocation(strdup(properties)), *rest = copy;
    bool has_seed = false;
    for (char *property; !has_seed && (property = strsep(&rest, " \r\n"));) {
        if (*property && !strchr(property, '=')) fail("-d takes seed=N, not '%s'", properties);
        has_seed = !strncmp(property, "seed=", strlen("seed="));
        if (has_seed && !parse_int64(property + strlen("seed="), seed))
            fail("-d takes seed=N with a signed 64-bit integer, not '%s'", property);
    }
    free(copy);
    return has_seed;
}

// cg-brutaltester appends the lines after the scores to its rerun command, so a bot's text must be a shell comment.
static void format_scores(StringBuffer *output, const Recording *recording) {
    buffer_appendf(output, "%d\n%d\nseed=%" PRId64 "\n", recording->scores[0], recording->scores[1], recording->seed);
    for (int seat = 0; seat < 2; seat++) {
        if (!recording->fault_info[seat].fault) continue;
        buffer_appendf(output, "# -p%d was disqualified in turn %d: ", seat + 1, recording->turn_count);
        buffer_append_sanitized(output, recording->fault_info[seat].error_message.data);
        buffer_append_string(output, "\n");
    }
}

static void save_replay(const Recording *recording) {
    StringBuffer path = {0}, hint = {0};
    if (options.replay_path)
        buffer_set(&path, options.replay_path);
    else
        create_temp_file(&path, ".json");
    if (!options.force && is_foreign_log(path.data)) back_up_foreign_log(path.data);
    recording_save(recording, path.data);
    format_replay_hint(&hint, path.data);
    if (options.shows_replay) fputs(hint.data, options.json ? stderr : stdout);
    buffer_free(&path);
    buffer_free(&hint);
}

static int run_referee_command(char **operands) {
    (void)operands;
    if (!options.commands[0] || !options.commands[1]) fail("the referee needs two bots: -p1 CMD -p2 CMD");
    for (int seat = 0; seat < 2; seat++) check_bot_operands((char *const *)&options.commands[seat], 1);
    if (!parse_seed_property(options.properties, &options.seed) && !options.has_seed)
        options.seed = generate_random_seed();
    if (options.replay_path)
        recording_check_path(options.replay_path, options.force || is_foreign_log(options.replay_path));

    supervisor_continue_in_child();
    static BotConfig bots[2];
    static Recording recording;
    static StringBuffer result;
    bool saves_replay = options.replay_path || options.shows_replay;
    configure_bots(&options.match, bots, options.commands, 2);
    if (saves_replay) begin_bot_fingerprints(bots, 2);
    play_game(&recording, (const BotConfig *[]){&bots[0], &bots[1]}, options.seed, options.match.league, NULL);
    (options.json ? format_league_json : format_scores)(&result, &recording);
    fputs(result.data, stdout);
    if (saves_replay) {
        record_build_ids(&recording, bots);
        save_replay(&recording);
    }
    return EXIT_SUCCESS;
}

const CliCommand REFEREE_COMMAND = {
    .name = "referee",
    .summary = "run one game between two programs, and print the scores",
    .synopsis = "-p1 CMD -p2 CMD [OPTIONS]",
    .description = "Plays one game under the official rules. Prints each score on a line, then seed=N.\n"
                   "A bot that times out, crashes or prints an invalid command scores -1.",
    .examples = {{"cauldron referee -p1 ./mine -p2 greedy -seed 4 -l game.json", "play and record one game"}},
    .flags = FLAGS,
    .normalize_argv = normalize_referee_argv,
    .run = run_referee_command,
};
