// The arena's report as text. Bots are numbered from 1, in the order of ArenaReport.bots.
#include "tools/render/arena_report.h"

#include "tools/render/score_text.h"
#include "tools/util/shell_quote.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// Appends the command, whatever distinguishes the bot from others with that command, and `suffix`.
static void format_bot_name(StringBuffer *text, const ArenaReport *report, int bot, const char *suffix) {
    const BotIdentity *identity = &report->bots[bot].stats->identity;
    bool limits_differ = false;
    for (int i = 0; i < report->bot_count; i++) {
        const BotIdentity *other = &report->bots[i].stats->identity;
        limits_differ |= !strcmp(other->command, identity->command) && !has_same_settings(other, identity);
    }
    buffer_append_sanitized(text, identity->command);
    if (*identity->version_name) {
        buffer_append_string(text, " (");
        buffer_append_sanitized(text, identity->version_name);
        buffer_append_string(text, ")");
    } else if (report->bots[bot].version) {
        buffer_appendf(text, " (version %d)", report->bots[bot].version);
    }
    if (limits_differ) buffer_appendf(text, " (%d/%d ms)", identity->first_ms, identity->turn_ms);
    buffer_append_string(text, suffix);
}

static void format_game_total(StringBuffer *text, const ArenaReport *report, int64_t game_count) {
    buffer_appendf(text, ": %" PRId64 " game%s in league %d\n", game_count, get_plural_suffix(game_count),
                   report->scoreboard->league);
}

// A standard error is omitted when its sample has no variance to estimate it from.
static void format_standard_errors(StringBuffer *text, const MatchRecord *record) {
    const char *separator = "; one standard error is ";
    double margin_error = estimate_margin(record).error;
    if (compute_score_variance(record) > 0) {
        buffer_append_string(text, separator);
        format_standard_error(text, 100 * estimate_score(record).error);
        buffer_append_string(text, "%");
        separator = " and ";
    }
    if (!isfinite(margin_error)) return;
    buffer_append_string(text, separator);
    format_standard_error(text, margin_error);
    buffer_append_string(text, " rupees");
}

static void format_head_to_head(StringBuffer *text, const ArenaReport *report) {
    const MatchRecord *record = arena_report_get_record(report, 0, 1);
    int64_t game_count = get_game_count(record), deal_count = get_deal_count(record);
    format_bot_name(text, report, 0, " vs ");
    format_bot_name(text, report, 1, "");
    format_game_total(text, report, game_count);
    if (!game_count) return;
    buffer_appendf(text, "  wins %" PRId64 ", draws %" PRId64 ", losses %" PRId64 "\n  score ", record->wins,
                   record->draws, record->losses);
    format_score_and_elo(text, record);
    buffer_appendf(text, "\n  intervals are 95%%, over %" PRId64 " deal%s", deal_count, get_plural_suffix(deal_count));
    format_standard_errors(text, record);
    if (game_count > deal_count) {
        buffer_append_string(text, "\n  deals scoring 0, 25, 50, 75 and 100%:");
        for (int i = 0; i < PENTANOMIAL_SIZE; i++) buffer_appendf(text, " %" PRId64, record->pentanomial[i]);
    }
    if (has_margin(record))
        buffer_appendf(text, "\n  mean margin %+.1f rupees", estimate_margin(record).mean);
    else
        buffer_append_string(text, "\n  every game ended in a disqualification");
    buffer_appendf(text, ", mean length %.1f turns\n", arena_report_get_mean_turns(report, 0, 1));
}

// Fills `ranking` with the bots of `group`, strongest first, and returns their count. Ties keep the report's order.
static int rank_group(int *ranking, const ArenaReport *report, int group) {
    int count = 0;
    for (int bot = 0; bot < report->bot_count; bot++) {
        const Rating *rating = &report->bots[bot].rating;
        if (rating->group != group) continue;
        int i = count++;
        for (; i && report->bots[ranking[i - 1]].rating.sort_key < rating->sort_key - 1e-3; i--)
            ranking[i] = ranking[i - 1];
        ranking[i] = bot;
    }
    return count;
}

