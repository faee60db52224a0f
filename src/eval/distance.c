#include "src/eval/distance.h"

#include "src/checks.h"

#include <string.h>

enum { MAX_EDGES = 40000, MAX_LEFTOVERS = 6, MAX_POOR_WORTH = 14 };

// The orders that define an inventory's need.
static const uint8_t TYPICAL_ORDERS[2][ORDER_LANES] = {{1, 3, 6, 7, 9, 11, 12, 15}, {17, 19, 21, 23, 25, 28, 30, 34}};

// A cast or a brew, from one rank to another.
typedef struct {
    uint16_t from, to;
} Edge;

static Edge edges[MAX_EDGES];
static uint16_t first_cast_edge[SPELLS][MAX_WORTH + 2], first_brew_edge[NO_CARD + 2]; // casts by falling worth
static uint8_t leftover_indices[INVENTORIES];
uint16_t leftover_ranks[256];

void distance_init(void) {
    uint16_t count = 0;
    for (int spell = 0; spell < SPELLS; spell++) {
        first_cast_edge[spell][0] = count;
        for (int rank = INVENTORIES - 1; rank >= 0; rank--) {
            for (int cast = first_cast[spell]; cards_can_cast(spell, cast, rank); cast++)
                edges[count++] = (Edge){(uint16_t)rank, cast_result[cast][rank]};
            first_cast_edge[spell][MAX_WORTH + 1 - inventory_get_worth(ranked_inventory[rank])] = count;
        }
    }
    for (int order = 0; order < ORDERS; order++) {
        first_brew_edge[order] = count;
        for (int rank = 0; rank < INVENTORIES; rank++) {
            int leftovers = inventory_get_rank_after(ranked_inventory[rank], order_recipes[0][order], 1);
            if (leftovers != NO_RANK) edges[count++] = (Edge){(uint16_t)rank, (uint16_t)leftovers};
        }
        first_brew_edge[order + 1] = count;
    }
    ASSERT(count < MAX_EDGES);
    for (int rank = 0, index = 0; rank < INVENTORIES; rank++)
        if (inventory_count_total(ranked_inventory[rank]) <= MAX_LEFTOVERS)
            leftover_ranks[leftover_indices[rank] = (uint8_t)index++] = (uint16_t)rank;
}

// Puts a cast before each plan, with a rest between if the plan casts the same spell before resting.
static inline Uint32x8 prepend_cast(Uint32x8 plans, uint32_t spell_bit, uint32_t length) {
    Uint32x8 rests = (Uint32x8)((plans & spell_bit) == spell_bit);
    return plans + (rests & ((TURN_TIME << LENGTH_SHIFT) - (plans & SPELL_BITS))) +
           (length << LENGTH_SHIFT | spell_bit);
}

static void sweep_casts(DistanceTable *table, uint64_t known, uint32_t cast_time) {
    for (int level = 0; level <= MAX_WORTH; level++)
        for (uint64_t spells = known; spells;) {
            int spell = pop_lowest(&spells);
            uint32_t bit = table->spell_bits[spell];
            const Edge *end = edges + first_cast_edge[spell][level + 1];
            for (const Edge *edge = edges + first_cast_edge[spell][level]; edge < end; edge++) {
                Plans *from = &table->plans[edge->from], *to = &table->plans[edge->to];
                from->time = vector_min(from->time, prepend_cast(to->time, bit, cast_time));
                from->cost = vector_min(from->cost, prepend_cast(to->cost, bit, CAST_COST));
            }
        }
}

static void clear_plans(DistanceTable *table) {
    for (Plans *plans = table->plans; plans < table->plans + INVENTORIES; plans++)
        plans->time = plans->cost = (Uint32x8){0} + ((uint32_t)UNREACHABLE << LENGTH_SHIFT);
}

// Uses all 16 lanes of the plans for the typical orders, crediting each one's price and the worth that it leaves.
static void compute_needs(DistanceTable *table, uint64_t known) {
    clear_plans(table);
    for (int lane = 0; lane < 2 * ORDER_LANES; lane++) {
        int order = TYPICAL_ORDERS[lane / ORDER_LANES][lane % ORDER_LANES];
        for (const Edge *edge = edges + first_brew_edge[order]; edge < edges + first_brew_edge[order + 1]; edge++) {
            int cost = (MAX_WORTH - inventory_get_worth(ranked_inventory[edge->to])) / 2;
            ((uint32_t *)&table->plans[edge->from])[lane] = (uint32_t)(cost + (20 - ORDER_PRICES[order]) * 3 / 2)
                                                            << LENGTH_SHIFT;
        }
    }
    sweep_casts(table, known, CAST_COST);
    // A witch chooses among several orders, so those that cost more than the mean count as the mean.
    for (int rank = 0; rank < INVENTORIES; rank++) {
        const uint32_t *plans = (const uint32_t *)&table->plans[rank];
        int total = 0, capped_total = 0;
        for (int lane = 0; lane < 16; lane++) total += (int)(plans[lane] >> LENGTH_SHIFT);
        for (int lane = 0; lane < 16; lane++) capped_total += min((int)(plans[lane] >> LENGTH_SHIFT) * 16, total);
        table->need[rank] = (int16_t)(capped_total / 64);
    }
}

void distance_build(DistanceTable *table, uint64_t known, const uint8_t orders[ORDER_LANES]) {
    int spell_count = 0;
    for (uint64_t spells = known; spells;) table->spell_bits[pop_lowest(&spells)] = 256U << spell_count++ % 16;
    memset(table->spell_gains, -1, sizeof table->spell_gains);
    compute_needs(table, known);
    clear_plans(table);
    for (int lane = 0; lane < ORDER_LANES; lane++)
        for (int i = first_brew_edge[orders[lane]]; i < first_brew_edge[orders[lane] + 1]; i++) {
            uint32_t *plans = (uint32_t *)&table->plans[edges[i].from];
            plans[lane] = 0;
            plans[ORDER_LANES + lane] = (uint32_t)distance_get_leftover_cost(table, edges[i].to) << LENGTH_SHIFT |
                                        leftover_indices[edges[i].to];
        }
    sweep_casts(table, known, TURN_TIME);
}

int distance_get_saving(const DistanceTable *table, int spell, int rank) {
    int least_need = table->need[rank];
    for (int cast = first_cast[spell]; cards_can_cast(spell, cast, rank); cast++)
        least_need = min(least_need, table->need[cast_result[cast][rank]]);
    return table->need[rank] - least_need;
}

int distance_get_spell_gain(DistanceTable *table, int spell) {
    if (table->spell_gains[spell] >= 0) return table->spell_gains[spell];
    int total = 0;
    for (int rank = 0; inventory_get_worth(ranked_inventory[rank]) <= MAX_POOR_WORTH; rank++)
        total += max(distance_get_saving(table, spell, rank) - 16, 0);
    return table->spell_gains[spell] = (int16_t)__builtin_sqrt(total);
}
