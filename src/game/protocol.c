#include "src/game/protocol.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CARDS = ORDER_SLOTS + TOME_SLOTS + 2 * SPELLS, MAX_SCORE = 999, MAX_TAX = 200, MEAN_PRICE = 15 };

// Reads integers, each followed by white space or the end. Returns what comes after them, or NULL.
static const char *read_numbers(const char *text, int *numbers, int count) {
    for (int i = 0; text && i < count; i++) {
        char *end;
        long long number = strtoll(text, &end, 10);
        if (end == text || number != (int)number || (*end && !isspace((unsigned char)*end))) return NULL;
        numbers[i] = (int)number;
        text = end;
    }
    return text;
}

static bool is_blank(const char *text) {
    return text && !text[strspn(text, " \t\r\n")];
}

static int find_recipe(const Recipe *recipes, int count, const int *delta) {
    for (int card = 0; card < count; card++) {
        int tier = 0;
        while (tier < TIERS && recipes[card][tier] == delta[tier]) tier++;
        if (tier == TIERS) return card;
    }
    return NO_CARD;
}

typedef struct {
    int delta[TIERS], price, tome_index, tax, castable, repeatable;
} CardFields;

static const char *read_order(Reader *reader, int id, const CardFields *fields) {
    State *state = &reader->view.state;
    int order = find_recipe(order_recipes[state->league == 1], ORDERS, fields->delta);
    if (order == NO_CARD) return "no order has this recipe";
    if (reader->orders == ORDER_SLOTS || memchr(state->orders, order, ORDER_SLOTS)) return "a sixth or repeated order";
    state->orders[reader->orders++] = (uint8_t)order;
    reader->view.order_ids[order] = id;
    if (fields->tome_index == 3) state->threes_left = (uint8_t)clamp(fields->tax, 0, 4);
    if (fields->tome_index == 1) state->ones_left = (uint8_t)clamp(fields->tax, 0, 4);
    return NULL;
}

static const char *read_card(Reader *reader, const char *line) {
    int id, numbers[sizeof(CardFields) / sizeof(int)], length = 0;
    char type[16];
    line = read_numbers(line, &id, 1);
    if (!line || sscanf(line, "%15s%n", type, &length) != 1 || !is_blank(read_numbers(line + length, numbers, 9)))
        return "expected a card: an id, a type and nine numbers";
    CardFields fields;
    memcpy(&fields, numbers, sizeof fields);
    if (!strcmp(type, "BREW")) return read_order(reader, id, &fields);

    State *state = &reader->view.state;
    int spell = find_recipe(SPELL_RECIPES, SPELLS, fields.delta), seat = !strcmp(type, "OPPONENT_CAST");
    if (spell == NO_CARD) return "no spell has this recipe";
    if (spell < TOME_SPELLS) state->league = 3;
    if (!strcmp(type, "LEARN")) {
        int slot = fields.tome_index;
        if (slot < 0 || slot >= TOME_SLOTS || state->tome[slot] != NO_CARD) return "a bad or repeated tome slot";
        if (spell >= TOME_SPELLS || memchr(state->tome, spell, TOME_SLOTS)) return "this spell cannot be in the tome";
        state->tome[slot] = (uint8_t)spell;
        state->tax[slot] = (uint8_t)clamp(fields.tax, 0, MAX_TAX);
        reader->view.tome_ids[spell] = reader->view.spell_ids[0][spell] = reader->view.spell_ids[1][spell] = id;
    } else if (seat || !strcmp(type, "CAST")) {
        state->witch[seat].known |= BIT(spell);
        if (fields.castable) state->witch[seat].ready |= BIT(spell);
        reader->view.spell_ids[seat][spell] = id;
    } else {
        return "unknown card type";
    }
    return NULL;
}

static const char *read_witch(Witch *witch, const char *line) {
    int numbers[TIERS + 1];
    Recipe counts;
    if (!is_blank(read_numbers(line, numbers, TIERS + 1))) return "expected four ingredient counts and a score";
    for (int tier = 0; tier < TIERS; tier++) counts[tier] = (int8_t)clamp(numbers[tier], -1, CAPACITY + 1);
    if (inventory_get_rank_after(0, counts, 1) == NO_RANK) return "an inventory holds 0 to 10 ingredients";
    if (numbers[TIERS] < 0 || numbers[TIERS] > MAX_SCORE) return "a score is from 0 to 999";
    witch->inventory = inventory_add(0, counts, 1);
    witch->score = (int16_t)numbers[TIERS];
    return NULL;
}

