#include "tools/game/game.h"

#include <string.h>

const char *const FAULT_NAMES[FAULT_KINDS] = {NULL, "timeout", "crash", "illegal"};

Fault parse_fault_name(const char *name) {
    for (Fault fault = FAULT_TIMEOUT; name && fault < FAULT_KINDS; fault++)
        if (!strcmp(name, FAULT_NAMES[fault])) return fault;
    return FAULT_NONE;
}

void game_start(Game *game, int64_t seed, int league) {
    *game = (Game){0};
    View *view = &game->view;
    view->state = deal_start(&game->decks, seed, league);
    for (int spell = 0; spell < TOME_SPELLS; spell++)
        view->tome_ids[spell] = view->spell_ids[0][spell] = view->spell_ids[1][spell] = game->next_id++;
    for (int order = 0; order < ORDERS; order++) view->order_ids[order] = game->next_id++;
    for (int seat = 0; seat < 2; seat++)
        for (int spell = TOME_SPELLS; spell < SPELLS; spell++) view->spell_ids[seat][spell] = game->next_id++;
}

static int get_max_id(const int *ids, int count, int max_id) {
    for (int i = 0; i < count; i++) max_id = max(max_id, ids[i]);
    return max_id;
}

// Undrawn cards get CodinGame's ids. If `view` uses another numbering, they are offset past its largest id.
void game_resume(Game *game, const View *view, int64_t seed) {
    const State *state = &view->state;
    game_start(game, seed, state->league);
    View official = game->view;
    int max_id = get_max_id(view->order_ids, ORDERS, get_max_id(view->tome_ids, SPELLS, game->next_id - 1)),
        id_offset = 0;
    for (int seat = 0; seat < 2; seat++) max_id = get_max_id(view->spell_ids[seat], SPELLS, max_id);
    max_id = min(max_id, INT32_MAX / 2);
    for (int slot = 0; slot < rules_count_shown(state->orders, ORDER_SLOTS); slot++)
        if (view->order_ids[state->orders[slot]] != official.order_ids[state->orders[slot]]) id_offset = max_id + 1;
    game->next_id = id_offset ? id_offset + game->next_id : max_id + 1;
    game->view = *view;
    deal_remove_seen_cards(&game->decks, state);
    for (int i = 0; i < game->decks.orders.count; i++) {
        int order = game->decks.orders.cards[i];
        game->view.order_ids[order] = official.order_ids[order] + id_offset;
    }
    for (int i = 0; i < game->decks.tome.count; i++) {
        int spell = game->decks.tome.cards[i];
        game->view.tome_ids[spell] = official.tome_ids[spell] + id_offset;
    }
}

static int find_in_slots(const uint8_t *slots, int count, const int *ids, int id) {
    for (int slot = 0; slot < count; slot++)
        if (slots[slot] != NO_CARD && ids[slots[slot]] == id) return slots[slot];
    return NO_CARD;
}

static int find_card(const View *view, int seat, const Command *command) {
    if (command->verb == BREW) return find_in_slots(view->state.orders, ORDER_SLOTS, view->order_ids, command->id);
    if (command->verb == LEARN) return find_in_slots(view->state.tome, TOME_SLOTS, view->tome_ids, command->id);
    for (uint64_t spells = view->state.witch[seat].known; spells;) {
        int spell = pop_lowest(&spells);
        if (view->spell_ids[seat][spell] == command->id) return spell;
    }
    return NO_CARD;
}

static const char *explain_impossible_command(const Witch *witch, const Command *command, int card) {
    if (command->verb == REST) return "no spell is exhausted";
    if (card == NO_CARD) return "no such card for this command";
    if (command->verb != CAST) return "too few ingredients";
    if (!command->times) return "a count of 0";
    if (command->times > 1 && !(repeatable_spells & BIT(card))) return "the spell does not repeat";
    return witch->ready & BIT(card) ? "too few ingredients, or no room" : "the spell is exhausted";
}

Action game_judge(const View *view, int seat, const char *line) {
    Action action = {.move = {WAIT, 0, 1}, .message = ""};
    Command command;
    action.error_message = line ? command_parse(&command, line, view->state.league) : "no answer in time";
    if (action.error_message) {
        action.fault = line ? FAULT_ILLEGAL : FAULT_TIMEOUT;
        return action;
    }
    action.message = command.message;
    if (command.verb == WAIT) return action;

    int card = command.verb == REST ? 0 : find_card(view, seat, &command);
    Move move = {(uint8_t)command.verb, (uint8_t)card, (uint8_t)min(command.times, UINT8_MAX)};
    if (rules_is_legal(&view->state, seat, move))
        action.move = move;
    else
        action.error_message = explain_impossible_command(&view->state.witch[seat], &command, card);
    return action;
}

void game_play(Game *game, const Action actions[2]) {
    for (int seat = 0; seat < 2; seat++) {
        if (actions[seat].fault) game->disqualified[seat] = true;
        if (actions[seat].move.verb == LEARN) game->view.spell_ids[seat][actions[seat].move.card] = game->next_id++;
    }
    rules_play(&game->view.state, actions[0].move, actions[1].move);
    deal_refill(&game->decks, &game->view.state);
}

bool game_is_over(const Game *game) {
    return game->disqualified[0] || game->disqualified[1] || rules_is_over(&game->view.state);
}

int game_get_final_score(const Game *game, int seat) {
    return game->disqualified[seat] ? DISQUALIFIED_SCORE : rules_get_final_score(&game->view.state, seat);
}

