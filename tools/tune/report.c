#include "tools/tune/report.h"

#include "tools/render/score_text.h"

#include <inttypes.h>
#include <math.h>

// With fewer deals, even a clean sweep has a probability above 2.5% between equal bots.
enum { MIN_VERDICT_DEALS = 6 };

void format_match_score(StringBuffer *buffer, const MatchRecord *record) {
    if (get_game_count(record)) {
        buffer_append_string(buffer, ": score ");
        format_score_with_error(buffer, record);
    }
    MarginEstimate margin = estimate_margin(record);
    if (isfinite(margin.error)) buffer_appendf(buffer, ", margin %+.2f ±%.2f", margin.mean, margin.error);
    buffer_append_string(buffer, "\n");
}

void format_match_summary(StringBuffer *buffer, const MatchRecord *record) {
    buffer_appendf(buffer, "%" PRId64 " game%s", get_game_count(record), get_plural_suffix(get_game_count(record)));
    format_match_score(buffer, record);
}

const char *get_validation_verdict(const MatchRecord *record) {
    if (get_deal_count(record) < MIN_VERDICT_DEALS) return "too few games for a verdict; raise --check-games";
    ScoreEstimate estimate = estimate_score(record);
    if (estimate.low > 0.5) return "the tuned values beat the starting ones";
    if (estimate.high < 0.5) return "the tuned values lose to the starting ones";
    return "these games show neither to be stronger; a larger --games extends the run";
}

void show_tuning_progress(ProgressBar *progress, ProgressCount count, const ParameterSpace *space, Point point) {
    StringBuffer values = {0};
    space_format_point(&values, space, &point);
    progress_report(progress, count, "\n  %s", values.data);
    buffer_free(&values);
}

void print_point(const ParameterSpace *space, Point point) {
    StringBuffer values = {0};
    space_format_point(&values, space, &point);
    puts(values.data);
    fflush(stdout);
    buffer_free(&values);
}
