// The hidden decks, shuffled from a seed exactly as CodinGame shuffles them.
#pragma once

#include "src/game/rules.h"

typedef struct {
    uint8_t cards[TOME_SPELLS];
    int count, drawn;
} Deck;

typedef struct {
    Deck tome, orders;
} Decks;

// Shuffles `decks` by `seed`, and returns the initial state.
State deal_start(Decks *decks, int64_t seed, int league);

// Draws a card for each empty slot.
void deal_refill(Decks *decks, State *state);

// Resets both decks to the cards that are not visible, learned or brewed in `state`, keeping their order.
void deal_remove_seen_cards(Decks *decks, const State *state);