// Ids increase in the order learned, so this is an insertion sort by id.
int game_list_spells(const View *view, int seat, uint8_t spells[SPELLS]) {
    const int *ids = view->spell_ids[seat];
    int count = 0;
    for (uint64_t known = view->state.witch[seat].known; known;) {
        int spell = pop_lowest(&known), index = count++;
        for (; index && ids[spells[index - 1]] > ids[spell]; index--) spells[index] = spells[index - 1];
        spells[index] = (uint8_t)spell;
    }
    return count;
}

// Returns the end of the output. Formatting the input dominates games between fast bots, and most numbers have one
// digit.
static char *write_int(char *cursor, int number, char separator) {
    if (number < 0) *cursor++ = '-';
    unsigned magnitude = number < 0 ? -(unsigned)number : (unsigned)number;
    if (magnitude > 9) cursor = write_int(cursor, (int)(magnitude / 10), 0) - 1;
    *cursor++ = (char)('0' + magnitude % 10);
    *cursor++ = separator;
    return cursor;
}

static void append_card(StringBuffer *buffer, int id, const char *type, const Recipe recipe, const int fields[5]) {
    char line[MAX_LINE], *cursor = stpcpy(write_int(line, id, ' '), type);
    for (int tier = 0; tier < TIERS; tier++) cursor = write_int(cursor, recipe[tier], ' ');
    for (int i = 0; i < 5; i++) cursor = write_int(cursor, fields[i], i < 4 ? ' ' : '\n');
    buffer_append(buffer, line, (size_t)(cursor - line));
}

static int is_repeatable(int spell) {
    return (int)(repeatable_spells >> spell & 1);
}

void game_format_input(StringBuffer *buffer, const View *view, int seat) {
    const State *state = &view->state;
    int orders = rules_count_shown(state->orders, ORDER_SLOTS), tome = rules_count_shown(state->tome, TOME_SLOTS);
    buffer_append_int(buffer,
                      orders + tome + __builtin_popcountll(state->witch[0].known) +
                          __builtin_popcountll(state->witch[1].known),
                      '\n');
    for (int slot = 0; slot < orders; slot++) {
        int order = state->orders[slot], bonus = rules_get_bonus(state, slot);
        append_card(buffer, view->order_ids[order], "BREW ", rules_get_recipe(state, order),
                    (int[]){rules_get_price(state, slot), bonus, game_count_bonus_uses(state, slot), 0, 0});
    }
    for (int slot = 0; slot < tome; slot++) {
        int spell = state->tome[slot];
        append_card(buffer, view->tome_ids[spell], "LEARN ", SPELL_RECIPES[spell],
                    (int[]){0, slot, state->tax[slot], 0, is_repeatable(spell)});
    }
    for (int other = 0; other < 2; other++) {
        uint8_t spells[SPELLS];
        for (int i = 0, count = game_list_spells(view, seat ^ other, spells); i < count; i++) {
            int spell = spells[i], ready = (int)(state->witch[seat ^ other].ready >> spell & 1);
            append_card(buffer, view->spell_ids[seat ^ other][spell], other ? "OPPONENT_CAST " : "CAST ",
                        SPELL_RECIPES[spell], (int[]){0, -1, -1, ready, is_repeatable(spell)});
        }
    }
    for (int other = 0; other < 2; other++) {
        const Witch *witch = &state->witch[seat ^ other];
        for (int tier = 0; tier < TIERS; tier++)
            buffer_append_int(buffer, inventory_count(witch->inventory, tier), ' ');
        buffer_append_int(buffer, witch->score, '\n');
    }
}

int game_count_bonus_uses(const State *state, int slot) {
    int bonus = rules_get_bonus(state, slot);
    return bonus == 3 ? state->threes_left : bonus ? state->ones_left : 0;
}

static void end_field(StringBuffer *buffer) {
    if (buffer->data[buffer->length - 1] == ' ') buffer->length--;
    buffer_append_string(buffer, "|");
}

void game_format_board(StringBuffer *buffer, const Game *game) {
    const View *view = &game->view;
    const State *state = &view->state;
    for (int seat = 0; seat < 2; seat++)
        buffer_append_int(buffer, game->disqualified[seat] ? DISQUALIFIED_SCORE : state->witch[seat].score, ' ');
    end_field(buffer);
    for (int slot = 0; slot < rules_count_shown(state->tome, TOME_SLOTS); slot++)
        buffer_append_int(buffer, view->tome_ids[state->tome[slot]], ' ');
    end_field(buffer);
    for (int slot = 0; slot < rules_count_shown(state->orders, ORDER_SLOTS); slot++)
        buffer_append_int(buffer, view->order_ids[state->orders[slot]], ' ');
    end_field(buffer);
    for (int seat = 0; seat < 2; seat++) {
        for (int tier = 0; tier < TIERS; tier++)
            buffer_append_int(buffer, inventory_count(state->witch[seat].inventory, tier), ' ');
        end_field(buffer);
    }
    for (int seat = 0; seat < 2; seat++) {
        uint8_t spells[SPELLS];
        for (int i = 0, count = game_list_spells(view, seat, spells); i < count; i++)
            if (state->witch[seat].ready & BIT(spells[i]))
                buffer_append_int(buffer, view->spell_ids[seat][spells[i]], ' ');
    }
    end_field(buffer);
}
