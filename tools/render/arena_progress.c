#include "tools/render/arena_progress.h"

#include "tools/render/score_text.h"

#include <inttypes.h>
#include <math.h>

enum { GAUGE_WIDTH = 24 };

static void format_scores(StringBuffer *text, const Scoreboard *scoreboard, const int *rows, int bot_count) {
    for (int bot = 0; bot < (bot_count == 2 ? 1 : bot_count); bot++) {
        MatchRecord total = scoreboard_sum_records(scoreboard, rows[bot], rows, bot_count);
        if (!get_deal_count(&total)) continue;
        buffer_appendf(text, "\nbot %d: +%" PRId64 " =%" PRId64 " -%" PRId64 ", ", bot + 1, total.wins, total.draws,
                       total.losses);
        format_score_and_elo(text, &total);
    }
}

static void format_llr_gauge(StringBuffer *text, SprtStatus status, bool on_terminal) {
    double fraction = (status.llr - status.lower_bound) / (status.upper_bound - status.lower_bound);
    int marker = clamp((int)lround(GAUGE_WIDTH * fraction), 0, GAUGE_WIDTH);
    buffer_appendf(text, "\nLLR %+.2f, bounds %.2f ", status.llr, status.lower_bound);
    for (int i = 0; on_terminal && i <= GAUGE_WIDTH; i++) buffer_append_string(text, i == marker ? "●" : "─");
    buffer_appendf(text, "%s %+.2f", on_terminal ? "" : "to", status.upper_bound);
}

void draw_arena_progress(ProgressBar *progress, ProgressCount count, const Scoreboard *scoreboard,
                         const Schedule *schedule, const SprtOptions *sprt) {
    StringBuffer details = {0};
    format_scores(&details, scoreboard, schedule->rows, schedule->run.bot_count);
    if (sprt->enabled) {
        const MatchRecord *record = scoreboard_get_record(scoreboard, schedule->rows[0], schedule->rows[1]);
        SprtStatus status = evaluate_sprt(&sprt->config, record);
        format_llr_gauge(&details, status, progress->on_terminal);
        // Extrapolates the ratio linearly to the bound that it is heading for.
        double bound = status.llr > 0 ? status.upper_bound : status.lower_bound;
        if (status.llr != 0)
            count.estimated_total =
                fmin((double)count.done * fmax(bound / status.llr, 1), (double)schedule_count_games(schedule));
    }
    progress_report(progress, count, "%s", buffer_get_string(&details));
    buffer_free(&details);
}
