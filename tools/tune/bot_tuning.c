#include "tools/tune/bot_tuning.h"

#include "tools/render/score_text.h"
#include "tools/tune/report.h"
#include "tools/util/error.h"
#include "tools/util/interrupt.h"

static void format_fault(StringBuffer *report, const TrialRunner *runner) {
    if (!runner->fault_command.data) return;
    buffer_append_string(report, "  ");
    buffer_append_sanitized(report, runner->fault_command.data);
    buffer_append_string(report, ", ");
    format_fault_example(report, &runner->faults);
}

static void format_tuning_result(StringBuffer *report, const TrialRunner *runner, const Point *best) {
    StringBuffer command = {0};
    template_expand(&command, &runner->template, best);
    buffer_append_string(report, "as a command: ");
    buffer_append_sanitized(report, command.data);
    buffer_append_string(report, "\n");
    buffer_free(&command);
    if (runner->forfeited_trial_count)
        buffer_appendf(report,
                       "a bot was disqualified on %d of %d deals while tuning, which counted against its values\n",
                       runner->forfeited_trial_count, runner->trial_count);
    format_fault(report, runner);
    if (!optimiser_has_signal(runner->optimiser))
        buffer_appendf(report, "no value changed any result: does the bot read them?%s\n",
                       runner->options->opponent ? "" : " If its copies only mirror each other, try --against BOT");
}

static void format_validation(StringBuffer *report, const ValidationResult *result, bool has_opponent) {
    static const char *const TITLES[MAX_MATCHUPS] = {
        "tuned against starting values", "tuned values against the opponent", "starting values against the opponent"};
    buffer_append_string(report, "on fresh deals:\n");
    for (int matchup = 0; matchup < (has_opponent ? MAX_MATCHUPS : 1); matchup++) {
        buffer_appendf(report, "  %s, ", TITLES[matchup]);
        format_match_summary(report, &result->matchups[matchup]);
    }
    const int *counts = result->fault_counts;
    if (!counts[PLAYER_FIRST_POINT] && !counts[PLAYER_SECOND_POINT] && !counts[PLAYER_OPPONENT]) return;
    buffer_appendf(report, "  disqualified: tuned values %d, starting values %d", counts[PLAYER_FIRST_POINT],
                   counts[PLAYER_SECOND_POINT]);
    if (has_opponent) buffer_appendf(report, ", the opponent %d", counts[PLAYER_OPPONENT]);
    buffer_append_string(report, "\n");
}

static void flush_report(StringBuffer *report, FILE *file) {
    fputs(buffer_get_string(report), file);
    fflush(file);
    buffer_free(report);
}

static void validate_and_report(TrialRunner *runner, Point best) {
    StringBuffer report = {0};
    if (runner->forfeited_trial_count == runner->trial_count) {
        format_fault(&report, runner);
        flush_report(&report, stderr);
        fail("a bot was disqualified on all %d deal%s, so there is no result to tune by", runner->trial_count,
             get_plural_suffix(runner->trial_count));
    }
    print_point(&runner->template.space, best);
    format_tuning_result(&report, runner, &best);
    flush_report(&report, stdout);

    Point start = space_get_start(&runner->template.space);
    const char *verdict = NULL;
    if (point_equals(&best, &start)) {
        verdict = "these are the starting values, so there is no match to play";
    } else if (runner->options->validation_game_count) {
        ValidationResult result = trial_runner_validate(runner, best);
        if (interrupt_get_exit_status()) return;
        format_validation(&report, &result, runner->options->opponent);
        verdict = get_validation_verdict(&result.matchups[0]);
    }
    format_game_counts(&report, runner->played_game_count, runner->reused_game_count);
    buffer_appendf(&report, "\n%s%s", verdict ? verdict : "", verdict ? "\n" : "");
    flush_report(&report, stdout);
}

static void print_interruption(const TrialRunner *runner, const Point *best) {
    StringBuffer message = {0};
    space_format_point(&message, &runner->template.space, best);
    buffer_append_string(&message, "; ");
    format_game_counts(&message, runner->played_game_count, runner->reused_game_count);
    print_warning("interrupted at %s%s", message.data, state_file_get_resume_hint(&runner->state));
    buffer_free(&message);
}

int run_bot_tuning(const BotTuningOptions *options) {
    TrialRunner *runner = trial_runner_create(options);
    if (runner->state.journal.regular)
        print_warning("%s %s", runner->state.deal_count ? "resuming from" : "storing the games in",
                      runner->state.journal.path);
    trial_runner_tune(runner);
    Point best = optimiser_select_best(runner->optimiser);
    if (!interrupt_get_exit_status()) validate_and_report(runner, best);
    if (interrupt_get_exit_status()) print_interruption(runner, &best);
    trial_runner_free(runner);
    return interrupt_get_exit_status();
}
