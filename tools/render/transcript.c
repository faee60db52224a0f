#include "tools/render/transcript.h"

#include "tools/render/analysis_text.h"
#include "tools/render/format.h"

#include <string.h>

enum { NAME_WIDTH = 12, ACTION_WIDTH = 31, MOVE_WIDTH = 24 };

// `previous_view` and `analysis` may be NULL.
typedef struct {
    int turn_index, turn_number;
    const Recording *recording;
    const View *previous_view, *view, *next_view;
    const Action *actions;
    const TurnAnalysis *analysis;
} TurnContext;

static void format_move_recipe(StringBuffer *output, Move move) {
    if (move.verb != CAST && move.verb != LEARN) return;
    buffer_append_string(output, " ");
    format_recipe(output, SPELL_RECIPES[move.card], 1);
}

// Pads the text from offset `start` with spaces.
static void pad_to_width(StringBuffer *output, size_t start, int width) {
    buffer_appendf(output, "%*s", max(width - (int)(output->length - start), 0), "");
}

static void format_orders(StringBuffer *output, const View *view) {
    const State *state = &view->state;
    buffer_append_string(output, "  orders");
    for (int slot = 0; slot < rules_count_shown(state->orders, ORDER_SLOTS); slot++) {
        buffer_appendf(output, "  %d", view->order_ids[state->orders[slot]]);
        format_recipe(output, rules_get_recipe(state, state->orders[slot]), -1);
        buffer_appendf(output, rules_get_bonus(state, slot) ? "=%d+%d" : "=%d", ORDER_PRICES[state->orders[slot]],
                       rules_get_bonus(state, slot));
    }
    buffer_append_string(output, "\n");
}

static void format_tome(StringBuffer *output, const View *view) {
    const State *state = &view->state;
    buffer_append_string(output, "  tome  ");
    for (int slot = 0; slot < rules_count_shown(state->tome, TOME_SLOTS); slot++) {
        buffer_appendf(output, "  %d", view->tome_ids[state->tome[slot]]);
        format_recipe(output, SPELL_RECIPES[state->tome[slot]], 1);
        if (state->tax[slot]) buffer_appendf(output, "+%d", state->tax[slot]);
    }
    buffer_append_string(output, "\n");
}

// Exhausted spells are in parentheses.
static void format_known_spells(StringBuffer *output, const View *view, int seat) {
    uint8_t spells[SPELLS];
    int count = game_list_spells(view, seat, spells);
    if (count) buffer_appendf(output, "  %d knows", seat);
    for (int i = 0; i < count; i++) {
        bool ready = view->state.witch[seat].ready & BIT(spells[i]);
        buffer_appendf(output, "%s%s%d", i ? "  " : " ", ready ? "" : "(", view->spell_ids[seat][spells[i]]);
        format_recipe(output, SPELL_RECIPES[spells[i]], 1);
        buffer_appendf(output, "%s%s", ready ? "" : ")", i + 1 < count ? "" : "\n");
    }
}

static void format_cards(StringBuffer *output, const View *previous_view, const View *view) {
    const State *state = &view->state;
    if (!previous_view || memcmp(previous_view->state.orders, state->orders, ORDER_SLOTS) != 0)
        format_orders(output, view);
    if (state->tome[0] != NO_CARD &&
        (!previous_view || memcmp(previous_view->state.tome, state->tome, TOME_SLOTS) != 0))
        format_tome(output, view);
    for (int seat = 0; seat < 2 && !previous_view; seat++) format_known_spells(output, view, seat);
}

static void format_inventory_and_score(StringBuffer *output, const Witch *witch) {
    buffer_append_string(output, " holds");
    for (int tier = 0; tier < TIERS; tier++) buffer_appendf(output, " %d", inventory_count(witch->inventory, tier));
    buffer_appendf(output, ", score %d", witch->score);
}

static void format_message(StringBuffer *output, const Action *action) {
    if (!*action->message) return;
    StringBuffer message = {0};
    command_format_message(&message, action->message);
    buffer_append_string(output, "  \"");
    buffer_append_sanitized(output, message.data);
    buffer_append_string(output, "\"");
    buffer_free(&message);
}