static void format_rating(StringBuffer *text, const Rating *rating) {
    char elo[32] = "?", range[48] = "";
    const char *interval = range;
    if (isfinite(rating->elo)) {
        snprintf(elo, sizeof elo, "%+ld", lround(rating->elo));
        snprintf(range, sizeof range, "%+5ld to %+5ld", lround(rating->low), lround(rating->high));
        if (rating->low == rating->high) interval = "the reference";
    } else if (!isnan(rating->elo)) {
        bool is_above = rating->elo > 0;
        snprintf(elo, sizeof elo, "%c %+ld", is_above ? '>' : '<', lround(is_above ? rating->low : rating->high));
        interval = is_above ? "no upper limit" : "no lower limit";
    }
    buffer_appendf(text, " %7s %15s", elo, interval);
}

static void format_rating_table(StringBuffer *text, const ArenaReport *report, const int *ranking, int count) {
    buffer_append_string(text, "\n  #     Elo    95% interval   wins  draws losses  bot\n");
    for (const int *bot = ranking; bot < ranking + count; bot++) {
        const MatchRecord *total = &report->bots[*bot].total;
        buffer_appendf(text, "%3d", *bot + 1);
        format_rating(text, &report->bots[*bot].rating);
        buffer_appendf(text, " %6" PRId64 " %6" PRId64 " %6" PRId64 "  ", total->wins, total->draws, total->losses);
        format_bot_name(text, report, *bot, "\n");
    }
}

static void format_cross_table(StringBuffer *text, const ArenaReport *report, const int *ranking, int count) {
    buffer_append_string(text, "\n  #");
    for (int column = 0; column < count; column++) buffer_appendf(text, " %6d", ranking[column] + 1);
    buffer_append_string(text, "  each row's score against each column\n");
    for (const int *bot = ranking; bot < ranking + count; bot++) {
        buffer_appendf(text, "%3d", *bot + 1);
        for (int column = 0; column < count; column++) {
            const MatchRecord *record = arena_report_get_record(report, *bot, ranking[column]);
            if (get_deal_count(record))
                buffer_appendf(text, " %5.1f%%", 100 * estimate_score(record).score);
            else
                buffer_append_string(text, "      -");
        }
        buffer_append_string(text, "  ");
        format_bot_name(text, report, *bot, "\n");
    }
}

static void format_leaderboard(StringBuffer *text, const ArenaReport *report) {
    bool is_group_shown[MAX_ROWS] = {0};
    buffer_appendf(text, "%s%d bots", text->length ? "\nAll " : "", report->bot_count);
    format_game_total(text, report, report->scoreboard->game_count);
    for (int bot = 0; bot < report->bot_count; bot++) {
        int group = report->bots[bot].rating.group, ranking[MAX_ROWS];
        if (is_group_shown[group]) continue;
        is_group_shown[group] = true;
        if (bot)
            buffer_append_string(text, "\nNo games link these bots to those above, so their ratings do not compare.\n");
        int count = rank_group(ranking, report, group);
        format_rating_table(text, report, ranking, count);
        if (count > 1 && count <= MAX_BOTS) format_cross_table(text, report, ranking, count);
    }
}

static void format_fault_stats(StringBuffer *text, const ArenaReport *report) {
    buffer_append_string(text,
                         "\n  #  timeouts crashes illegal wasted   reply ms: median     99%   worst   first  bot\n");
    for (int bot = 0; bot < report->bot_count; bot++) {
        const BotStats *stats = report->bots[bot].stats;
        const int64_t *counts = stats->faults.counts;
        const Histogram *times = &stats->later_turn_times;
        buffer_appendf(text, "%3d %9" PRId64 " %7" PRId64 " %7" PRId64 " %6" PRId64, bot + 1, counts[FAULT_TIMEOUT],
                       counts[FAULT_CRASH], counts[FAULT_ILLEGAL], stats->faults.wasted_turns);
        buffer_appendf(text, " %18.2f %7.2f %7.2f %7.1f  ", histogram_get_quantile_ms(times, 0.5),
                       histogram_get_quantile_ms(times, 0.99), histogram_get_quantile_ms(times, 1),
                       histogram_get_quantile_ms(&stats->first_turn_times, 1));
        format_bot_name(text, report, bot, "\n");
    }
    for (int bot = 0; bot < report->named_bot_count; bot++) {
        const FaultTally *faults = &report->bots[bot].stats->faults;
        if (!get_fault_count(faults)) continue;
        buffer_appendf(text, "\nBot %d was disqualified ", bot + 1);
        format_fault_example(text, faults);
    }
}

