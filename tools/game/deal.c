#include "tools/game/deal.h"

#include <string.h>

// java.util.Random is a 48-bit linear congruential generator.
#define JAVA_MULTIPLIER UINT64_C(0x5deece66d)

static int java_next_int(uint64_t *state, int bound) {
    for (;;) {
        *state = (*state * JAVA_MULTIPLIER + 11) & (BIT(48) - 1);
        int64_t bits = (int64_t)(*state >> 17);
        if (!(bound & (bound - 1))) return (int)(bound * bits >> 31);
        if (bits - bits % bound + bound - 1 <= INT32_MAX) return (int)(bits % bound);
    }
}

static void java_shuffle(Deck *deck, uint64_t *state) {
    for (int last = deck->count - 1; last > 0; last--) {
        int other = java_next_int(state, last + 1);
        uint8_t card = deck->cards[last];
        deck->cards[last] = deck->cards[other];
        deck->cards[other] = card;
    }
}

// Halving makes some of league 1's orders equal.
static bool is_duplicate_order(const State *state, int order) {
    for (int earlier = 0; earlier < order; earlier++)
        if (!memcmp(rules_get_recipe(state, earlier), rules_get_recipe(state, order), sizeof(Recipe))) return true;
    return false;
}

State deal_start(Decks *decks, int64_t seed, int league) {
    State state = rules_get_initial_state(league);
    *decks = (Decks){0};
    for (int spell = 0; spell < TOME_SPELLS; spell++) decks->tome.cards[decks->tome.count++] = (uint8_t)spell;
    for (int order = 0; order < ORDERS; order++)
        if (!is_duplicate_order(&state, order)) decks->orders.cards[decks->orders.count++] = (uint8_t)order;
    uint64_t generator = (uint64_t)seed ^ JAVA_MULTIPLIER;
    java_shuffle(&decks->tome, &generator);
    java_shuffle(&decks->orders, &generator);
    if (league < 3) decks->tome.count = 0;
    deal_refill(decks, &state);
    return state;
}

static uint8_t draw_card(Deck *deck) {
    return deck->drawn < deck->count ? deck->cards[deck->drawn++] : NO_CARD;
}

void deal_refill(Decks *decks, State *state) {
    for (int slot = 0; slot < ORDER_SLOTS; slot++)
        if (state->orders[slot] == NO_CARD) state->orders[slot] = draw_card(&decks->orders);
    for (int slot = 0; slot < TOME_SLOTS; slot++) {
        if (state->tome[slot] == NO_CARD) state->tome[slot] = draw_card(&decks->tome);
        if (state->tome[slot] == NO_CARD) state->tax[slot] = 0;
    }
}

static void remove_cards(Deck *deck, uint64_t used_mask, const uint8_t *slots, size_t slot_count) {
    int kept_count = 0;
    for (int i = 0; i < deck->count; i++)
        if (!(used_mask & BIT(deck->cards[i])) && !memchr(slots, deck->cards[i], slot_count))
            deck->cards[kept_count++] = deck->cards[i];
    deck->count = kept_count;
    deck->drawn = 0;
}

void deal_remove_seen_cards(Decks *decks, const State *state) {
    remove_cards(&decks->orders, state->orders_gone, state->orders, ORDER_SLOTS);
    remove_cards(&decks->tome, state->witch[0].known | state->witch[1].known, state->tome, TOME_SLOTS);
}