static void format_action_line(StringBuffer *output, const TurnContext *context, int seat) {
    const Action *action = &context->actions[seat];
    buffer_appendf(output, "  %d ", seat);
    format_short_name(output, context->recording, seat, NAME_WIDTH, true);
    buffer_append_string(output, " ");
    size_t start = output->length;
    format_action(output, context->view, seat, action);
    format_move_recipe(output, action->move);
    if (action->move.verb == BREW) {
        buffer_append_string(output, " for ");
        format_effect(output, context->view, context->next_view, seat, action);
    }
    pad_to_width(output, start, ACTION_WIDTH);
    format_inventory_and_score(output, &context->next_view->state.witch[seat]);
    if (action->move.verb == LEARN) {
        buffer_append_string(output, "; ");
        format_effect(output, context->view, context->next_view, seat, action);
    }
    format_message(output, action);
    buffer_append_string(output, "\n");
}

// Appends `annotation` as a line unless it is empty, and frees it.
static void flush_annotation(StringBuffer *output, int indent, StringBuffer *annotation) {
    if (annotation->length) buffer_appendf(output, "%*s%s\n", indent, "", annotation->data);
    buffer_free(annotation);
}

static void format_turn(StringBuffer *output, const TurnContext *context) {
    const TurnAnalysis *analysis = context->analysis;
    bool is_last_turn =
        rules_is_over(&context->next_view->state) || context->actions[0].fault || context->actions[1].fault;
    StringBuffer annotation = {0};
    buffer_appendf(output, "\nTurn %d%s", context->turn_number, analysis ? ", " : "");
    if (analysis) format_standing(output, analysis->table.value);
    buffer_append_string(output, "\n");
    format_cards(output, context->previous_view, context->view);
    for (int seat = 0; seat < 2; seat++) {
        format_action_line(output, context, seat);
        format_rejected_line(&annotation, context->recording, context->turn_index, seat, &context->actions[seat]);
        flush_annotation(output, NAME_WIDTH + 5, &annotation);
        if (analysis) format_advice(&annotation, context->view, analysis, seat);
        flush_annotation(output, NAME_WIDTH + 5, &annotation);
        if (is_last_turn && !context->actions[seat].fault)
            format_final_score(&annotation, &context->next_view->state, seat);
        flush_annotation(output, NAME_WIDTH + 5, &annotation);
    }
    if (analysis) format_luck(&annotation, context->view, analysis);
    flush_annotation(output, 2, &annotation);
}

void transcript_format_live_turn(StringBuffer *output, const Recording *recording, const View *previous_view,
                                 const View *view, const Action actions[2], const View *next_view) {
    format_turn(output, &(TurnContext){recording->turn_count - 1, view->state.turn + 1, recording, previous_view, view,
                                       next_view, actions, NULL});
}

void transcript_format_stderr(StringBuffer *output, const Recording *recording, int turn_index) {
    for (int seat = 0; seat < 2; seat++)
        buffer_append_sanitized_lines(output, seat ? "  1 stderr: " : "  0 stderr: ",
                                      buffer_get_string(&recording->responses[turn_index][seat].stderr_text));
}

void transcript_format_stderr_tails(StringBuffer *output, const Recording *recording) {
    for (int seat = 0; seat < 2; seat++)
        if (recording->fault_info[seat].fault)
            buffer_append_sanitized_lines(output, seat ? "  1 last stderr: " : "  0 last stderr: ",
                                          buffer_get_string(&recording->fault_info[seat].stderr_tail));
}

static void format_heading_line(StringBuffer *output, const Timeline *timeline) {
    format_game_heading(output, &timeline->recording, !timeline->is_log, timeline->league);
    buffer_append_string(output, "\n");
}

void transcript_format_turns(StringBuffer *output, const Timeline *timeline, const GameAnalysis *analysis, int first,
                             int end, bool with_stderr) {
    format_heading_line(output, timeline);
    if (analysis) buffer_append_string(output, "Leads and costs are in rupees of the expected final score.\n");
    for (int turn_index = first; turn_index < end; turn_index++) {
        const View *view = &timeline->views[turn_index];
        format_turn(output,
                    &(TurnContext){turn_index, timeline_get_turn_number(timeline, turn_index), &timeline->recording,
                                   turn_index > first ? view - 1 : NULL, view, view + 1, timeline->actions[turn_index],
                                   analysis ? &analysis->turns[turn_index] : NULL});
        if (with_stderr) transcript_format_stderr(output, &timeline->recording, turn_index);
    }
}

