// An inventory holds 4 bits an ingredient, so one addition applies a recipe. Each also has a rank, for tables.
#pragma once

#include "src/basics.h"

enum { TIERS = 4, CAPACITY = 10, MAX_WORTH = TIERS * CAPACITY, INVENTORIES = 1001, NO_RANK = INVENTORIES };

typedef uint16_t Inventory;
typedef int8_t Recipe[TIERS];

// Ranks rise with worth. Every spell adds worth, so a cast always leads to a higher rank.
extern uint16_t inventory_rank[1 << 16];
extern Inventory ranked_inventory[INVENTORIES];

void inventory_init(void);

// The rank after applying a recipe `times` times, or NO_RANK if ingredients or capacity are lacking.
int inventory_get_rank_after(Inventory inventory, const Recipe delta, int times);

static inline int inventory_count(Inventory inventory, int tier) {
    return inventory >> 4 * tier & 15;
}

// The multiplier sums the counts into the top 4 bits.
static inline int inventory_count_total(Inventory inventory) {
    return inventory * 0x1111 >> 12 & 15;
}

// The ingredients above tier 0, which score at the end.
static inline int inventory_count_upper(Inventory inventory) {
    return inventory_count_total(inventory >> 4);
}

// At tier values 1, 2, 3 and 4.
static inline int inventory_get_worth(Inventory inventory) {
    return inventory_count_total(inventory) + inventory_count_upper(inventory) + inventory_count_total(inventory >> 8) +
           (inventory >> 12);
}

static inline Inventory inventory_add(Inventory inventory, const Recipe delta, int times) {
    return (Inventory)(inventory + times * (delta[0] + 16 * delta[1] + 256 * delta[2] + 4096 * delta[3]));
}
