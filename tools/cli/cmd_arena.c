// `cauldron arena`: plays the scheduled games that the results file lacks, and reports on them all.
#include "tools/cli/commands.h"

#include "tools/cli/match_flags.h"
#include "tools/cli/report_flags.h"
#include "tools/match/roster.h"
#include "tools/match/tournament.h"
#include "tools/render/arena_progress.h"
#include "tools/util/error.h"
#include "tools/util/files.h"
#include "tools/util/interrupt.h"
#include "tools/util/journal.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_GAMES = 100, MAX_GAMES = 2000000000 };

static struct {
    int game_count, job_count; // 0 for the default
    int64_t first_seed;
    const char *results_path, *shard, *replay_directory;
    bool plays_both_seats, is_gauntlet, saves_losses_only;
    MatchOptions match;
    ReportOptions report;
} options = {.first_seed = 1, .shard = "1/1", .match = DEFAULT_MATCH_OPTIONS, .report.sprt = DEFAULT_SPRT_OPTIONS};

static const Flag FLAGS[] = {
    INT_FLAG("--games", "N", &options.game_count, 1, MAX_GAMES,
             "games between each two bots (100; no limit with --sprt)"),
    JOBS_FLAG(&options.job_count, "games at once (half the cores)"),
    INT64_FLAG("--seed", "S", &options.first_seed, "the seed of the first deal; the next are S+1, S+2... (1)"),
    BOOL_FLAG("--both-seats", &options.plays_both_seats, "play each deal twice, with the seats swapped"),
    STRING_FLAG("--results", "FILE", &options.results_path,
                "append each game to this file, and play only those that it lacks"),
    STRING_FLAG("--shard", "K/N", &options.shard, "play only the Kth of every N deals"),
    BOOL_FLAG("--gauntlet", &options.is_gauntlet, "the first bot against each other one, not a round robin"),
    STRING_FLAG("--replays", "DIR", &options.replay_directory, "save a replay of each game played in this directory"),
    BOOL_FLAG("--losses-only", &options.saves_losses_only, "save only the games lost by the bot named earlier"),
    MATCH_FLAGS(options.match),
    REPORT_FLAGS(options.report),
    {0},
};

typedef struct {
    BotConfig bots[MAX_BOTS];
    Schedule schedule;
    Scoreboard scoreboard;
    GameIndex index;
    Journal results;
    ProgressCount progress_count;
    int64_t first_bot_replay_count;
} Arena;

// A ResultCallback that rejects the games of another first seed or shard. Its context is this run's RunConfig.
static void check_stored_game(void *context, const GameResult *result, const int rows[2], StringBuffer *error) {
    const RunConfig *run = context;
    (void)rows;
    if (result->run.first_seed != run->first_seed)
        buffer_appendf(error, "first_seed is %" PRId64 ", but --seed is %" PRId64, result->run.first_seed,
                       run->first_seed);
    else if (get_deal_number(run, result->seed) % (uint64_t)run->shard_count != (uint64_t)run->shard_index)
        buffer_appendf(error, "seed %" PRId64 " is not in --shard %s", result->seed, options.shard);
}

// Indexes the results file, if there is one, and assigns each bot its row.
static void load_results(Arena *arena) {
    RunConfig *run = &arena->schedule.run;
    arena->scoreboard.league = run->league;
    arena->index = (GameIndex){.scoreboard = &arena->scoreboard, .is_sequential = options.report.sprt.enabled};
    ResultsReader reader = {.index = &arena->index, .on_result = check_stored_game, .context = run};
    const char *error = journal_open(&arena->results, options.results_path);
    if (!error && arena->results.regular) error = read_results(&reader, arena->results.file, 0);
    if (error) fail("%s: %s. The file was not modified; name another with --results", options.results_path, error);
    register_bots(arena->schedule.rows, &arena->scoreboard, arena->bots, run->bot_count,
                  options.report.assumes_unchanged);
    journal_repair_tail(&arena->results, reader.valid_byte_count);
}

// The payload is a ScheduledDeal. Stored deals are scheduled too, so that the SPRT takes them in their turn.
static bool schedule_job(void *context, DealJob *job, void *payload) {
    Arena *arena = context;
    ScheduledDeal *deal = payload;
    if (!schedule_next_deal(&arena->schedule, &arena->index, deal)) return false;
    *job = (DealJob){.bots = {&arena->bots[deal->bot_indices[0]], &arena->bots[deal->bot_indices[1]]},
                     .seed = deal->seed,
                     .league = arena->schedule.run.league,
                     .enabled = {deal->missing_mask & 1, deal->missing_mask & 2},
                     .keeps_replays = options.replay_directory != NULL};
    return true;
}

// The name holds a hash of the whole game, so a different game on the same seed never replaces this one.
static void save_replay(Arena *arena, const ScheduledDeal *deal, const DealOutcome *outcome, int game) {
    const SeatOutcome *seats = outcome->games[game].seats;
    if (options.saves_losses_only && seats[game].score >= seats[!game].score) return;
    uint64_t hash = hash_add(outcome->replay_hashes[game], (uint64_t)arena->schedule.run.league);
    StringBuffer path = {0};
    buffer_appendf(&path, "%s/seed%" PRId64 "-%dv%d-%08" PRIx32 ".json", options.replay_directory, deal->seed,
                   deal->bot_indices[game] + 1, deal->bot_indices[!game] + 1, (uint32_t)hash);
    write_file_atomically(path.data, &outcome->replays[game]);
    buffer_free(&path);
    arena->first_bot_replay_count += deal->bot_indices[0] == 0;
}