// Only league 1 has no cards but orders, and only league 3 has tome spells.
static const char *begin_turn(Reader *reader, const char *line) {
    int cards;
    if (!is_blank(read_numbers(line, &cards, 1)) || cards < 1 || cards > MAX_CARDS)
        return "expected the number of cards, from 1 to 103";
    reader->previous = reader->view.state;
    reader->view.state = rules_get_initial_state(1);
    reader->view.state.league = cards <= ORDER_SLOTS ? 1 : 2;
    reader->lines_left = cards + 2;
    reader->orders = 0;
    return NULL;
}

// Joining mid-game, the turn is a guess: one for each spell learnt or exhausted and each upgraded ingredient. Any
// score means that the draft is over.
static int guess_turn(const Witch *witch) {
    int spells = 2 * count_bits(witch->known) - count_bits(witch->ready) - 4; // less the basic four
    return witch->known ? min(spells + inventory_count_upper(witch->inventory) + 2 * witch->score, 25) : 0;
}

// The input has no turn or potion count. A score that rose is one more potion; joining mid-game, they are a guess.
static void end_turn(Reader *reader) {
    State *state = &reader->view.state;
    const State *previous = &reader->previous;
    for (int seat = 0; seat < 2; seat++) {
        Witch *witch = &state->witch[seat],
              before = (reader->turns ? *previous : rules_get_initial_state(state->league)).witch[seat];
        int brewed = reader->turns ? witch->score > before.score : (witch->score + 7) / MEAN_PRICE;
        witch->potions_left = (uint8_t)max(before.potions_left - brewed, 1);
    }
    state->orders_gone = previous->orders_gone;
    for (int slot = 0; reader->turns && slot < ORDER_SLOTS; slot++)
        if (!memchr(state->orders, previous->orders[slot], ORDER_SLOTS))
            state->orders_gone |= BIT(previous->orders[slot]);
    int turn = reader->turns++ ? previous->turn + 1 : max(guess_turn(state->witch), guess_turn(state->witch + 1));
    state->turn = (uint8_t)clamp(turn, 0, MAX_TURNS - 1);
}

ReadResult protocol_read_line(Reader *reader, const char *line) {
    if (!strncmp(line, "\xef\xbb\xbf", 3)) line += 3;
    if (is_blank(line)) return READ_MORE;
    int left = reader->lines_left ? reader->lines_left-- : 0;
    reader->error = !left      ? begin_turn(reader, line)
                    : left > 2 ? read_card(reader, line)
                               : read_witch(&reader->view.state.witch[2 - left], line);
    if (reader->error) return READ_ERROR;
    if (left != 1) return READ_MORE;
    end_turn(reader);
    return READ_TURN;
}

bool protocol_read_turn(Reader *reader, bool echo, double *arrival_ms) {
    char line[MAX_LINE];
    ReadResult result = READ_MORE;
    while (result == READ_MORE && fgets(line, sizeof line, stdin)) {
        if (!reader->lines_left) *arrival_ms = get_time_ms();
        if (echo) fputs(line, stderr);
        if (strchr(line, '\n') || feof(stdin)) {
            result = protocol_read_line(reader, line);
        } else {
            reader->error = "a line is over 254 bytes, or is not text";
            result = READ_ERROR;
        }
    }
    if (result == READ_TURN) return true;
    if (result == READ_MORE && !reader->lines_left) return false;
    fprintf(stderr, "bad input in turn %d: %s\n", reader->turns + 1,
            result == READ_MORE ? "it is cut off" : reader->error);
    exit(EXIT_FAILURE);
}

void protocol_format_move(char text[MOVE_TEXT], const View *view, int seat, Move move) {
    if (move.verb == BREW)
        snprintf(text, MOVE_TEXT, "BREW %d", view->order_ids[move.card]);
    else if (move.verb == LEARN)
        snprintf(text, MOVE_TEXT, "LEARN %d", view->tome_ids[move.card]);
    else if (move.verb == CAST) // some local referees need the count even when it is 1
        snprintf(text, MOVE_TEXT, "CAST %d %d", view->spell_ids[seat][move.card], move.times);
    else
        snprintf(text, MOVE_TEXT, "%s", move.verb == REST ? "REST" : "WAIT");
}
