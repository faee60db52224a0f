#include "tools/render/report_text.h"

#include "tools/render/analysis_text.h"
#include "tools/render/format.h"
#include "tools/util/shell_quote.h"

#include <inttypes.h>

enum { LABEL_WIDTH = 26, MAX_DETAILED_INCIDENTS = 5 };

static void format_count(StringBuffer *output, const char *prefix, int count, const char *noun, const char *plural) {
    buffer_appendf(output, "%s%d %s%s", prefix, count, noun, count == 1 ? "" : plural);
}

void format_report_heading(StringBuffer *output, const Report *report) {
    const ReplayGame *first = report->player->games;
    if (report->player->name)
        format_player_name(output, &first->timeline->recording, first->seat);
    else
        buffer_appendf(output, "Player %d", first->seat);
    format_count(output, " in ", report->sample.count, "game", "s");
    if (report->unfinished_count < report->sample.count) {
        format_count(output, ": ", report->win_count, "win", "s");
        format_count(output, ", ", report->draw_count, "draw", "s");
        format_count(output, ", ", report->loss_count, "loss", "es");
    }
    if (report->unfinished_count) buffer_appendf(output, ", %d unfinished", report->unfinished_count);
}

// Appends the arguments of `replay show` that open `game`.
static void format_game_arguments(StringBuffer *output, const ReplayGame *game) {
    buffer_append_shell_word(output, game->path);
    if (game->number) buffer_appendf(output, " --game %d", game->number);
}

static void format_location(StringBuffer *output, const Example *example) {
    const ReplayGame *game = example->source->game;
    format_game_arguments(output, game);
    buffer_appendf(output, " --turn %d", timeline_get_turn_number(game->timeline, example->event.turn));
}

static void format_example_line(StringBuffer *output, const Example *example) {
    format_location(output, example);
    buffer_append_string(output, ": ");
    format_mistake(output, example->source->analysis, &example->event);
    buffer_append_string(output, "\n");
}

// Lists `count` incidents of one kind: the first few in full, and the rest by seed, or by location in a log.
static void format_incident_group(StringBuffer *output, const Example *incidents, int count, int game_count) {
    static const char *const TITLES[] = {[MISTAKE_WASTED_TURN] = "Wasted turns",
                                         [MISTAKE_DEADLOCK] = "Deadlocks",
                                         [MISTAKE_DISQUALIFIED] = "Disqualified"};
    int affected_count = 1, detailed_count = min(count, MAX_DETAILED_INCIDENTS);
    for (int i = 1; i < count; i++) affected_count += incidents[i].source != incidents[i - 1].source;
    buffer_appendf(output, "\n%s in %d", TITLES[incidents->event.kind], affected_count);
    format_count(output, " of ", game_count, "game", "s");
    buffer_append_string(output, "\n");
    for (int i = 0; i < detailed_count; i++) {
        buffer_append_string(output, "  ");
        format_example_line(output, &incidents[i]);
    }
    for (int i = detailed_count; i < count; i++) {
        const Timeline *timeline = incidents[i].source->game->timeline;
        buffer_append_string(output, i == detailed_count ? "  also in " : ", ");
        if (timeline->is_log)
            format_location(output, &incidents[i]);
        else
            buffer_appendf(output, "seed %" PRId64, timeline->recording.seed);
    }
    if (count > detailed_count) buffer_append_string(output, "\n");
}

static void format_incidents(StringBuffer *output, const Report *report) {
    const Example *incidents = report->incidents;
    for (int first = 0, end = 0; first < report->incident_count; first = end) {
        while (end < report->incident_count && incidents[end].event.kind == incidents[first].event.kind) end++;
        format_incident_group(output, incidents + first, end - first, report->sample.count);
    }
}

// Fills 13 columns.
static void format_estimate(StringBuffer *output, MeanEstimate estimate, bool with_sign) {
    if (isnan(estimate.mean))
        buffer_appendf(output, "%7s", "-");
    else
        buffer_appendf(output, with_sign ? "%+7.1f" : "%7.1f", round_to_tenths(estimate.mean));
    buffer_appendf(output, isnan(estimate.error) ? "      " : " ±%-4.1f", estimate.error);
}

static void format_margin_row(StringBuffer *output, const char *name, MeanEstimate estimate, const char *description) {
    buffer_appendf(output, "  %-*s", LABEL_WIDTH - 2, name);
    format_estimate(output, estimate, true);
    buffer_appendf(output, "  %s\n", description);
}

static void format_margin_table(StringBuffer *output, const Report *report) {
    buffer_append_string(output, "\nLuck and play\n");
    format_margin_row(output, "margin", report->margin,
                      report->unfinished_count || report->forfeit_count
                          ? "its score less the opponent's; in an unfinished or forfeited game, the change in the lead"
                          : "its score less the opponent's");
    format_margin_row(output, "from luck", report->luck, "the cards drawn");
    format_margin_row(output, "from play", report->play, "the cost of the opponents' moves, less that of its own");
    format_margin_row(output, "unexplained", report->unexplained, "guessing the opponent's move, and search error");
    if (report->previous_sample.count)
        format_margin_row(output, "change in margin", report->margin_change, "since the previous build");
}

static void format_cost_heading(StringBuffer *output, const Report *report, const char *title) {
    buffer_appendf(output, "\n%-*s   cost      %s opponents     mistakes\n", LABEL_WIDTH, title,
                   report->previous_sample.count ? " change      " : "");
}

