// The two decks, and what each card does to each inventory. A card is its index in deck order, never a protocol id.
#pragma once

#include "src/game/inventory.h"

enum { TOME_SPELLS = 42, SPELLS = 46, ORDERS = 36, NO_CARD = 63, MAX_CASTS = 128 };

#define BASIC_SPELLS (BIT(SPELLS) - BIT(TOME_SPELLS))

extern const Recipe SPELL_RECIPES[SPELLS];
extern const uint8_t ORDER_PRICES[ORDERS];

// Tables of orders are indexed first by whether the recipes are halved, as in league 1.
extern Recipe order_recipes[2][ORDERS];
extern uint64_t repeatable_spells, castable_spells[INVENTORIES], brewable_orders[2][INVENTORIES];

// A cast is a spell and a count: cast `first_cast[spell] + times - 1` takes each rank to a rank, or to NO_RANK.
extern uint16_t cast_result[MAX_CASTS][INVENTORIES];
extern uint8_t first_cast[SPELLS + 1];

void cards_init(void);

// Whether `cast`, counted up from the spell's first, is one of its casts and is possible from `rank`.
static inline bool cards_can_cast(int spell, int cast, int rank) {
    return cast < first_cast[spell + 1] && cast_result[cast][rank] != NO_RANK;
}