void transcript_format_turning_points(StringBuffer *output, const Timeline *timeline, const GameAnalysis *analysis) {
    for (int is_luck = 0; is_luck < 2; is_luck++) {
        buffer_append_string(output, is_luck ? "\nWorst luck:\n" : "\nWorst mistakes:\n");
        size_t start = output->length;
        for (const GameEvent *event = analysis->events; event < analysis->events + analysis->turning_point_count;
             event++) {
            if ((event->kind == MISTAKE_NONE) != is_luck) continue;
            buffer_appendf(output, "  turn %d: ", timeline_get_turn_number(timeline, event->turn));
            format_event(output, analysis, event);
            buffer_append_string(output, "\n");
        }
        if (output->length == start) buffer_append_string(output, "  none that stands out\n");
    }
    buffer_append_string(output, "\n");
    for (int seat = 0; seat < 2; seat++) {
        format_game_totals(output, analysis, seat);
        buffer_append_string(output, "\n");
    }
}

void transcript_format_game(StringBuffer *output, const Timeline *timeline, const GameAnalysis *analysis,
                            bool with_stderr) {
    transcript_format_turns(output, timeline, analysis, 0, timeline->turn_count, with_stderr);
    buffer_append_string(output, "\n");
    format_timeline_result(output, timeline);
    buffer_append_string(output, "\n");
    transcript_format_stderr_tails(output, &timeline->recording);
    if (analysis) transcript_format_turning_points(output, timeline, analysis);
}

void transcript_format_ranking(StringBuffer *output, const View *view, int seat, const Ranking *ranking, int columns) {
    buffer_appendf(output, "    %-*s  lead  chance  cost  then\n", MOVE_WIDTH, "move");
    for (const RankedMove *ranked = ranking->moves; ranked < ranking->moves + ranking->count; ranked++) {
        size_t row = output->length;
        buffer_append_string(output, ranked == ranking->played ? "  > " : "    ");
        size_t start = output->length;
        format_move(output, view, seat, ranked->move);
        format_move_recipe(output, ranked->move);
        pad_to_width(output, start, MOVE_WIDTH);
        buffer_appendf(output, " %+5.1f %6d%% %5.1f  ", ranked->value.lead, get_win_percent(ranked->value),
                       ranked->cost);
        format_variation(output, view, seat, &ranked->variation, 1);
        for (char *comma; output->length - row > (size_t)columns && (comma = strrchr(output->data + row, ','));)
            output->length = (size_t)(comma - output->data), *comma = '\0';
        buffer_append_string(output, ranked->variation.length > 1 ? "\n" : "the game ends\n");
        StringBuffer trade = {0};
        format_trade(&trade, ranking, ranked);
        flush_annotation(output, 6, &trade);
    }
}

void transcript_format_position(StringBuffer *output, const Timeline *timeline, int turn_index,
                                const TurnAnalysis *analysis) {
    const View *view = &timeline->views[turn_index];
    format_heading_line(output, timeline);
    buffer_appendf(output, "\nTurn %d\n", timeline_get_turn_number(timeline, turn_index));
    format_cards(output, NULL, view);
    for (int seat = 0; seat < 2; seat++) {
        buffer_appendf(output, "\n%d ", seat);
        format_player_name(output, &timeline->recording, seat);
        format_inventory_and_score(output, &view->state.witch[seat]);
        buffer_appendf(output, ", %d to brew\n", view->state.witch[seat].potions_left);
        transcript_format_ranking(output, view, seat, &analysis->table.rankings[seat], INT32_MAX);
    }
    buffer_append_string(output,
                         "\nEach move is played against the other witch's best. The lead is the mover's expected "
                         "final one, in rupees.\n");
    if (!timeline->actions[turn_index][0].is_unknown)
        buffer_append_string(output, "> marks the move that was played.\n");
}
