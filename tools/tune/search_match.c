#include "tools/tune/search_match.h"

#include "tools/game/deal.h"
#include "tools/match/tournament.h"
#include "tools/render/score_text.h"
#include "tools/tune/report.h"
#include "tools/util/interrupt.h"
#include "tools/util/memory.h"
#include "tools/util/random.h"
#include "tools/weights/load_evaluator.h"

enum { LEAGUE = 3, CALIBRATION_BIN_COUNT = 10 };

// The turns whose predicted win probability is in one range.
typedef struct {
    double turn_count, probability_sum, score_sum;
} CalibrationBin;

typedef struct {
    int number, game_count;
    SearchGameResult results[2];
} SearchDealJob;

typedef struct {
    const SearchMatchOptions *options;
    int scheduled_count;
    MatchRecord record;
    CalibrationBin calibration[CALIBRATION_BIN_COUNT];
} SearchMatch;

SearchConfig search_config_create(const char *weights_path, int node_count) {
    return (SearchConfig){create_evaluator(weights_path), allocate_pages(sizeof(Search)), DEFAULT_SETTINGS, node_count};
}

void search_config_free(SearchConfig *config) {
    free(config->evaluator);
    free_pages(config->search, sizeof(Search));
}

SearchGameResult play_search_game(const SearchConfig sides[2], int64_t seed, int number, int seat) {
    for (int side = 0; side < 2; side++) {
        search_init(sides[side].search, sides[side].evaluator);
        sides[side].search->settings = sides[side].settings;
    }
    Random random = random_create_stream(seed, -2 - (int64_t)number); // training uses the streams from -1 up
    Decks decks;
    State state = deal_start(&decks, (int64_t)random_next(&random), LEAGUE);
    Move moves[2] = {{LEARN, state.tome[seat], 1}, {LEARN, state.tome[!seat], 1}};
    SearchGameResult result = {0};
    for (;;) {
        rules_play(&state, moves[0], moves[1]);
        deal_refill(&decks, &state);
        if (rules_is_over(&state)) break;
        for (int side = 0; side < 2; side++) {
            State view = side ? rules_swap_seats(state) : state;
            moves[side] =
                node_choose_move(search_run(sides[side].search, &view, (Budget){.nodes = sides[side].node_count}));
        }
        result.win_probabilities[result.turn_count++] = (sides[0].search->root->win + 1) / 2;
    }
    result.margin = rules_get_margin(&state);
    return result;
}

static bool schedule_deal(void *context, DealJob *job __attribute__((unused)), void *payload) {
    SearchMatch *match = context;
    const SearchMatchOptions *options = match->options;
    SearchDealJob *deal = payload;
    deal->game_count = options->plays_both_seats ? 2 : 1;
    if (options->game_count && match->scheduled_count * deal->game_count >= options->game_count) return false;
    deal->number = options->first_deal + match->scheduled_count++;
    return true;
}

static void play_scheduled_deal(void *context, const DealJob *job __attribute__((unused)), void *payload) {
    const SearchMatchOptions *options = ((const SearchMatch *)context)->options;
    SearchDealJob *deal = payload;
    for (int game = 0; game < deal->game_count; game++)
        deal->results[game] = play_search_game(options->sides, options->seed, deal->number, (deal->number + game) % 2);
}

static void add_to_calibration(CalibrationBin *bins, const SearchGameResult *result) {
    for (int turn = 0; turn < result->turn_count; turn++) {
        float probability = result->win_probabilities[turn];
        CalibrationBin *bin = &bins[clamp((int)(probability * CALIBRATION_BIN_COUNT), 0, CALIBRATION_BIN_COUNT - 1)];
        bin->turn_count++;
        bin->probability_sum += probability;
        bin->score_sum += ((result->margin > 0) + (result->margin >= 0)) / 2.0;
    }
}

static bool record_deal(void *context, const DealOutcome *outcome __attribute__((unused)), const void *payload) {
    SearchMatch *match = context;
    const SearchDealJob *deal = payload;
    DealScore score = {.game_count = deal->game_count, .margins = {deal->results[0].margin, deal->results[1].margin}};
    match_record_add(&match->record, score);
    for (int game = 0; game < deal->game_count; game++) add_to_calibration(match->calibration, &deal->results[game]);
    return !is_sprt_finished(&match->options->sprt, &match->record);
}

static void format_enabled_sprt(StringBuffer *buffer, const SearchMatch *match) {
    if (match->options->sprt.enabled) format_sprt(buffer, &match->options->sprt.config, &match->record);
}

static void show_progress(void *context, ProgressBar *progress) {
    const SearchMatch *match = context;
    ProgressCount count = {
        .unit = "games", .done = get_game_count(&match->record), .total = match->options->game_count};
    StringBuffer details = {0};
    format_match_score(&details, &match->record);
    format_enabled_sprt(&details, match);
    progress_report(progress, count, "%s", details.data);
    buffer_free(&details);
}

static void format_calibration(StringBuffer *buffer, const CalibrationBin *bins) {
    buffer_append_string(buffer, "   turns  win probability  score\n");
    for (const CalibrationBin *bin = bins; bin < bins + CALIBRATION_BIN_COUNT; bin++)
        if (bin->turn_count > 0)
            buffer_appendf(buffer, "%8.0f %15.1f%% %5.1f%%\n", bin->turn_count,
                           100 * bin->probability_sum / bin->turn_count, 100 * bin->score_sum / bin->turn_count);
}

int run_search_match(const SearchMatchOptions *options) {
    SearchMatch match = {.options = options};
    run_tournament(&(Tournament){.job_count = options->job_count,
                                 .payload_size = sizeof(SearchDealJob),
                                 .context = &match,
                                 .schedule = schedule_deal,
                                 .play = play_scheduled_deal,
                                 .record = record_deal,
                                 .show_progress = show_progress});
    StringBuffer report = {0};
    format_match_summary(&report, &match.record);
    format_enabled_sprt(&report, &match);
    if (options->checks_calibration) format_calibration(&report, match.calibration);
    fputs(report.data, stdout);
    buffer_free(&report);
    int status = interrupt_get_exit_status();
    return status ? status : get_sprt_exit_status(&options->sprt, &match.record);
}
