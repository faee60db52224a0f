#include "tools/tune/trial_runner.h"

#include "tools/match/tournament.h"
#include "tools/tune/report.h"
#include "tools/util/error.h"

// Tuning stops after playing this many trials if every trial so far was forfeited.
enum { MAX_FORFEITED_TRIALS = 60 };

// The payload of a job: one game of a deal, or a whole deal from the state file.
typedef struct {
    TuningDeal deal;
    int matchup;
    bool is_stored;
} PendingGame;

typedef struct {
    TrialRunner *runner;
    PendingGame next;
    int64_t scheduled_game_count;
    ProgressCount game_counts;
    StringBuffer commands[2]; // of the last scheduled game
    BotConfig bots[2];
    TuningDeal partial_deal; // collects the scores of the games recorded so far
    int played_deal_count;
    ValidationResult validation;
} StageRun;

TrialRunner *trial_runner_create(const BotTuningOptions *options) {
    TrialRunner *runner = allocate(sizeof *runner);
    runner->options = options;
    template_parse(&runner->template, options->command);
    if (!runner->template.placeholder_count)
        fail("'%s' has nothing to tune: write each parameter as {NAME=START:LOW:HIGH}, such as {depth=5:1:12}",
             options->command);
    Point start = space_get_start(&runner->template.space);
    template_expand(&runner->start_command, &runner->template, &start);
    template_expand(&runner->file_patterns, &runner->template, NULL);
    MatchOptions match_options = options->match_options;
    match_options.file_patterns = runner->file_patterns.data;
    runner->bot_count = options->opponent ? 2 : 1;
    const char *commands[2] = {runner->start_command.data, options->opponent};
    for (int i = 0; i < runner->bot_count; i++) check_bot_operands((char *const *)&commands[i], 1);
    prepare_bots(&match_options, runner->bots, commands, runner->bot_count);
    runner->league = match_options.league;
    TuningIdentity identity = {&runner->template, runner->bots, runner->bot_count, runner->league, options->seed};
    state_file_open(&runner->state, options->state_path, identity, options->assume_unchanged);
    runner->optimiser = optimiser_create(&runner->template.space, options->seed);
    return runner;
}

void trial_runner_free(TrialRunner *runner) {
    optimiser_free(runner->optimiser);
    state_file_close(&runner->state);
    for (int i = 0; i < runner->bot_count; i++) bot_config_free(&runner->bots[i]);
    buffer_free(&runner->start_command);
    buffer_free(&runner->file_patterns);
    buffer_free(&runner->fault_command);
    free(runner);
}

// Sets `command` to that of the bot on `side` of `game`. Returns the bot whose time limits apply.
static const BotConfig *get_player_command(StringBuffer *command, const TrialRunner *runner, const PendingGame *game,
                                           int side) {
    TuningPlayer player = tuning_deal_get_player(&game->deal, game->matchup, side);
    if (player == PLAYER_OPPONENT)
        buffer_set(command, runner->options->opponent);
    else
        template_expand(command, &runner->template, &game->deal.points[player]);
    return &runner->bots[player == PLAYER_OPPONENT];
}

static void free_game_bots(StageRun *run) {
    for (int side = 0; side < 2 && run->commands[side].data; side++) {
        bot_config_free(&run->bots[side]);
        buffer_free(&run->commands[side]);
    }
}

// Returns the games of `deal` that count toward the stage's target. In validation, only the first matchup's do.
static int count_target_games(const TuningDeal *deal) {
    return deal->stage == STAGE_TUNING ? tuning_deal_count_games(deal) : deal->games_per_matchup;
}

static bool schedule_game(void *context, DealJob *job, void *payload) {
    StageRun *run = context;
    TrialRunner *runner = run->runner;
    TuningDeal *deal = &run->next.deal;
    PendingGame *game = payload;
    const TuningDeal *stored = state_file_find(&runner->state, deal);
    if (stored) {
        *game = (PendingGame){.deal = *stored, .is_stored = true};
        run->scheduled_game_count += count_target_games(stored);
        deal->number++;
        return true;
    }
    if (!run->next.matchup) {
        if (run->scheduled_game_count >= run->game_counts.total) return false;
        if (deal->stage == STAGE_TUNING && !optimiser_propose(runner->optimiser, deal->number, deal->points))
            return false;
        run->scheduled_game_count += count_target_games(deal);
    }
    *game = run->next;
    *job = (DealJob){.seed = tuning_deal_get_seed(deal, runner->options->seed), .league = runner->league};
    job->enabled[deal->number % 2] = true;
    free_game_bots(run);
    for (int side = 0; side < 2; side++) {
        const BotConfig *limits = get_player_command(&run->commands[side], runner, game, side);
        run->bots[side] = bot_config_create(run->commands[side].data, limits->first_ms, limits->turn_ms);
        job->bots[side] = &run->bots[side];
    }
    run->next.matchup = (run->next.matchup + 1) % tuning_deal_count_matchups(deal);
    deal->number += !run->next.matchup;
    return true;
}