// Appends a row without its last column. Appends nothing and returns false if the row is empty.
static bool format_cost_cells(StringBuffer *output, const Report *report, int indent, const Label *label,
                              const CostRow *row) {
    if (!(row->own.mean > 0 || row->opponents.mean > 0 || row->change.mean < 0 || row->example.source)) return false;
    buffer_appendf(output, "%*s%-*s", indent, "", LABEL_WIDTH - indent, label->name);
    format_estimate(output, row->own, false);
    if (report->previous_sample.count) format_estimate(output, row->change, true);
    format_estimate(output, row->opponents, false);
    buffer_appendf(output, "%10.2f", row->mistakes_per_game);
    return true;
}

static void format_cost_row(StringBuffer *output, const Report *report, const Label *label, const CostRow *row) {
    if (format_cost_cells(output, report, 2, label, row)) buffer_appendf(output, "  %s\n", label->description);
}

static void format_subrow(StringBuffer *output, const Report *report, const Label *label, const CostRow *row) {
    if (!format_cost_cells(output, report, 4, label, row)) return;
    if (row->example.source) {
        buffer_append_string(output, "  ");
        format_location(output, &row->example);
    }
    buffer_append_string(output, "\n");
}

static void format_cost_tables(StringBuffer *output, const Report *report) {
    format_cost_heading(output, report, "By phase");
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        format_cost_row(output, report, &PHASE_LABELS[phase], &report->phases[phase]);
    format_cost_row(output, report, &ALL_MOVES_LABEL, &report->moves);
    format_cost_heading(output, report, "By kind of mistake");
    for (const KindCosts *costs = report->kinds; costs < report->kinds + MISTAKE_KIND_COUNT; costs++) {
        format_cost_row(output, report, &MISTAKE_LABELS[costs->kind], &costs->total);
        if (is_learning_mistake(costs->kind)) {
            format_subrow(output, report, &IN_DRAFT_LABEL, &costs->draft);
            format_subrow(output, report, &AFTER_DRAFT_LABEL, &costs->later);
        } else if (costs->total.example.source) {
            buffer_append_string(output, "    e.g. ");
            format_location(output, &costs->total.example);
            buffer_append_string(output, "\n");
        }
    }
}

void format_spell_habit(StringBuffer *output, const SpellHabit *habit) {
    buffer_appendf(output, "%s in %d deals; the reverse in %d",
                   habit->is_overrated ? "learned over a better spell" : "skipped for a worse spell", habit->deal_count,
                   habit->contrary_deal_count);
}

static void format_spell_habits(StringBuffer *output, const Report *report) {
    for (int i = 0; i < report->spell_habit_count; i++) {
        const SpellHabit *habit = &report->spell_habits[i];
        if (!i || habit->is_overrated != habit[-1].is_overrated)
            buffer_appendf(output, "\n%-*s   cost\n", LABEL_WIDTH,
                           habit->is_overrated ? "Overrated spells" : "Underrated spells");
        size_t start = output->length;
        buffer_append_string(output, "  ");
        format_recipe(output, SPELL_RECIPES[habit->spell], 1);
        buffer_appendf(output, "%*s%7.2f ±%.2f  ", LABEL_WIDTH - (int)(output->length - start), "", habit->cost.mean,
                       habit->cost.error);
        format_spell_habit(output, habit);
        buffer_append_string(output, "  ");
        format_location(output, &habit->example);
        buffer_append_string(output, "\n");
    }
    for (const KindCosts *costs = report->kinds; costs < report->kinds + MISTAKE_KIND_COUNT; costs++)
        if (costs->kind == MISTAKE_WRONG_SPELL && costs->total.example.source && !report->spell_habit_count)
            buffer_append_string(output, "\nThese games show no spell to be overrated or underrated. A habit takes "
                                         "100 deals or more to show.\n");
}

static void format_highlights(StringBuffer *output, const Report *report) {
    buffer_append_string(output,
                         report->highlight_count ? "\nMost worth a look\n" : "\nNo move costs 1 rupee or more.\n");
    for (int i = 0; i < report->highlight_count; i++) {
        buffer_appendf(output, "  %5.1f  ", report->highlights[i].event.cost);
        format_example_line(output, &report->highlights[i]);
    }
}

static void format_game_list(StringBuffer *output, const GameSample *sample) {
    buffer_append_string(output, "\nGames        score    cost    luck\n");
    for (const AnalyzedGame *entry = sample->games; entry < sample->games + sample->count; entry++) {
        const ReplayGame *game = entry->game;
        int own_score = game->timeline->scores[game->seat], opponent_score = game->timeline->scores[!game->seat];
        const char *result = own_score > opponent_score ? "win" : own_score < opponent_score ? "loss" : "draw";
        buffer_appendf(output, "  %-6s %4d to %-3d %6.1f %+7.1f  ", game->timeline->is_log ? "log" : result, own_score,
                       opponent_score, entry->analysis->total_costs[game->seat],
                       round_to_tenths(orient_lead(game->seat, entry->analysis->total_luck)));
        format_game_arguments(output, game);
        buffer_append_string(output, "\n");
    }
}

void format_report(StringBuffer *output, const Report *report, const ReplaySet *set) {
    format_report_heading(output, report);
    buffer_append_string(output, "\n");
    replay_set_format_notes(output, set, report->player);
    format_incidents(output, report);
    buffer_append_string(output, isnan(report->margin.error) ? "\nRupees a game. One deal is too few to give errors.\n"
                                                             : "\nRupees a game, ± one standard error.\n");
    if (report->previous_sample.count) {
        format_count(output, "The change is since the previous build's ", report->previous_sample.count, "game", "s");
        buffer_append_string(output, ".\n");
    }
    format_margin_table(output, report);
    format_cost_tables(output, report);
    format_spell_habits(output, report);
    format_highlights(output, report);
    if (report->sample.count > 1) format_game_list(output, &report->sample);
}
