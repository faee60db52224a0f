#include "tools/render/analysis_text.h"

#include "tools/render/format.h"

#include <string.h>

int get_win_percent(PositionValue value) {
    return (int)lroundf(100 * value.win_probability);
}

int get_shown_length(const Variation *variation, int seat) {
    for (int turn = 1; turn < variation->length; turn++)
        if (variation->moves[turn][seat].verb == BREW) return turn + 1;
    return variation->length;
}

void format_variation(StringBuffer *output, const View *view, int seat, const Variation *variation, int first) {
    for (int turn = first; turn < get_shown_length(variation, seat); turn++) {
        buffer_append_string(output, turn > first ? ", " : "");
        format_move(output, view, seat, variation->moves[turn][seat]);
    }
}

void format_standing(StringBuffer *output, PositionValue value) {
    int percent = get_win_percent(value);
    buffer_appendf(output, value.lead == 0 ? "lead %.1f" : "lead %.1f to player %d", fabsf(value.lead), value.lead < 0);
    buffer_appendf(output, ", chances %d%% to %d%%", percent, 100 - percent);
    if (has_conflicting_figures(value)) buffer_append_string(output, " (the favorite wins narrowly, or loses widely)");
}

void format_trade(StringBuffer *output, const Ranking *ranking, const RankedMove *row) {
    static const char *const TRADE_NAMES[] = {[TRADE_FOR_WIN_PROBABILITY] = "trades margin for win probability",
                                              [TRADE_FOR_MARGIN] = "trades win probability for margin",
                                              [TRADE_DELAYS_WIN] = "delays a sure win for margin"};
    if (!row->trade) return;
    PositionValue best = ranking->moves[0].value;
    buffer_appendf(output, "%s: %+.1f rupees", TRADE_NAMES[row->trade], row->value.lead - best.lead);
    if (get_win_percent(row->value) != get_win_percent(best))
        buffer_appendf(output, ", %d%% instead of %d%%", get_win_percent(row->value), get_win_percent(best));
}

void format_verdict(StringBuffer *output, const TurnAnalysis *turn, int seat) {
    const Ranking *ranking = &turn->table.rankings[seat];
    const RankedMove *played = ranking->played;
    MistakeKind kind = turn->mistakes[seat];
    if (!played)
        buffer_append_string(output, kind ? "loses the game" : "");
    else if (played == ranking->moves)
        buffer_append_string(output, "best move");
    else if (played->trade)
        format_trade(output, ranking, played);
    else if (played->cost == 0)
        buffer_append_string(output, "as good as the best");
    else
        buffer_appendf(output, "cost %.1f", played->cost);
    if (kind) buffer_appendf(output, kind == MISTAKE_DEADLOCK ? ", %s begins" : ", %s", MISTAKE_LABELS[kind].name);
}

void format_advice(StringBuffer *output, const View *view, const TurnAnalysis *turn, int seat) {
    const RankedMove *best = get_best_move(turn, seat), *played = turn->table.rankings[seat].played;
    size_t start = output->length;
    format_verdict(output, turn, seat);
    buffer_append_string(output, output->length > start ? "; " : "");
    buffer_append_string(output, played && played == best ? "line: " : "best line: ");
    format_variation(output, view, seat, &best->variation, 0);
}

// Appends the cards that `view[1]` shows and `view[0]` does not: "the draw of order 57 [0 0 2 2] and spell ...".
static void format_draw(StringBuffer *output, const View *view) {
    const State *before = &view[0].state, *after = &view[1].state;
    const char *separator = "the draw of";
    for (const uint8_t *order = after->orders; order < after->orders + ORDER_SLOTS; order++) {
        if (*order == NO_CARD || memchr(before->orders, *order, ORDER_SLOTS)) continue;
        buffer_appendf(output, "%s order %d ", separator, view[1].order_ids[*order]);
        format_recipe(output, rules_get_recipe(after, *order), -1);
        separator = " and";
    }
    for (const uint8_t *spell = after->tome; spell < after->tome + TOME_SLOTS; spell++) {
        if (*spell == NO_CARD || memchr(before->tome, *spell, TOME_SLOTS)) continue;
        buffer_appendf(output, "%s spell %d ", separator, view[1].tome_ids[*spell]);
        format_recipe(output, SPELL_RECIPES[*spell], 1);
        separator = " and";
    }
}

void format_luck(StringBuffer *output, const View *view, const TurnAnalysis *turn) {
    if (!is_notable(fabsf(turn->luck))) return;
    format_draw(output, view);
    buffer_appendf(output, " gives %.1f rupees to player %d", fabsf(turn->luck), turn->luck < 0);
}

static void format_deadlock(StringBuffer *output, const Timeline *timeline, const GameEvent *event) {
    Inventory inventory = timeline->views[event->turn + event->turn_count].state.witch[event->seat].inventory;
    buffer_appendf(output, "a deadlock of %d turns, stuck holding", event->turn_count);
    for (int tier = 0; tier < TIERS; tier++) buffer_appendf(output, " %d", inventory_count(inventory, tier));
}

void format_mistake(StringBuffer *output, const GameAnalysis *analysis, const GameEvent *event) {
    const View *view = &analysis->timeline->views[event->turn];
    const Action *action = &analysis->timeline->actions[event->turn][event->seat];
    if (event->kind == MISTAKE_DEADLOCK) {
        format_deadlock(output, analysis->timeline, event);
        return;
    }
    if (event->turn_count > 1) buffer_appendf(output, "%d wasted turns, starting with ", event->turn_count);
    if (action->error_message) {
        buffer_appendf(output, "%s (", MISTAKE_LABELS[event->kind].name);
        buffer_append_sanitized(output, action->error_message);
        buffer_append_string(output, ")");
    } else {
        format_move(output, view, event->seat, action->move);
        buffer_appendf(output, " (%s)", MISTAKE_LABELS[event->kind].name);
    }
    if (action->fault) return;
    buffer_append_string(output, "; ");
    format_move(output, view, event->seat, get_best_move(&analysis->turns[event->turn], event->seat)->move);
    buffer_append_string(output, " was best");
}

void format_event(StringBuffer *output, const GameAnalysis *analysis, const GameEvent *event) {
    format_player_name(output, &analysis->timeline->recording, event->seat);
    if (event->kind == MISTAKE_DISQUALIFIED)
        buffer_append_string(output, " lost the game by ");
    else
        buffer_appendf(output, " lost %.1f rupees by ", event->cost);
    if (event->kind)
        format_mistake(output, analysis, event);
    else
        format_draw(output, &analysis->timeline->views[event->turn]);
}

void format_game_totals(StringBuffer *output, const GameAnalysis *analysis, int seat) {
    const Timeline *timeline = analysis->timeline;
    format_player_name(output, &timeline->recording, seat);
    buffer_appendf(output, ": moves cost %.1f rupees in all, and the cards gave %+.1f", analysis->total_costs[seat],
                   round_to_tenths(orient_lead(seat, analysis->total_luck)));
    if (timeline->actions[max(timeline->turn_count - 1, 0)][seat].fault)
        buffer_append_string(output, "; the disqualification cost the game");
}
