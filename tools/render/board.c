#include "tools/render/board.h"

#include "tools/render/analysis_text.h"
#include "tools/render/format.h"
#include "tools/render/transcript.h"

#include <math.h>
#include <stdlib.h>

enum { TOME_COLUMN = 38, NAME_WIDTH = 24, LEAD_BAR_WIDTH = 30, RUPEES_PER_CELL = 2 };

// Each tier has a shape, so that the board is readable without color.
static const char *const SHAPES[TIERS] = {"●", "▲", "■", "◆"};
static const char *const TIER_STYLES[TIERS] = {"94", "32", "38;5;208", "93"};
static const char *const SEAT_STYLES[2] = {"1;36", "1;35"};

// Tracks the output column, which escape sequences do not advance.
typedef struct {
    StringBuffer *output;
    bool uses_color, is_dim;
    int column;
} StyledWriter;

static void write_text(StyledWriter *writer, const char *style, const char *string) {
    if (writer->is_dim) style = "2";
    if (writer->uses_color && style)
        buffer_appendf(writer->output, "\033[%sm%s\033[m", style, string);
    else
        buffer_append_string(writer->output, string);
    while (*string) writer->column = utf8_decode_next(&string) == '\n' ? 0 : writer->column + 1;
}

static void write_number(StyledWriter *writer, const char *style, const char *prefix, int number, const char *suffix) {
    char string[64];
    snprintf(string, sizeof string, "%s%d%s", prefix, number, suffix);
    write_text(writer, style, string);
}

// Writes `scratch`, and frees it.
static void flush_scratch(StyledWriter *writer, const char *style, StringBuffer *scratch) {
    write_text(writer, style, buffer_get_string(scratch));
    buffer_free(scratch);
}

static void pad_to_column(StyledWriter *writer, int column) {
    do write_text(writer, NULL, " ");
    while (writer->column < column);
}

static int write_ingredients(StyledWriter *writer, const Recipe recipe, int sign) {
    int count = 0;
    for (int tier = 0; tier < TIERS; tier++)
        for (int i = 0; i < sign * recipe[tier]; i++, count++) write_text(writer, TIER_STYLES[tier], SHAPES[tier]);
    return count;
}

static void write_inventory(StyledWriter *writer, Inventory inventory) {
    Recipe counts;
    for (int tier = 0; tier < TIERS; tier++) counts[tier] = (int8_t)inventory_count(inventory, tier);
    for (int count = write_ingredients(writer, counts, 1); count < CAPACITY; count++) write_text(writer, "2", "·");
}

static void write_spell(StyledWriter *writer, int spell) {
    write_text(writer, "2", write_ingredients(writer, SPELL_RECIPES[spell], -1) ? "→" : "+");
    write_ingredients(writer, SPELL_RECIPES[spell], 1);
    if (repeatable_spells & BIT(spell)) write_text(writer, "2", "*");
}

static void write_player_markers(StyledWriter *writer, const Action *actions, Verb verb, int card) {
    for (int seat = 0; actions && seat < 2; seat++)
        if (actions[seat].move.verb == verb && actions[seat].move.card == card)
            write_number(writer, SEAT_STYLES[seat], " <", seat, "");
}

static void write_cards(StyledWriter *writer, const View *view, const Action *actions) {
    const State *state = &view->state;
    write_text(writer, "1", "Orders");
    pad_to_column(writer, TOME_COLUMN);
    write_text(writer, "1", state->league == 3 ? "Tome (* repeats)\n" : "\n");
    for (int slot = 0; slot < TOME_SLOTS; slot++) {
        if (slot < ORDER_SLOTS && state->orders[slot] != NO_CARD) {
            write_number(writer, "2", " ", view->order_ids[state->orders[slot]], " ");
            write_ingredients(writer, rules_get_recipe(state, state->orders[slot]), -1);
            pad_to_column(writer, 12);
            write_number(writer, "1", "", ORDER_PRICES[state->orders[slot]], "");
            if (rules_get_bonus(state, slot)) write_number(writer, "33", " + ", rules_get_bonus(state, slot), " bonus");
            if (rules_get_bonus(state, slot))
                write_number(writer, "2", " (", game_count_bonus_uses(state, slot), " left)");
            write_player_markers(writer, actions, BREW, state->orders[slot]);
        }
        if (state->tome[slot] != NO_CARD) {
            pad_to_column(writer, TOME_COLUMN);
            write_number(writer, "2", " ", view->tome_ids[state->tome[slot]], "");
            pad_to_column(writer, TOME_COLUMN + 4);
            write_spell(writer, state->tome[slot]);
            pad_to_column(writer, TOME_COLUMN + 15);
            write_number(writer, "2", "pay ", slot, "");
            if (state->tax[slot]) write_number(writer, TIER_STYLES[0], ", collect ", state->tax[slot], "");
            write_player_markers(writer, actions, LEARN, state->tome[slot]);
        }
        write_text(writer, NULL, "\n");
    }
}

