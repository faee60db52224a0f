#include "tools/tune/search_tuning.h"

#include "tools/match/tournament.h"
#include "tools/tune/optimiser.h"
#include "tools/tune/report.h"
#include "tools/tune/search_settings.h"
#include "tools/util/interrupt.h"

#include <math.h>
#include <stdlib.h>

// A setting's valid range is too wide to search, so a run scales its distance from the lower bound by at most this.
static const double MAX_SCALE_FACTOR = 5;

typedef struct {
    int number;
    Trial trial;
} SearchTrialJob;

typedef struct {
    const SearchMatchOptions *options;
    ParameterSpace space;
    const SettingSpec *specs[MAX_PARAMETERS]; // by parameter
    Optimiser *optimiser;
    int scheduled_count, recorded_count;
} SearchTuning;

// Returns the decimal literal that a float came from: 0.1, not 0.10000000149.
static double round_to_float_digits(double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.6g", value);
    return strtod(digits, NULL);
}

static void add_parameter(SearchTuning *tuning, const SettingSpec *spec) {
    double start = get_setting(&tuning->options->sides[0].settings, spec), distance = start - spec->low;
    double scale = distance > 0 ? distance : get_setting(&DEFAULT_SETTINGS, spec) - spec->low;
    double low = spec->low + distance / MAX_SCALE_FACTOR;
    double high = scale > 0 ? fmin(spec->low + scale * MAX_SCALE_FACTOR, spec->high) : spec->high;
    tuning->specs[tuning->space.count] = spec;
    parameter_init(&tuning->space.parameters[tuning->space.count++], spec->name, round_to_float_digits(start),
                   round_to_float_digits(low), round_to_float_digits(high), false);
}

// Returns the run's options, with each side's settings at its point.
static SearchMatchOptions get_match_options(const SearchTuning *tuning, const Point points[2]) {
    SearchMatchOptions options = *tuning->options;
    for (int side = 0; side < 2; side++) {
        options.sides[side].settings = tuning->options->sides[0].settings;
        for (int i = 0; i < tuning->space.count; i++)
            set_setting(&options.sides[side].settings, tuning->specs[i],
                        (float)space_get_value(&tuning->space, &points[side], i));
    }
    return options;
}

static bool schedule_trial(void *context, DealJob *job __attribute__((unused)), void *payload) {
    SearchTuning *tuning = context;
    SearchTrialJob *game = payload;
    game->number = tuning->scheduled_count;
    if (game->number == tuning->options->game_count) return false;
    if (!optimiser_propose(tuning->optimiser, game->number, game->trial.points)) return false;
    tuning->scheduled_count++;
    return true;
}

static void play_trial(void *context, const DealJob *job __attribute__((unused)), void *payload) {
    SearchTrialJob *game = payload;
    SearchMatchOptions options = get_match_options(context, game->trial.points);
    game->trial.rewards[0] =
        optimiser_compute_reward(play_search_game(options.sides, options.seed, game->number, game->number % 2).margin);
}

static bool record_trial(void *context, const DealOutcome *outcome __attribute__((unused)), const void *payload) {
    SearchTuning *tuning = context;
    optimiser_record(tuning->optimiser, &((const SearchTrialJob *)payload)->trial);
    tuning->recorded_count++;
    return true;
}

static void show_progress(void *context, ProgressBar *progress) {
    const SearchTuning *tuning = context;
    ProgressCount count = {
        .label = "tuning: ", .unit = "games", .done = tuning->recorded_count, .total = tuning->options->game_count};
    show_tuning_progress(progress, count, &tuning->space, optimiser_get_incumbent(tuning->optimiser));
}

int run_search_tuning(const SearchMatchOptions *options, int validation_game_count) {
    SearchTuning tuning = {.options = options};
    for (const SettingSpec *spec = SETTING_SPECS; spec->name; spec++)
        if (spec->is_tuned) add_parameter(&tuning, spec);
    tuning.optimiser = optimiser_create(&tuning.space, ~options->seed); // a different seed from the deals'
    run_tournament(&(Tournament){.job_count = options->job_count,
                                 .payload_size = sizeof(SearchTrialJob),
                                 .context = &tuning,
                                 .schedule = schedule_trial,
                                 .play = play_trial,
                                 .record = record_trial,
                                 .show_progress = show_progress});
    Point best = optimiser_select_best(tuning.optimiser);
    optimiser_free(tuning.optimiser);
    print_point(&tuning.space, best);
    if (interrupt_get_exit_status() || !validation_game_count) return interrupt_get_exit_status();

    SearchMatchOptions validation = get_match_options(&tuning, (Point[]){best, space_get_start(&tuning.space)});
    validation.first_deal = options->game_count;
    validation.game_count = validation_game_count;
    puts("against the starting values, on fresh deals:");
    fflush(stdout);
    return run_search_match(&validation);
}
