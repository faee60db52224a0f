#include "tools/render/format.h"

#include "tools/util/abbreviate.h"

#include <inttypes.h>

enum { MAX_NAME_WIDTH = 40, MAX_QUOTED_BYTES = 200 };

void format_short_name(StringBuffer *output, const Recording *recording, int seat, int width, bool pad) {
    StringBuffer names[2] = {0};
    abbreviate_commands(
        names, (const char *[]){buffer_get_string(&recording->names[0]), buffer_get_string(&recording->names[1])}, 2,
        width);
    buffer_append_sanitized(output, buffer_get_string(&names[seat]));
    for (const char *remaining = buffer_get_string(&names[seat]); *remaining; width--) utf8_decode_next(&remaining);
    buffer_appendf(output, "%*s", pad ? width : 0, "");
    for (int i = 0; i < 2; i++) buffer_free(&names[i]);
}

void format_player_name(StringBuffer *output, const Recording *recording, int seat) {
    format_short_name(output, recording, seat, MAX_NAME_WIDTH, false);
}

void format_game_heading(StringBuffer *output, const Recording *recording, bool has_seed, int league) {
    format_player_name(output, recording, 0);
    buffer_append_string(output, " vs ");
    format_player_name(output, recording, 1);
    buffer_appendf(output, ", league %d", league);
    if (has_seed) buffer_appendf(output, ", seed %" PRId64, recording->seed);
}

void format_recipe(StringBuffer *output, const Recipe recipe, int sign) {
    buffer_appendf(output, "[%d %d %d %d]", sign * recipe[0], sign * recipe[1], sign * recipe[2], sign * recipe[3]);
}

void format_action(StringBuffer *output, const View *view, int seat, const Action *action) {
    if (action->error_message) {
        buffer_append_string(output, action->fault ? "disqualified: " : "wasted turn: ");
        buffer_append_sanitized(output, action->error_message);
    } else if (action->is_unknown) {
        buffer_append_string(output, "? (unknown move)");
    } else {
        format_move(output, view, seat, action->move);
    }
}

void format_rejected_line(StringBuffer *output, const Recording *recording, int turn_index, int seat,
                          const Action *action) {
    const Response *response = &recording->responses[turn_index][seat];
    if (!action->error_message || !response->answered ||
        (action->fault && recording->fault_info[seat].error_message.length))
        return;
    char line[MAX_QUOTED_BYTES + 1];
    snprintf(line, sizeof line, "%s", buffer_get_string(&response->line));
    buffer_append_string(output, "sent '");
    buffer_append_sanitized(output, line);
    buffer_append_string(output, response->line.length > MAX_QUOTED_BYTES ? "'..." : "'");
}

static void format_learn_effect(StringBuffer *output, const State *state, const View *next_view, int seat, int spell) {
    int slot = rules_find_slot(state->tome, spell), tax = state->tax[slot];
    int collected = inventory_count(next_view->state.witch[seat].inventory, 0) -
                    inventory_count(state->witch[seat].inventory, 0) + slot;
    buffer_appendf(output, "paid %d, collected %d", slot, collected);
    if (collected < tax) buffer_appendf(output, " (no room for %d more)", tax - collected);
    buffer_appendf(output, ", now spell %d", next_view->spell_ids[seat][spell]);
}

void format_effect(StringBuffer *output, const View *view, const View *next_view, int seat, const Action *action) {
    const State *state = &view->state;
    int card = action->move.card;
    if (action->move.verb == LEARN) {
        format_learn_effect(output, state, next_view, seat, card);
    } else if (action->move.verb == BREW) {
        int bonus = rules_get_bonus(state, rules_find_slot(state->orders, card));
        buffer_appendf(output, bonus ? "%d + %d bonus" : "%d rupees", ORDER_PRICES[card], bonus);
    } else if (action->move.verb == REST) {
        int exhausted_count = __builtin_popcountll(state->witch[seat].known & ~state->witch[seat].ready);
        buffer_appendf(output, "%d spell%s ready again", exhausted_count, exhausted_count == 1 ? "" : "s");
    }
}

void format_final_score(StringBuffer *output, const State *final_state, int seat) {
    int brewed = final_state->witch[seat].score, total = rules_get_final_score(final_state, seat);
    if (total > brewed) buffer_appendf(output, "%d + %d for ingredients = %d", brewed, total - brewed, total);
}

// `reasons` has why each seat was disqualified, or NULL.
static void format_result(StringBuffer *output, const Recording *recording, const int scores[2],
                          const char *const reasons[2], int last_turn) {
    int winner = scores[1] > scores[0];
    if (scores[0] == scores[1]) {
        buffer_append_string(output, "A draw");
    } else {
        format_player_name(output, recording, winner);
        buffer_append_string(output, " wins");
    }
    buffer_appendf(output, ", %d to %d", scores[winner], scores[!winner]);
    for (int seat = 0; seat < 2; seat++) {
        if (!reasons[seat]) continue;
        buffer_append_string(output, seat && reasons[0] ? "; " : ": ");
        format_player_name(output, recording, seat);
        buffer_appendf(output, " was disqualified in turn %d (", last_turn);
        buffer_append_sanitized(output, reasons[seat]);
        buffer_append_string(output, ")");
    }
}

void format_recording_result(StringBuffer *output, const Recording *recording) {
    const char *reasons[2];
    for (int seat = 0; seat < 2; seat++)
        reasons[seat] =
            recording->fault_info[seat].fault ? buffer_get_string(&recording->fault_info[seat].error_message) : NULL;
    format_result(output, recording, recording->scores, reasons, recording->turn_count);
}

void format_timeline_result(StringBuffer *output, const Timeline *timeline) {
    const Action *last = timeline->actions[max(timeline->turn_count - 1, 0)];
    const char *reasons[2] = {last[0].fault ? last[0].error_message : NULL,
                              last[1].fault ? last[1].error_message : NULL};
    if (timeline->is_log)
        buffer_appendf(output, "The log ends at %d to %d", timeline->scores[0], timeline->scores[1]);
    else
        format_result(output, &timeline->recording, timeline->scores, reasons, timeline->turn_count);
}

void format_move(StringBuffer *output, const View *view, int seat, Move move) {
    char command[MOVE_TEXT];
    protocol_format_move(command, view, seat, move);
    if (move.verb == CAST && !(view->state.witch[seat].known & BIT(move.card)))
        buffer_appendf(output, "CAST (tome %d) %d", view->tome_ids[move.card], move.times);
    else
        buffer_append_string(output, command);
}
