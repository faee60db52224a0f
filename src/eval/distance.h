// A spell book's distance tables: how far each inventory is from each order, in quarter turns.
// Every spell adds worth, so one sweep from the richest inventory down solves a table, with an order in each lane.
#pragma once

#include "src/game/rules.h"
#include "src/simd.h"

// A cast costs a quarter turn more than it takes, for bringing the next rest nearer.
enum { ORDER_LANES = 8, TURN_TIME = 4, CAST_COST = 5, COST_ORIGIN = 64, UNREACHABLE = 200 };

// From its top bits down, a plan is 8 bits of length, a bit for each spell cast before its first rest, and 8 bits that
// index the leftovers of its brew.
enum { LENGTH_SHIFT = 24, SPELL_BITS = 0xffff00 };

typedef struct {
    Uint32x8 time; // the fastest plan to afford the order
    Uint32x8 cost; // the best one, counting the need of its leftovers too
} Plans;

// Arrays go by the inventory's rank.
typedef struct {
    Plans plans[INVENTORIES];
    int16_t need[INVENTORIES]; // the mean cost of typical orders, in sixteenths of a turn
    int16_t spell_gains[TOME_SPELLS]; // -1 until computed
    uint32_t spell_bits[SPELLS];
} DistanceTable;

extern uint16_t leftover_ranks[256];

void distance_init(void);

// Fills `table` for the spells in `known`. A lane of `orders` may hold NO_CARD.
void distance_build(DistanceTable *table, uint64_t known, const uint8_t orders[ORDER_LANES]);

// The need that the best cast of `spell` saves from one inventory, and a summary of that over the poorer inventories.
int distance_get_saving(const DistanceTable *table, int spell, int rank);
int distance_get_spell_gain(DistanceTable *table, int spell);

// The part of a plan's cost that its leftovers account for.
static inline int distance_get_leftover_cost(const DistanceTable *table, int rank) {
    return clamp((4 * COST_ORIGIN + table->need[rank] - table->need[0] + 2) / 4, 0, UNREACHABLE);
}