// Exhausted spells are in parentheses.
static void write_known_spells(StyledWriter *writer, const View *view, int seat, uint64_t new_spells, int columns) {
    uint8_t spells[SPELLS];
    int count = game_list_spells(view, seat, spells);
    for (int i = 0; i < count; i++) {
        int width = new_spells & BIT(spells[i]) ? 14 : 10;
        for (int tier = 0; tier < TIERS; tier++) width += abs(SPELL_RECIPES[spells[i]][tier]);
        if (writer->column && writer->column + width > columns) write_text(writer, NULL, "\n");
        writer->is_dim = !(view->state.witch[seat].ready & BIT(spells[i]));
        write_number(writer, "2", writer->is_dim ? "  (" : "  ", view->spell_ids[seat][spells[i]], " ");
        write_spell(writer, spells[i]);
        write_text(writer, NULL, writer->is_dim ? ")" : "");
        writer->is_dim = false;
        if (new_spells & BIT(spells[i])) write_text(writer, "1", " new");
    }
    if (count) write_text(writer, NULL, "\n");
}

static void write_action(StyledWriter *writer, const BoardOptions *board, int turn_index, int seat) {
    const View *view = &board->timeline->views[turn_index];
    const Action *action = &board->timeline->actions[turn_index][seat];
    int microseconds = board->timeline->recording.responses[turn_index][seat].microseconds;
    StringBuffer scratch = {0}, message = {0};
    buffer_append_string(&scratch, "  > ");
    format_action(&scratch, view, seat, action);
    flush_scratch(writer, action->error_message ? "1;31" : SEAT_STYLES[seat], &scratch);
    format_effect(&scratch, view, view + 1, seat, action);
    format_rejected_line(&scratch, &board->timeline->recording, turn_index, seat, action);
    write_text(writer, NULL, scratch.length ? "  " : "");
    flush_scratch(writer, NULL, &scratch);
    if (action->move.verb >= CAST) {
        write_text(writer, "2", "  leaves ");
        write_inventory(writer, view[1].state.witch[seat].inventory);
    }
    if (microseconds != NO_TIME) buffer_appendf(&scratch, "  %.1f ms", microseconds / 1000.0);
    command_format_message(&message, action->message);
    buffer_append_string(&scratch, "  ");
    buffer_append_sanitized(&scratch, message.data);
    buffer_append_string(&scratch, "\n");
    flush_scratch(writer, NULL, &scratch);
    buffer_free(&message);
    if (board->analysis) {
        const TurnAnalysis *turn_analysis = &board->analysis->turns[turn_index];
        buffer_append_string(&scratch, "    ");
        format_advice(&scratch, view, turn_analysis, seat);
        flush_scratch(writer, turn_analysis->mistakes[seat] ? "31" : "2", &scratch);
        write_text(writer, NULL, "\n");
    }
    if (board->analysis && board->shows_rankings)
        transcript_format_ranking(writer->output, view, seat, &board->analysis->turns[turn_index].table.rankings[seat],
                                  board->columns);
}

