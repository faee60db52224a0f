#include "tools/render/score_text.h"

#include <inttypes.h>
#include <math.h>

void format_score_and_elo(StringBuffer *text, const MatchRecord *record) {
    ScoreEstimate estimate = estimate_score(record);
    double elo = score_to_elo(estimate.score), low = score_to_elo(estimate.low), high = score_to_elo(estimate.high);
    buffer_appendf(text, "%.1f%% (%.1f to %.1f), Elo ", 100 * estimate.score, 100 * estimate.low, 100 * estimate.high);
    if (isinf(elo))
        buffer_appendf(text, "%s %+.0f", elo > 0 ? "above" : "below", elo > 0 ? low : high);
    else
        buffer_appendf(text, "%+.0f (%+.0f to %+.0f)", elo, low, high);
}

void format_score_with_error(StringBuffer *text, const MatchRecord *record) {
    ScoreEstimate estimate = estimate_score(record);
    buffer_appendf(text, "%.1f%% ", 100 * estimate.score);
    if (compute_score_variance(record) > 0) {
        buffer_append_string(text, "±");
        format_standard_error(text, 100 * estimate.error);
    } else {
        buffer_appendf(text, "(95%% interval %.1f to %.1f)", 100 * estimate.low, 100 * estimate.high);
    }
}

void format_standard_error(StringBuffer *text, double error) {
    buffer_appendf(text, "%.*f", (int)fmax(1, -floor(log10(error))), error);
}

void format_game_counts(StringBuffer *text, int64_t played_count, int64_t reused_count) {
    buffer_appendf(text, "%" PRId64 " game%s played, %" PRId64 " reused", played_count, get_plural_suffix(played_count),
                   reused_count);
}

void format_sprt(StringBuffer *text, const SprtConfig *config, const MatchRecord *record) {
    SprtStatus status = evaluate_sprt(config, record);
    buffer_appendf(text, "SPRT of Elo %g against %g: ", config->elo[0], config->elo[1]);
    if (status.is_mirrored)
        buffer_appendf(text, "the bots %s, which is a lead of exactly 0\n", describe_mirroring(record));
    else
        buffer_appendf(text, "LLR %.2f, bounds %.2f and %.2f\n", status.llr, status.lower_bound, status.upper_bound);
    if (status.decision == SPRT_H1)
        buffer_appendf(text, "H1 accepted: the first bot's lead is more than %g Elo\n", config->elo[0]);
    else if (status.decision == SPRT_H0)
        buffer_appendf(text, "H0 accepted: the first bot's lead is less than %g Elo\n", config->elo[1]);
    else
        buffer_appendf(text, "undecided: %s\n",
                       status.is_mirrored ? "0 lies between the bounds" : "more games are needed");
}

const char *describe_mirroring(const MatchRecord *record) {
    return record->wins ? "play alike" : "only mirror each other";
}

const char *get_plural_suffix(int64_t count) {
    return count == 1 ? "" : "s";
}
