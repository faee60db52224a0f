#include "tools/render/arena_report.h"

#include "tools/util/error.h"

#include <string.h>

void validate_report_options(const ReportOptions *options, int bot_count) {
    validate_sprt_options(&options->sprt);
    if (options->sprt.enabled && bot_count != 2) fail("--sprt compares exactly two bots, not %d", bot_count);
}

// Fills `rows` with every row, in the order first played. Rows without timestamps keep the order they were read in.
static void sort_rows_by_age(int *rows, const Scoreboard *scoreboard) {
    for (int row = 0; row < scoreboard->row_count; row++) {
        int i = row;
        for (; i && scoreboard->rows[rows[i - 1]]->first_played_at_ms > scoreboard->rows[row]->first_played_at_ms; i--)
            rows[i] = rows[i - 1];
        rows[i] = row;
    }
}

void sort_report_rows(int *rows, const Scoreboard *scoreboard, const int *named_rows, int named_count) {
    int rows_by_age[MAX_ROWS], count = 0;
    bool is_named[MAX_ROWS] = {0};
    sort_rows_by_age(rows_by_age, scoreboard);
    for (; count < named_count; count++) is_named[rows[count] = named_rows[count]] = true;
    for (int bot_index = 0; bot_index < MAX_BOTS; bot_index++)
        for (int i = 0; i < scoreboard->row_count; i++) {
            int row = rows_by_age[i];
            if (!is_named[row] && scoreboard->rows[row]->bot_index == bot_index) rows[count++] = row;
        }
}

static int get_version_number(const Scoreboard *scoreboard, const int *rows_by_age, const BotIdentity *identity) {
    const BotIdentity *builds[MAX_ROWS];
    int build_count = 0, version = 0;
    for (int i = 0; i < scoreboard->row_count; i++) {
        const BotIdentity *other = &scoreboard->rows[rows_by_age[i]]->identity;
        bool is_new_build = !strcmp(other->command, identity->command);
        for (int build = 0; is_new_build && build < build_count; build++)
            is_new_build = !has_same_build(builds[build], other);
        if (!is_new_build) continue;
        builds[build_count++] = other;
        if (has_same_build(other, identity)) version = build_count;
    }
    return build_count > 1 ? version : 0;
}

void arena_report_init(ArenaReport *report, const GameIndex *index, const ReportOptions *options, const int *named_rows,
                       int named_count) {
    const Scoreboard *scoreboard = index->scoreboard;
    int count = scoreboard->row_count, rows[MAX_ROWS] = {0}, rows_by_age[MAX_ROWS];
    *report = (ArenaReport){index, scoreboard, options, count, .named_bot_count = named_count ? named_count : count};
    sort_report_rows(rows, scoreboard, named_rows, named_count);
    sort_rows_by_age(rows_by_age, scoreboard);
    const MatchRecord *records[MAX_ROWS] = {0};
    Rating ratings[MAX_ROWS];
    for (int row = 0; row < count; row++) records[row] = scoreboard->rows[row]->records;
    fit_ratings(ratings, records, count);
    for (int i = 0; i < count; i++) {
        const BotStats *stats = scoreboard->rows[rows[i]];
        report->bots[i] = (ReportedBot){.row = rows[i],
                                        .stats = stats,
                                        .version = get_version_number(scoreboard, rows_by_age, &stats->identity),
                                        .total = scoreboard_sum_records(scoreboard, rows[i], rows, count),
                                        .rating = ratings[rows[i]]};
    }
    report->played_game_count = scoreboard->game_count - index->counted_game_count;
    report->reused_game_count = -report->played_game_count;
    for (int bot = 0; bot < report->named_bot_count; bot++)
        for (int opponent = 0; opponent < bot; opponent++)
            report->reused_game_count += get_game_count(arena_report_get_record(report, bot, opponent));
}

int arena_report_print(const ArenaReport *report) {
    StringBuffer output = {0};
    if (report->options->is_json) {
        write_arena_json(&(JsonWriter){.buffer = &output}, report);
        buffer_append_string(&output, "\n");
    } else {
        format_arena_text(&output, report);
    }
    fputs(output.data, stdout);
    buffer_free(&output);
    return get_sprt_exit_status(&report->options->sprt, arena_report_get_record(report, 0, 1));
}

const MatchRecord *arena_report_get_record(const ArenaReport *report, int bot, int opponent) {
    return scoreboard_get_record(report->scoreboard, report->bots[bot].row, report->bots[opponent].row);
}

double arena_report_get_mean_turns(const ArenaReport *report, int bot, int opponent) {
    return (double)report->bots[bot].stats->turn_counts[report->bots[opponent].row] /
           (double)get_game_count(arena_report_get_record(report, bot, opponent));
}