static void write_score(StyledWriter *writer, const Timeline *timeline, int turn_index, int seat) {
    const State *state = &timeline->views[turn_index].state;
    bool is_end = turn_index == timeline->turn_count && !timeline->is_log;
    StringBuffer scratch = {0};
    if (is_end && timeline->scores[seat] == DISQUALIFIED_SCORE) {
        write_text(writer, "1;31", "disqualified");
        return;
    }
    if (is_end) format_final_score(&scratch, state, seat);
    if (!scratch.length) buffer_appendf(&scratch, "%d", state->witch[seat].score);
    flush_scratch(writer, "1", &scratch);
    write_text(writer, "1", " rupees");
}

static void write_witch(StyledWriter *writer, const BoardOptions *board, int turn_index, int seat) {
    const Timeline *timeline = board->timeline;
    const View *view = &timeline->views[turn_index];
    const Witch *witch = &view->state.witch[seat];
    StringBuffer scratch = {0};
    buffer_appendf(&scratch, "%d ", seat);
    format_short_name(&scratch, &timeline->recording, seat, NAME_WIDTH, false);
    flush_scratch(writer, SEAT_STYLES[seat], &scratch);
    write_text(writer, NULL, "  ");
    write_score(writer, timeline, turn_index, seat);
    if (timeline->potion_count_error.length)
        write_text(writer, NULL, ", ? to brew  ");
    else
        write_number(writer, NULL, ", ", witch->potions_left, " to brew  ");
    write_inventory(writer, witch->inventory);
    write_text(writer, NULL, "\n");
    write_known_spells(writer, view, seat, turn_index ? witch->known & ~view[-1].state.witch[seat].known : 0,
                       board->columns);
    if (turn_index < timeline->turn_count) write_action(writer, board, turn_index, seat);
}

// The bar is split in proportion to the lead.
static void write_standing(StyledWriter *writer, const TurnAnalysis *turn_analysis) {
    StringBuffer scratch = {0};
    int split = LEAD_BAR_WIDTH / 2 + (int)lroundf(turn_analysis->table.value.lead / RUPEES_PER_CELL);
    for (int i = 0; i < LEAD_BAR_WIDTH; i++) write_text(writer, SEAT_STYLES[i >= split], i >= split ? "░" : "█");
    buffer_append_string(&scratch, " ");
    format_standing(&scratch, turn_analysis->table.value);
    buffer_append_string(&scratch, "\n");
    flush_scratch(writer, NULL, &scratch);
}

static void write_title(StyledWriter *writer, const Timeline *timeline, int turn_index) {
    StringBuffer scratch = {0};
    if (turn_index == timeline->turn_count)
        format_timeline_result(&scratch, timeline);
    else
        buffer_appendf(&scratch, "Turn %d of %d", timeline_get_turn_number(timeline, turn_index),
                       timeline_get_turn_number(timeline, timeline->turn_count - 1));
    flush_scratch(writer, "1", &scratch);
    write_text(writer, NULL, turn_index == timeline->turn_count ? "\n" : "  ");
    format_game_heading(&scratch, &timeline->recording, !timeline->is_log, timeline->league);
    flush_scratch(writer, "2", &scratch);
    write_text(writer, NULL, "\n");
    if (timeline->mismatch.length)
        buffer_append_sanitized_lines(writer->output, "Does not verify: ", timeline->mismatch.data);
}

void board_format_turn(StringBuffer *output, const BoardOptions *board, int turn_index) {
    const Timeline *timeline = board->timeline;
    const GameAnalysis *analysis = board->analysis;
    bool is_end = turn_index == timeline->turn_count;
    StyledWriter writer = {.output = output, .uses_color = board->uses_color};
    write_title(&writer, timeline, turn_index);
    if (analysis && !is_end) write_standing(&writer, &analysis->turns[turn_index]);
    if (!is_end) write_cards(&writer, &timeline->views[turn_index], timeline->actions[turn_index]);
    for (int seat = 0; seat < 2; seat++) write_witch(&writer, board, turn_index, seat);
    if (is_end) {
        transcript_format_stderr_tails(output, &timeline->recording);
        if (analysis) transcript_format_turning_points(output, timeline, analysis);
        return;
    }
    size_t start = output->length;
    if (analysis) format_luck(output, &timeline->views[turn_index], &analysis->turns[turn_index]);
    if (output->length > start) buffer_append_string(output, "\n");
    transcript_format_stderr(output, &timeline->recording, turn_index);
}