static void format_result(StringBuffer *lines, const Arena *arena, const ScheduledDeal *deal,
                          const DealOutcome *outcome, int game) {
    GameResult result = {.run = arena->schedule.run, .seed = deal->seed, .game = outcome->games[game]};
    for (int seat = 0; seat < 2; seat++) {
        result.bot_indices[seat] = deal->bot_indices[seat ^ game];
        result.identities[seat] = arena->scoreboard.rows[deal->rows[seat ^ game]]->identity;
    }
    format_game_result(lines, &result);
}

static bool record_job(void *context, const DealOutcome *outcome, const void *payload) {
    Arena *arena = context;
    const ScheduledDeal *deal = payload;
    StringBuffer lines = {0};
    for (int game = 0; game < 2; game++) {
        if (!outcome->games[game].turn_count) continue;
        if (options.replay_directory) save_replay(arena, deal, outcome, game);
        if (options.results_path) format_result(&lines, arena, deal, outcome, game);
        arena->progress_count.done++;
    }
    if (lines.length) journal_append(&arena->results, &lines);
    buffer_free(&lines);
    game_index_count_deal(&arena->index, deal->seed, deal->rows, outcome->games);
    const MatchRecord *record = scoreboard_get_record(&arena->scoreboard, deal->rows[0], deal->rows[1]);
    return !is_sprt_finished(&options.report.sprt, record);
}

static void show_progress(void *context, ProgressBar *progress) {
    const Arena *arena = context;
    draw_arena_progress(progress, arena->progress_count, &arena->scoreboard, &arena->schedule, &options.report.sprt);
}

static void play_schedule(Arena *arena) {
    const Schedule *schedule = &arena->schedule;
    bool has_sprt = options.report.sprt.enabled;
    int64_t stored_count = schedule_count_stored_games(schedule, &arena->index);
    arena->progress_count = (ProgressCount){.unit = "games", .done = stored_count, .resumed = stored_count};
    if (options.game_count || !has_sprt) arena->progress_count.total = schedule_count_games(schedule);
    run_tournament(&(Tournament){.job_count = options.job_count ? options.job_count : get_default_job_count(),
                                 .payload_size = sizeof(ScheduledDeal),
                                 .context = arena,
                                 .schedule = schedule_job,
                                 .record = record_job,
                                 .show_progress = show_progress,
                                 .watched_bots = arena->bots,
                                 .watched_bot_count = schedule->run.bot_count});
    game_index_count_remaining(&arena->index, has_sprt ? schedule->rows : NULL);
}

static void parse_shard(RunConfig *run, const char *text) {
    char *end;
    long number = strtol(text, &end, 10), count = *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || number < 1 || number > count || count > INT32_MAX)
        fail("--shard takes K/N with K from 1 to N, not '%s'", text);
    run->shard_index = (int)number - 1;
    run->shard_count = (int)count;
}

// Validates the options, and prepares the bots and their schedule.
static void configure_arena(Arena *arena, char **commands) {
    int bot_count = count_operands(commands), game_count = options.game_count;
    if (bot_count > MAX_BOTS) fail("%d bots is over the limit of %d bots for one run", bot_count, MAX_BOTS);
    validate_report_options(&options.report, bot_count);
    if (options.saves_losses_only && !options.replay_directory) fail("--losses-only needs --replays DIR");
    if (options.report.assumes_unchanged && !options.results_path) fail("--assume-unchanged needs --results FILE");
    if (!game_count) game_count = options.report.sprt.enabled ? MAX_GAMES : DEFAULT_GAMES;
    RunConfig run = {.first_seed = options.first_seed,
                     .bot_count = bot_count,
                     .plays_both_seats = options.plays_both_seats,
                     .deal_count = options.plays_both_seats ? (game_count + 1) / 2 : game_count};
    parse_shard(&run, options.shard);
    prepare_bots(&options.match, arena->bots, (const char *const *)commands, bot_count);
    run.league = options.match.league;
    arena->schedule = (Schedule){.run = run, .is_gauntlet = options.is_gauntlet};
}

static void print_interrupt_notice(const ArenaReport *report) {
    bool is_unverified = false;
    for (int i = 0; i < report->named_bot_count; i++) is_unverified |= report->bots[i].stats->identity.is_unverified;
    if (options.results_path)
        print_warning("interrupted; the same command resumes%s", is_unverified ? " with --assume-unchanged" : "");
    else
        print_warning("interrupted");
}

static int run_arena_command(char **operands) {
    static Arena arena;
    ArenaReport report;
    check_bot_operands(operands, count_operands(operands));
    configure_arena(&arena, operands);
    if (options.replay_directory) create_directory(options.replay_directory);
    load_results(&arena);
    play_schedule(&arena);
    arena_report_init(&report, &arena.index, &options.report, arena.schedule.rows, arena.schedule.run.bot_count);
    report.replay_directory = options.replay_directory;
    report.replay_count = arena.first_bot_replay_count;
    int status = arena_report_print(&report);
    if (!interrupt_get_exit_status()) return status;
    print_interrupt_notice(&report);
    return interrupt_get_exit_status();
}

const CliCommand ARENA_COMMAND = {
    .name = "arena",
    .summary = "find out which of two or more bots is stronger",
    .synopsis = "BOT BOT [BOT...] [OPTIONS]",
    .description = "Plays each deal once, with alternating seats, and reports which bot is stronger. Each BOT is a\n"
                   "command, or one of the bundled bot, greedy, silver, podium and level1 to level9.",
    .examples = {{"cauldron arena ./new ./old --games 400", "compare two builds"},
                 {"cauldron arena ./new ./old --sprt 0 10 --results run.jsonl", "run a resumable SPRT"}},
    .flags = FLAGS,
    .min_operands = 2,
    .max_operands = UNLIMITED_OPERANDS,
    .run = run_arena_command,
};
