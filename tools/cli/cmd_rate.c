// `cauldron rate`: plays a bot against the levels nearest to its own, and estimates its level.
#include "tools/cli/commands.h"

#include "tools/cli/match_flags.h"
#include "tools/match/tournament.h"
#include "tools/render/level_report.h"
#include "tools/util/error.h"
#include "tools/util/interrupt.h"

#include <inttypes.h>

enum { DEFAULT_GAMES = 200, MAX_GAMES = 1000000 };

// The levels search a fixed number of nodes, so a busy machine must not make them time out.
enum { LEVEL_TIMEOUT_MS = 60000 };

static struct {
    int game_count, job_count;
    int64_t first_seed;
    bool is_json;
    MatchOptions match;
} options = {.game_count = DEFAULT_GAMES, .first_seed = 1, .match = DEFAULT_MATCH_OPTIONS};

static const Flag FLAGS[] = {
    INT_FLAG("--games", "N", &options.game_count, 1, MAX_GAMES, "games in total (200)"),
    JOBS_FLAG(&options.job_count, "games at once (half the cores)"),
    INT64_FLAG("--seed", "S", &options.first_seed, "the seed of the first deal; the next are S+1, S+2... (1)"),
    BOOL_FLAG("--json", &options.is_json, "print the report as JSON"),
    LIMIT_FLAGS(options.match),
    {0},
};

typedef struct {
    BotConfig bot, levels[LEVEL_COUNT];
    char level_commands[LEVEL_COUNT][24];
    LevelBatch batch;
    int batch_start, scheduled_count; // in games
    LevelResults results;
    StringBuffer level_error; // set if a level was disqualified, which says nothing about the bot
} LevelMatch;

// The payload is the opponent's level. A batch is planned only once every earlier game is recorded.
static bool schedule_job(void *context, DealJob *job, void *payload) {
    LevelMatch *match = context;
    int number = match->scheduled_count, *level = payload;
    if (number == match->batch_start + match->batch.deal_count) {
        if (number == options.game_count || match->results.game_count < number) return false;
        match->batch = plan_level_batch(match->results.records, options.game_count - number);
        match->batch_start = number;
    }
    *level = get_opponent_level(match->batch, number - match->batch_start);
    *job = (DealJob){.bots = {&match->bot, &match->levels[*level - 1]},
                     .seed = (int64_t)((uint64_t)options.first_seed + (uint64_t)number),
                     .league = options.match.league};
    job->enabled[number % 2] = true;
    match->scheduled_count++;
    return true;
}

static bool record_job(void *context, const DealOutcome *outcome, const void *payload) {
    LevelMatch *match = context;
    LevelResults *results = &match->results;
    int level = *(const int *)payload, seat = results->game_count % 2;
    const GameOutcome *game = &outcome->games[seat];
    if (game->seats[!seat].fault) {
        buffer_appendf(&match->level_error, "level%d failed on seed %" PRId64 ": %s", level, outcome->seed,
                       game->fault_details[!seat].cause);
        return false;
    }
    match_record_add(&results->records[level - 1], get_deal_score(outcome));
    if (fault_tally_add(&results->faults, outcome->seed, game, seat)) results->fault_example_level = level;
    results->game_count++;
    return true;
}

static void show_progress(void *context, ProgressBar *progress) {
    const LevelResults *results = &((const LevelMatch *)context)->results;
    StringBuffer estimate = {0};
    if (results->game_count) format_level_estimate(&estimate, results);
    progress_report(progress,
                    (ProgressCount){.unit = "games", .done = results->game_count, .total = options.game_count}, "%s%s",
                    estimate.length ? ": " : "", buffer_get_string(&estimate));
    buffer_free(&estimate);
}

static int run_rate_command(char **operands) {
    static LevelMatch match;
    check_bot_operands(operands, count_operands(operands));
    if (operands[1]) fail("rate takes one bot; quote a command that has arguments");
    prepare_bots(&options.match, &match.bot, (const char *const *)operands, 1);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        snprintf(match.level_commands[i], sizeof match.level_commands[i], "level%d", i + 1);
        match.levels[i] = bot_config_create(match.level_commands[i], LEVEL_TIMEOUT_MS, LEVEL_TIMEOUT_MS);
    }
    match.results.command = operands[0];
    run_tournament(&(Tournament){.job_count = options.job_count ? options.job_count : get_default_job_count(),
                                 .payload_size = sizeof(int),
                                 .context = &match,
                                 .schedule = schedule_job,
                                 .record = record_job,
                                 .show_progress = show_progress,
                                 .watched_bots = &match.bot,
                                 .watched_bot_count = 1});
    if (match.level_error.length) fail("%s", match.level_error.data);
    StringBuffer report = {0};
    if (match.results.game_count) (options.is_json ? format_level_json : format_level_text)(&report, &match.results);
    fputs(buffer_get_string(&report), stdout);
    buffer_free(&report);
    if (interrupt_get_exit_status()) print_warning("interrupted");
    return interrupt_get_exit_status();
}

const CliCommand RATE_COMMAND = {
    .name = "rate",
    .summary = "find a bot's level, from 1 to 9",
    .synopsis = "BOT [OPTIONS]",
    .description = "Finds the level, on the scale of the bundled level1 to level9, against which BOT scores 50%.\n"
                   "It plays league 3, and chooses the opponents as it goes. The time limits are BOT's alone.",
    .examples = {{"cauldron rate \"python3 mine.py\"", "estimate a script's level"}},
    .flags = FLAGS,
    .min_operands = 1,
    .max_operands = UNLIMITED_OPERANDS,
    .run = run_rate_command,
};