static void format_mirror_notes(StringBuffer *text, const ArenaReport *report) {
    for (int bot = 0; bot < report->named_bot_count; bot++)
        for (int opponent = bot + 1; opponent < report->named_bot_count; opponent++) {
            const MatchRecord *record = arena_report_get_record(report, bot, opponent);
            // One drawn game is no evidence of mirroring.
            if (!has_only_mirrored_deals(record) || get_game_count(record) < 2) continue;
            buffer_appendf(text,
                           "\nBots %d and %d %s: %s.\nThese games cannot distinguish them. Compare each with a third "
                           "bot.\n",
                           bot + 1, opponent + 1, describe_mirroring(record),
                           record->wins ? "swapping their seats never changed a game" : "every game was drawn");
        }
}

static void format_game_sources(StringBuffer *text, const ArenaReport *report) {
    const GameIndex *index = report->index;
    int64_t uncounted_count = index->game_count - index->counted_game_count;
    buffer_append_string(text, "\n");
    format_game_counts(text, report->played_game_count, report->reused_game_count);
    int64_t other_count = index->counted_game_count - report->reused_game_count;
    if (other_count) buffer_appendf(text, "; the leaderboard adds %" PRId64 " of other bots or versions", other_count);
    buffer_append_string(text, ".\n");
    if (uncounted_count)
        buffer_appendf(text,
                       "Not counted: %" PRId64 " outside the unbroken run of deals that the SPRT judged. Without "
                       "--sprt, all count.\n",
                       uncounted_count);
    if (index->repeated_game_count)
        buffer_appendf(text, "Not counted: %" PRId64 " in which the same two bots played a deal again.\n",
                       index->repeated_game_count);
}

static void format_missing_deals(StringBuffer *text, const MissingDeals *missing) {
    if (missing->has_missing_seed)
        buffer_appendf(
            text, "Later deals were played, but not seed %" PRId64 ": a shard is missing, or a run is unfinished.\n",
            missing->missing_seed);
    if (!missing->shard_count) return;
    buffer_appendf(text, "Shard%s ", get_plural_suffix(missing->shard_count));
    for (int i = 0; i < missing->shard_count; i++)
        buffer_appendf(text, "%s%d/%d", i ? ", " : "", missing->shards[i].number, missing->shards[i].count);
    buffer_appendf(text, "%s %s missing.\n", missing->has_more_shards ? " and more" : "",
                   missing->shard_count > 1 ? "are" : "is");
}

static void format_analysis_hint(StringBuffer *text, const ArenaReport *report) {
    const char *directory = report->replay_directory;
    if (directory && !report->replay_count) {
        buffer_append_string(text, "\nThis run saved no replay of bot 1.");
        if (report->reused_game_count)
            buffer_append_string(text, " Reused games are not recorded: to record them, run without --results.");
        buffer_append_string(text, "\n");
        return;
    }
    buffer_appendf(text, "\nTo see where bot 1 loses its rupees%s:\n  %s replay analyze %s",
                   directory ? "" : ", record new games with --replays DIR, then run", get_invocation(),
                   directory && *directory == '-' ? "./" : "");
    buffer_append_shell_word(text, directory ? directory : "DIR");
    buffer_append_string(text, " --player ");
    buffer_append_shell_word(text, report->bots[0].stats->identity.command);
    buffer_append_string(text, "\n");
}

void format_arena_text(StringBuffer *text, const ArenaReport *report) {
    if (report->named_bot_count == 2) format_head_to_head(text, report);
    if (report->bot_count > 2) format_leaderboard(text, report);
    format_fault_stats(text, report);
    format_mirror_notes(text, report);
    format_game_sources(text, report);
    if (report->missing_deals) format_missing_deals(text, report->missing_deals);
    format_analysis_hint(text, report);
    if (!report->options->sprt.enabled) return;
    buffer_append_string(text, "\n");
    format_sprt(text, &report->options->sprt.config, arena_report_get_record(report, 0, 1));
}
