// The state of a game and its turns. The search, the referee, the trainer and the replay tools all play through this.
#pragma once

#include "src/game/cards.h"

enum { ORDER_SLOTS = 5, TOME_SLOTS = 6, MAX_TURNS = 100, MAX_MOVES = 64 };
enum { MAX_POTIONS = 6, BONUS_USES = 4 };

typedef enum { WAIT, REST, CAST, BREW, LEARN } Verb;

typedef struct {
    uint8_t verb, card, times;
} Move;

typedef struct {
    uint64_t known, ready;
    Inventory inventory;
    int16_t score;
    uint8_t potions_left;
} Witch;

// NO_CARD marks a slot whose card is not drawn yet, or not there at all.
typedef struct {
    Witch witch[2];
    uint64_t orders_gone;
    uint8_t orders[ORDER_SLOTS], tome[TOME_SLOTS], tax[TOME_SLOTS];
    uint8_t threes_left, ones_left; // urgency bonuses
    uint8_t turn, league; // turns played; 1 to 3
} State;

// The start of a game, before any card is drawn.
State rules_get_initial_state(int league);

// Every move that does something, then REST if it would or else WAIT. Returns the count.
int rules_list_moves(const State *state, int seat, Move moves[MAX_MOVES]);

bool rules_is_legal(const State *state, int seat, Move move);
bool rules_is_valid(const State *state);

// Plays two legal moves at once. The slots they free are left undrawn.
void rules_play(State *state, Move first, Move second);

uint64_t rules_hash(const State *state);

static inline bool rules_is_over(const State *state) {
    return !state->witch[0].potions_left || !state->witch[1].potions_left || state->turn >= MAX_TURNS;
}

static inline int rules_get_bonus(const State *state, int slot) {
    if (state->threes_left && slot == 0) return 3;
    return state->ones_left && slot == (state->threes_left > 0);
}

static inline int rules_get_price(const State *state, int slot) {
    return ORDER_PRICES[state->orders[slot]] + rules_get_bonus(state, slot);
}

static inline const int8_t *rules_get_recipe(const State *state, int order) {
    return order_recipes[state->league == 1][order];
}

// The score if the game ended now.
static inline int rules_get_final_score(const State *state, int seat) {
    const Witch *witch = &state->witch[seat];
    return witch->score + (state->league > 1 ? inventory_count_upper(witch->inventory) : 0);
}

static inline int rules_get_margin(const State *state) {
    return rules_get_final_score(state, 0) - rules_get_final_score(state, 1);
}

// The slot of a card that is on show.
static inline int rules_find_slot(const uint8_t *slots, int card) {
    int slot = 0;
    while (slots[slot] != card) slot++;
    return slot;
}

// Cards on show come before empty slots.
static inline int rules_count_shown(const uint8_t *slots, int count) {
    while (count && slots[count - 1] == NO_CARD) count--;
    return count;
}

static inline int rules_count_unknown_orders(const State *state) {
    return ORDER_SLOTS - rules_count_shown(state->orders, ORDER_SLOTS);
}

static inline int rules_count_unknown_spells(const State *state) {
    return state->league == 3 ? TOME_SLOTS - rules_count_shown(state->tome, TOME_SLOTS) : 0;
}

// The tax that learning a tome slot collects, less its cost.
static inline int rules_get_learn_income(const State *state, const Witch *witch, int slot) {
    return min(state->tax[slot] - slot, CAPACITY - inventory_count_total(witch->inventory));
}

// Not in bot.c.
static inline bool rules_is_same_move(Move a, Move b) {
    return a.verb == b.verb && a.card == b.card && a.times == b.times;
}

static inline State rules_swap_seats(State state) {
    Witch first = state.witch[0];
    state.witch[0] = state.witch[1];
    state.witch[1] = first;
    return state;
}
