// `cauldron tune`: tunes a user's bot, measures a change to the search, or tunes the search.
#include "tools/cli/commands.h"

#include "tools/cli/match_flags.h"
#include "tools/cli/sprt_flags.h"
#include "tools/match/tournament.h"
#include "tools/tune/bot_tuning.h"
#include "tools/tune/search_settings.h"
#include "tools/tune/search_tuning.h"
#include "tools/util/error.h"
#include "tools/util/shell_quote.h"

enum { DEFAULT_GAMES = 2000, DEFAULT_NODES = 200, MAX_GAMES = 100000000, MIN_CHECK_GAMES = 100 };

static struct {
    int game_count, check_game_count, job_count, node_counts[2];
    int64_t seed;
    const char *weights_paths[2];
    bool has_check_games, tunes_search;
    BotTuningOptions bot;
    SearchMatchOptions search;
} options = {.node_counts = {DEFAULT_NODES},
             .seed = 1,
             .bot.match_options = DEFAULT_MATCH_OPTIONS,
             .search.sprt = DEFAULT_SPRT_OPTIONS};

static const Flag FLAGS[] = {
    INT_FLAG("--games", "N", &options.game_count, 2, MAX_GAMES, "games to tune by (2000)"),
    INT_FLAG("--check-games", "N", &options.check_game_count, 0, MAX_GAMES,
             "further games of the tuned values against the starting ones (a quarter as many)",
             .given = &options.has_check_games),
    INT64_FLAG("--seed", "N", &options.seed, "selects the deals and the values tried (1)"),
    JOBS_FLAG(&options.job_count, "games at once (half the cores; all of them for the search)"),

    // From here to --search, the flags need a bot's command.
    STRING_FLAG("--against", "BOT", &options.bot.opponent, "play this opponent instead of the bot's own copies"),
    STRING_FLAG("--state", "FILE", &options.bot.state_path, "store the games here, to resume from (tune-HASH.jsonl)"),
    BOOL_FLAG("--assume-unchanged", &options.bot.assume_unchanged,
              "reuse the games in --state FILE even if the bots' fingerprints differ"),
    MATCH_FLAGS(options.bot.match_options),

    BOOL_FLAG("--search", &options.tunes_search, "tune the search's settings, starting from the given values",
              .is_engine_only = true),
    INT_FLAG("--nodes", "N", &options.node_counts[0], 1, MAX_NODES, "nodes per move (200)", .is_engine_only = true),
    INT_FLAG("--base-nodes", "N", &options.node_counts[1], 1, MAX_NODES, "nodes per move for the base (the same)",
             .is_engine_only = true),
    STRING_FLAG("--weights", "FILE", &options.weights_paths[0], "weights for the changed side (built in)",
                .is_engine_only = true),
    STRING_FLAG("--base-weights", "FILE", &options.weights_paths[1], "weights for the base (built in)",
                .is_engine_only = true),
    BOOL_FLAG("--both-seats", &options.search.plays_both_seats,
              "play each deal of the match twice, with the first spells swapped", .is_engine_only = true),
    BOOL_FLAG("--calibrate", &options.search.checks_calibration, "also compare the win probability with the results",
              .is_engine_only = true),
    SPRT_FLAGS(options.search.sprt, .is_engine_only = true),
    {0},
};

static int get_check_game_count(int game_count) {
    return options.has_check_games ? options.check_game_count : max(game_count / 4, min(game_count, MIN_CHECK_GAMES));
}

__attribute__((noreturn)) static void fail_unquoted_command(char **operands) {
    StringBuffer command = {0}, quoted = {0};
    for (int i = 0; operands[i]; i++) buffer_appendf(&command, "%s%s", i ? " " : "", operands[i]);
    buffer_append_shell_word(&quoted, command.data);
    fail("unexpected '%s': the bot's command must be one argument, as in: %s tune %s", operands[1], get_invocation(),
         quoted.data);
}

static int tune_bot(char **operands) {
    if (operands[1]) fail_unquoted_command(operands);
    for (const Flag *flag = FLAGS; flag->kind; flag++)
        if (flag->is_engine_only && is_flag_given(flag))
            fail("%s is for Cauldron's own search, not for a bot's command", flag->name);
    BotTuningOptions *bot = &options.bot;
    if (bot->assume_unchanged && !bot->state_path) fail("--assume-unchanged needs --state FILE");
    bot->command = operands[0];
    bot->seed = options.seed;
    bot->game_count = options.game_count ? options.game_count : DEFAULT_GAMES;
    bot->validation_game_count = get_check_game_count(bot->game_count);
    bot->job_count = options.job_count ? options.job_count : get_default_job_count();
    return run_bot_tuning(bot);
}

static bool is_assignment(const char *operand) {
    return strchr(operand, '=') && !strpbrk(operand, " \t\n/{");
}

