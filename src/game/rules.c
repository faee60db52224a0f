#include "src/game/rules.h"

#include "src/checks.h"

#include <stddef.h>
#include <string.h>

State rules_get_initial_state(int league) {
    uint64_t spells = league == 1 ? 0 : BASIC_SPELLS;
    uint8_t bonuses = league == 3 ? BONUS_USES : 0;
    Witch witch = {spells, spells, league == 1 ? 0x3322 : 3, 0, (uint8_t)(league == 3 ? MAX_POTIONS : league + 1)};
    State state = {.witch = {witch, witch}, .threes_left = bonuses, .ones_left = bonuses, .league = (uint8_t)league};
    memset(state.orders, NO_CARD, ORDER_SLOTS);
    memset(state.tome, NO_CARD, TOME_SLOTS);
    return state;
}

int rules_list_moves(const State *state, int seat, Move moves[MAX_MOVES]) {
    const Witch *witch = &state->witch[seat];
    int count = 0, rank = inventory_rank[witch->inventory];
    for (int slot = 0; slot < ORDER_SLOTS; slot++)
        if (brewable_orders[state->league == 1][rank] & BIT(state->orders[slot]))
            moves[count++] = (Move){BREW, state->orders[slot], 1};
    for (uint64_t spells = witch->ready & castable_spells[rank]; spells;) {
        int spell = pop_lowest(&spells), first = first_cast[spell];
        for (int cast = first; cards_can_cast(spell, cast, rank); cast++)
            moves[count++] = (Move){CAST, (uint8_t)spell, (uint8_t)(cast - first + 1)};
    }
    for (int slot = 0; slot < TOME_SLOTS && slot <= inventory_count(witch->inventory, 0); slot++)
        if (state->tome[slot] != NO_CARD) moves[count++] = (Move){LEARN, state->tome[slot], 1};
    moves[count++] = (Move){witch->ready == witch->known ? WAIT : REST, 0, 1};
    return count;
}

// Plays the part of a move that touches only its witch. Returns the slot of the card she took, or -1.
static inline int play_own_part(const State *state, Witch *witch, Move move) {
    int slot = -1;
    if (move.verb == CAST) {
        witch->inventory = inventory_add(witch->inventory, SPELL_RECIPES[move.card], move.times);
        witch->ready &= ~BIT(move.card);
    } else if (move.verb == REST) {
        witch->ready = witch->known;
    } else if (move.verb == BREW) {
        slot = rules_find_slot(state->orders, move.card);
        witch->inventory = inventory_add(witch->inventory, rules_get_recipe(state, move.card), 1);
        witch->score = (int16_t)(witch->score + rules_get_price(state, slot));
        witch->potions_left--;
    } else if (move.verb == LEARN) {
        slot = rules_find_slot(state->tome, move.card);
        witch->inventory = (Inventory)(witch->inventory + rules_get_learn_income(state, witch, slot));
        witch->known |= BIT(move.card);
        witch->ready |= BIT(move.card);
    }
    return slot;
}

static void close_gaps(uint8_t *slots, int count, const int taken[2], uint8_t filler) {
    int kept = 0;
    for (int slot = 0; slot < count; slot++)
        if (slot != taken[0] && slot != taken[1]) slots[kept++] = slots[slot];
    while (kept < count) slots[kept++] = filler;
}

static void remove_orders(State *state, const int taken[2]) {
    int uses[4] = {0}; // by the size of the bonus
    for (int seat = 0; seat < 2; seat++) {
        if (taken[seat] < 0) continue;
        uses[rules_get_bonus(state, taken[seat])]++;
        state->orders_gone |= BIT(state->orders[taken[seat]]);
    }
    state->threes_left = (uint8_t)max(state->threes_left - uses[3], 0);
    state->ones_left = (uint8_t)max(state->ones_left - uses[1], 0);
    close_gaps(state->orders, ORDER_SLOTS, taken, NO_CARD);
}

// Tax lands by slot, after the tome has closed up.
static void remove_spells(State *state, const int taken[2]) {
    close_gaps(state->tome, TOME_SLOTS, taken, NO_CARD);
    close_gaps(state->tax, TOME_SLOTS, taken, 0);
    for (int seat = 0; seat < 2; seat++)
        for (int slot = 0; slot < taken[seat]; slot++) state->tax[slot]++;
}

void rules_play(State *state, Move first, Move second) {
    ASSERT(rules_is_valid(state));
    int a = play_own_part(state, &state->witch[0], first), b = play_own_part(state, &state->witch[1], second);
    if (first.verb == BREW || second.verb == BREW)
        remove_orders(state, (int[]){first.verb == BREW ? a : -1, second.verb == BREW ? b : -1});
    if (first.verb == LEARN || second.verb == LEARN)
        remove_spells(state, (int[]){first.verb == LEARN ? a : -1, second.verb == LEARN ? b : -1});
    state->turn++;
    ASSERT(rules_is_valid(state));
}

uint64_t rules_hash(const State *state) {
    uint64_t hash = hash_add(0, state->orders_gone), cards[3] = {0}; // from the orders to the league
    memcpy(cards, state->orders, offsetof(State, league) + 1 - offsetof(State, orders));
    for (int i = 0; i < 3; i++) hash = hash_add(hash, cards[i]);
    for (const Witch *witch = state->witch; witch < state->witch + 2; witch++) {
        hash = hash_add(hash, witch->known | (uint64_t)(witch->score << 3 | witch->potions_left) << 48);
        hash = hash_add(hash, witch->ready | (uint64_t)witch->inventory << 48);
    }
    return hash;
}
