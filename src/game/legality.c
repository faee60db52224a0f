// Not in bot.c. Whether a move or a state is one that the rules can give.
#include "src/game/rules.h"

bool rules_is_legal(const State *state, int seat, Move move) {
    Move moves[MAX_MOVES];
    for (int i = rules_list_moves(state, seat, moves) - 1; i >= 0; i--)
        if (rules_is_same_move(moves[i], move)) return true;
    return false;
}

static bool is_valid_witch(const Witch *witch) {
    int total = 0;
    for (int tier = 0; tier < TIERS; tier++) total += inventory_count(witch->inventory, tier);
    return total <= CAPACITY && witch->known < BIT(SPELLS) && !(witch->ready & ~witch->known) && witch->score >= 0 &&
           witch->potions_left <= MAX_POTIONS;
}

static bool are_valid_cards(const uint8_t *slots, int count, int deck_size) {
    uint64_t seen = 0;
    for (int slot = 0; slot < count; slot++) {
        if (slots[slot] == NO_CARD) continue;
        if (slots[slot] >= deck_size || seen & BIT(slots[slot])) return false;
        seen |= BIT(slots[slot]);
    }
    return true;
}

bool rules_is_valid(const State *state) {
    return is_valid_witch(&state->witch[0]) && is_valid_witch(&state->witch[1]) && state->turn <= MAX_TURNS &&
           are_valid_cards(state->orders, ORDER_SLOTS, ORDERS) &&
           are_valid_cards(state->tome, TOME_SLOTS, TOME_SPELLS) && state->threes_left <= BONUS_USES &&
           state->ones_left <= BONUS_USES;
}