static bool skip_prefix(const char **cursor, const char *prefix) {
    if (strncmp(*cursor, prefix, strlen(prefix)) != 0) return false;
    *cursor += strlen(prefix);
    return true;
}

// Advances `cursor` past NAME=.
static const SettingSpec *parse_setting_name(const char **cursor, const char *assignment) {
    for (const SettingSpec *spec = SETTING_SPECS; spec->name; spec++) {
        const char *rest = *cursor;
        if (!skip_prefix(&rest, spec->name) || !skip_prefix(&rest, "=")) continue;
        *cursor = rest;
        return spec;
    }
    StringBuffer names = {0};
    for (const SettingSpec *spec = SETTING_SPECS; spec->name; spec++)
        buffer_appendf(&names, "%s%s", names.length ? ", " : "", spec->name);
    fail("'%s' is not NAME=VALUE for one of the search's settings, which are: %s", assignment, names.data);
}

// NAME=VALUE applies to the changed side, base.NAME=VALUE to the base, and both.NAME=VALUE to both.
static void apply_assignment(SearchConfig sides[2], const char *assignment) {
    const char *cursor = assignment;
    bool is_base = skip_prefix(&cursor, "base."), is_both = !is_base && skip_prefix(&cursor, "both.");
    if (is_base && options.tunes_search) fail("--search has no base side, so it does not take %s", assignment);
    const SettingSpec *spec = parse_setting_name(&cursor, assignment);
    char *end;
    float value = strtof(cursor, &end);
    if (*end || end == cursor || !(value >= spec->low && value <= spec->high))
        fail("%s takes a number from %g to %g, not '%s'", spec->name, spec->low, spec->high, cursor);
    for (int side = 0; side < 2; side++)
        if (is_both || side == is_base) set_setting(&sides[side].settings, spec, value);
}

static void validate_search_flags(void) {
    for (const Flag *flag = find_flag(FLAGS, "--against"); !flag->is_engine_only; flag++)
        if (is_flag_given(flag)) fail("%s needs a bot's command, with placeholders such as {depth=5:1:12}", flag->name);
    validate_sprt_options(&options.search.sprt);
    if (!options.tunes_search && options.has_check_games) fail("--check-games needs a bot's command or --search");
    if (options.tunes_search && options.search.sprt.enabled)
        fail("--sprt tests one change, and conflicts with --search");
    if (options.tunes_search && (options.node_counts[1] || options.weights_paths[1]))
        fail("--search has no base side, so it does not take --base-nodes or --base-weights");
}

static int tune_search(char **operands) {
    validate_search_flags();
    SearchMatchOptions *search = &options.search;
    if (!options.node_counts[1]) options.node_counts[1] = options.node_counts[0];
    if (options.tunes_search) options.weights_paths[1] = options.weights_paths[0];
    for (int side = 0; side < 2; side++)
        search->sides[side] = search_config_create(options.weights_paths[side], options.node_counts[side]);
    for (; *operands; operands++) apply_assignment(search->sides, *operands);
    search->seed = options.seed;
    search->game_count = options.game_count || search->sprt.enabled ? options.game_count : DEFAULT_GAMES;
    search->job_count = options.job_count ? options.job_count : count_available_cpus();
    int status = options.tunes_search ? run_search_tuning(search, get_check_game_count(search->game_count))
                                      : run_search_match(search);
    for (int side = 0; side < 2; side++) search_config_free(&search->sides[side]);
    return status;
}

static int run_tune_command(char **operands) {
    return operands[0] && !is_assignment(operands[0]) ? tune_bot(operands) : tune_search(operands);
}

const CliCommand TUNE_COMMAND = {
    .name = "tune",
    .summary = "find the best parameter values for any bot, or measure a change to the search",
    .synopsis = "\"COMMAND\" | [NAME=VALUE...] [OPTIONS]",
    .description =
        "Finds the best values for the placeholders in a bot's command, each {NAME=START:LOW:HIGH}, and then plays\n"
        "them against the starting values. The same command resumes an interrupted run. ± is one standard error.\n\n"
        "Without a command, plays Cauldron's own search with the given settings against a base with the defaults.\n"
        "base.NAME=VALUE changes the base, and both.NAME=VALUE both sides. With --sprt, --games has no default limit.",
    .examples = {{"cauldron tune \"./mine --depth {depth=5:1:12} --decay {decay=0.9:0.5:1.0}\"",
                  "tune an integer and a real parameter"},
                 {"cauldron tune \"TURNS={turns=8:0:16} python3 mine.py\" --against silver",
                  "tune an environment variable against one opponent"},
                 {"cauldron tune explore=0.05 --sprt 0 10", "test a setting of Cauldron's own search"}},
    .flags = FLAGS,
    .max_operands = UNLIMITED_OPERANDS,
    .run = run_tune_command,
};