static void record_deal(StageRun *run, const TuningDeal *deal) {
    TrialRunner *runner = run->runner;
    run->game_counts.done += count_target_games(deal);
    if (deal->stage == STAGE_TUNING) {
        Trial trial = tuning_deal_to_trial(deal);
        optimiser_record(runner->optimiser, &trial);
        runner->trial_count++;
        runner->forfeited_trial_count += trial.forfeited;
        return;
    }
    for (int matchup = 0; matchup < tuning_deal_count_matchups(deal); matchup++)
        match_record_add(&run->validation.matchups[matchup], tuning_deal_get_score(deal, matchup));
    for (TuningPlayer player = 0; player < TUNING_PLAYER_COUNT; player++)
        run->validation.fault_counts[player] += tuning_deal_count_faults(deal, player);
}

static bool record_game(void *context, const DealOutcome *outcome, const void *payload) {
    StageRun *run = context;
    TrialRunner *runner = run->runner;
    const PendingGame *game = payload;
    if (game->is_stored) {
        runner->reused_game_count += tuning_deal_count_games(&game->deal);
        run->game_counts.resumed += count_target_games(&game->deal);
        record_deal(run, &game->deal);
        return true;
    }
    TuningDeal *deal = &run->partial_deal;
    if (!game->matchup) *deal = game->deal;
    int first_seat = deal->number % 2;
    const GameOutcome *result = &outcome->games[first_seat];
    for (int side = 0; side < 2; side++) {
        deal->scores[game->matchup][0][side] = result->seats[side ^ first_seat].score;
        if (fault_tally_add(&runner->faults, outcome->seed, result, side ^ first_seat))
            get_player_command(&runner->fault_command, runner, game, side);
    }
    if (game->matchup + 1 < tuning_deal_count_matchups(deal)) return true;
    state_file_append(&runner->state, deal);
    runner->played_game_count += tuning_deal_count_games(deal);
    record_deal(run, deal);
    return ++run->played_deal_count < MAX_FORFEITED_TRIALS || runner->forfeited_trial_count < runner->trial_count;
}

static void show_progress(void *context, ProgressBar *progress) {
    const StageRun *run = context;
    const TuningDeal *deal = &run->next.deal;
    Point point = deal->stage == STAGE_TUNING ? optimiser_get_incumbent(run->runner->optimiser) : deal->points[0];
    show_tuning_progress(progress, run->game_counts, &run->runner->template.space, point);
}

static ValidationResult run_stage(TrialRunner *runner, TuningDeal first_deal, const char *label, int game_count) {
    first_deal.has_opponent = runner->options->opponent;
    first_deal.games_per_matchup = 1;
    StageRun run = {.runner = runner,
                    .next.deal = first_deal,
                    .game_counts = {.label = label, .unit = "games", .total = game_count}};
    run_tournament(&(Tournament){.job_count = runner->options->job_count,
                                 .payload_size = sizeof(PendingGame),
                                 .context = &run,
                                 .schedule = schedule_game,
                                 .record = record_game,
                                 .show_progress = show_progress,
                                 .watched_bots = runner->bots,
                                 .watched_bot_count = runner->bot_count});
    free_game_bots(&run);
    return run.validation;
}

void trial_runner_tune(TrialRunner *runner) {
    run_stage(runner, (TuningDeal){.stage = STAGE_TUNING}, "tuning: ", runner->options->game_count);
}

ValidationResult trial_runner_validate(TrialRunner *runner, Point point) {
    TuningDeal first_deal = {.stage = STAGE_VALIDATION,
                             .number = state_file_find_first_validation(&runner->state, &point),
                             .points = {point, space_get_start(&runner->template.space)}};
    return run_stage(runner, first_deal, "validating: ", runner->options->validation_game_count);
}
