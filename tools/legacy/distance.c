#include "tools/legacy/distance.h"

#include "src/checks.h"

#include <string.h>

// UNREACHABLE_LENGTH plus a few turns still fits in a byte.
enum { UNREACHABLE_LENGTH = 220, DECK_LANES = GOAL_LANES - ORDER_SLOTS };

enum { MAX_EDGES = 60000, MAX_PRICE = 20, LEAN_RANKS = 32, LEAN_LEFTOVERS = 16, CAST_NEED = 6 };

static const Planner PLANNERS[] = {{1, QUARTERS, 8, 38}, {2, QUARTERS + 1, 6, 16}};
static const Uint8x32 ON_SHOW = {255, 255, 255, 255, 255};
static LegacyEdge edges[MAX_EDGES];
static uint16_t first_cast_edge[SPELLS][MAX_WORTH + 2]; // by falling worth
static uint16_t first_brew[2][NO_CARD + 2]; // by whether the recipes are halved

void legacy_init_edges(void) {
    uint16_t count = 0;
    for (int spell = 0; spell < SPELLS; spell++) {
        first_cast_edge[spell][0] = count;
        for (int rank = INVENTORIES - 1; rank >= 0; rank--) {
            for (int cast = first_cast[spell]; cast < first_cast[spell + 1] && cast_result[cast][rank] != NO_RANK;
                 cast++)
                edges[count++] = (LegacyEdge){(uint16_t)rank, cast_result[cast][rank]};
            first_cast_edge[spell][MAX_WORTH + 1 - inventory_get_worth(ranked_inventory[rank])] = count;
        }
    }
    for (int halved = 0; halved < 2; halved++)
        for (int order = 0; order <= NO_CARD + 1; order++) {
            first_brew[halved][order] = count;
            for (uint16_t rank = 0; rank < INVENTORIES && order < ORDERS; rank++) {
                int left = inventory_get_rank_after(ranked_inventory[rank], order_recipes[halved][order], 1);
                if (left != NO_RANK) edges[count++] = (LegacyEdge){rank, (uint16_t)left};
            }
        }
    ASSERT(count < MAX_EDGES);
}

static void set_goal(Goals *goals, int lane, int order, bool halved) {
    goals->price_penalties[lane] = (uint8_t)(order == NO_CARD ? 0 : (MAX_PRICE - ORDER_PRICES[order]) * 3 / 2);
    goals->brews[lane] = edges + first_brew[halved][order];
    goals->brews_end[lane] = edges + first_brew[halved][order + 1];
}

void legacy_set_goals(Goals *goals, const State *root) {
    uint64_t deck = (BIT(ORDERS) - 1) & ~root->orders_gone;
    for (int slot = 0; slot < ORDER_SLOTS; slot++) {
        set_goal(goals, slot, root->orders[slot], root->league == 1);
        goals->lane_of[root->orders[slot]] = (uint8_t)slot;
        deck &= ~BIT(root->orders[slot]);
    }
    goals->deck = deck;
    // The deck's orders fill the other lanes from the highest index down, and repeat if there are too few.
    for (int lane = ORDER_SLOTS, order = ORDERS - 1; lane < GOAL_LANES; order = (order + ORDERS - 1) % ORDERS)
        if (!deck || deck & BIT(order)) set_goal(goals, lane++, order, root->league == 1);
}

// Puts a cast before the plans that it leads to. If they cast the same spell before resting, a rest goes between.
static inline void try_casts(LegacyPlans *plans, const LegacyEdge *step, const LegacyEdge *end, int half, Uint8x32 bit,
                             Uint8x32 cost) {
    for (; step < end; step++) {
        LegacyPlans *from = &plans[step->from], *to = &plans[step->to];
        Uint8x32 rests = (Uint8x32)((to->spells[half] & bit) == bit);
        Uint8x32 length = bytes_min(from->length, to->length + cost + (rests & QUARTERS));
        Uint8x32 same = (Uint8x32)(length == from->length);
        from->spells[half] = bytes_choose(same, from->spells[half], (to->spells[half] & ~rests) | bit);
        from->spells[!half] = bytes_choose(same, from->spells[!half], to->spells[!half] & ~rests);
        from->length = length;
    }
}

// Casts only add worth, so one sweep from the richest inventories down tries every order of casting.
static void sweep_casts(LegacyPlans *plans, const LegacyDistanceTable *table, uint64_t known) {
    for (int level = 0; level <= MAX_WORTH; level++)
        for (uint64_t spells = known; spells;) {
            int spell = pop_lowest(&spells), bit = table->bit_of[spell];
            const LegacyEdge *first = edges + first_cast_edge[spell][level],
                             *end = edges + first_cast_edge[spell][level + 1];
            if (bit >> 8)
                try_casts(plans, first, end, 1, (Uint8x32){0} + (uint8_t)(bit >> 8), table->cast_cost);
            else
                try_casts(plans, first, end, 0, (Uint8x32){0} + (uint8_t)bit, table->cast_cost);
        }
}

static inline int sum_deck_lanes(Uint8x32 lanes) {
    return bytes_sum(lanes & ~ON_SHOW);
}

// A witch picks among several orders, so those that cost more than the mean count only as the mean.
static inline uint8_t compute_need(Uint8x32 lengths, const Goals *goals, Planner planner) {
    Uint8x32 costs = bytes_min(lengths, (Uint8x32){0} + 100) + goals->price_penalties;
    int total = sum_deck_lanes(bytes_min(costs, (Uint8x32){0} + (uint8_t)(sum_deck_lanes(costs) / DECK_LANES)));
    return (uint8_t)max(total * planner.need_per_turn / (QUARTERS * DECK_LANES) - planner.least_need, 0);
}

// Rotates the lanes of the orders on show into the four chains that start with `lane`.
static inline void copy_followers(Uint8x32 *chains, const Uint8x32 *orders, int lane) {
    uint64_t shown;
    memcpy(&shown, orders, sizeof shown);
    shown &= BIT(8 * ORDER_SLOTS) - 1;
    uint32_t followers = (uint32_t)(shown >> 8 * (lane + 1) | shown << 8 * (FOLLOWERS - lane));
    memcpy((uint8_t *)chains + LANE_CHAIN + (long)FOLLOWERS * lane, &followers, sizeof followers);
}

// Field by field, since gcc can clear a struct with a slow string instruction.
static void clear_plans(LegacyPlans *plans) {
    for (LegacyPlans *end = plans + INVENTORIES; plans < end; plans++)
        plans->length = (plans->spells[0] = plans->spells[1] = (Uint8x32){0}) + UNREACHABLE_LENGTH;
}

// Plans for each single order, given the cost of what a brew leaves. The needs follow from that.
static void plan_single_orders(LegacyPlans *single, LegacyDistanceTable *table, const Goals *goals, uint64_t known,
                               const uint8_t *leftovers) {
    clear_plans(single);
    for (int lane = 0; lane < GOAL_LANES; lane++)
        for (const LegacyEdge *brew = goals->brews[lane], *end = goals->brews_end[lane]; brew < end; brew++)
            ((uint8_t *)&single[brew->from].length)[lane] = leftovers[brew->to];
    sweep_casts(single, table, known);
    int total = 0;
    for (int rank = 0; rank < INVENTORIES; rank++) {
        if (rank == LEAN_RANKS) table->steady_need += table->lean_need = total / LEAN_RANKS;
        total += table->need[rank] = compute_need(single[rank].length, goals, table->planner);
    }
    table->mean_need = total / INVENTORIES;
}

void legacy_build_table(LegacyDistanceTable *table, const Goals *goals, uint64_t known, int planner) {
    int count = 0;
    for (uint64_t spells = known; spells;) table->bit_of[pop_lowest(&spells)] = (uint16_t)BIT(count++ % 16);
    memset(table->spell_gains, 0, sizeof table->spell_gains);
    table->steady_need = 0;
    table->planner = PLANNERS[planner];
    table->cast_cost = (Uint8x32){0} + table->planner.cast_cost;

    // 1. A plan for each single order. A round of planning values the leftovers for the next.
    LegacyPlans single[INVENTORIES];
    uint8_t leftovers[INVENTORIES];
    for (int round = 0; round < table->planner.rounds; round++) {
        for (int rank = 0; rank < INVENTORIES; rank++)
            leftovers[rank] =
                (uint8_t)(round
                              ? max(LEAN_LEFTOVERS + convert_need_to_time(table, table->need[rank] - table->lean_need),
                                    0)
                              : (MAX_WORTH - inventory_get_worth(ranked_inventory[rank])) / 2);
        plan_single_orders(single, table, goals, known, leftovers);
    }

    // 2. The cost of stopping at each inventory, which depends on what a brew there leaves.
    clear_plans(table->plans);
    for (int rank = 0; rank < INVENTORIES; rank++) {
        uint8_t *lengths = (uint8_t *)&table->plans[rank].length;
        lengths[LANE_READY] = table->need[rank];
        lengths[LANE_RICH] = (uint8_t)(2 * (MAX_WORTH - inventory_get_worth(ranked_inventory[rank])));
    }
    for (int lane = 0; lane < ORDER_SLOTS; lane++)
        for (const LegacyEdge *brew = goals->brews[lane]; brew < goals->brews_end[lane]; brew++) {
            LegacyPlans *stop = &table->plans[brew->from], *next = &single[brew->to];
            ((uint8_t *)&stop->length)[LANE_TIME + lane] = 0;
            ((uint8_t *)&stop->length)[LANE_COST + lane] = (uint8_t)convert_need_to_time(table, table->need[brew->to]);
            copy_followers(&stop->length, &next->length, lane);
            for (int half = 0; half < 2; half++) copy_followers(&stop->spells[half], &next->spells[half], lane);
        }

    // 3. The cheapest plan to a stop. A race is timed in real turns.
    table->cast_cost = bytes_choose(ON_SHOW, (Uint8x32){0} + QUARTERS, table->cast_cost);
    table->cast_cost[LANE_READY] = table->cast_cost[LANE_RICH] = QUARTERS;
    sweep_casts(table->plans, table, known);
    for (int lane = 0; lane < ORDER_SLOTS; lane++) {
        int total = 0;
        for (int rank = 0; rank < LEAN_RANKS; rank++) total += table->plans[rank].length[LANE_COST + lane];
        table->lean_costs[lane] = total / LEAN_RANKS;
    }
}

static inline Uint8x32 get_delayed_lengths(const LegacyPlans *plans, int exhausted) {
    Uint8x32 missed = (plans->spells[0] & (uint8_t)exhausted) | (plans->spells[1] & (uint8_t)(exhausted >> 8));
    return plans->length + ((Uint8x32)(missed != 0) & QUARTERS);
}

// A plan that needs an exhausted spell waits for a rest, so another first cast may be quicker.
Uint8x32 legacy_get_distances(const LegacyDistanceTable *table, const Witch *witch, uint64_t *affordable) {
    int rank = inventory_rank[witch->inventory], exhausted = 0;
    for (uint64_t spells = witch->known & ~witch->ready; spells;) exhausted |= table->bit_of[pop_lowest(&spells)];
    Uint8x32 best = get_delayed_lengths(&table->plans[rank], exhausted);
    for (uint64_t spells = witch->ready & castable_spells[rank]; spells;) {
        int spell = pop_lowest(&spells);
        for (int cast = first_cast[spell]; cast < first_cast[spell + 1] && cast_result[cast][rank] != NO_RANK; cast++) {
            int to = cast_result[cast][rank];
            Uint8x32 after = get_delayed_lengths(&table->plans[to], exhausted | table->bit_of[spell]);
            best = bytes_min(best, after + table->cast_cost);
            *affordable |= brewable_orders[0][to];
        }
    }
    return best;
}

int legacy_get_spell_gain(LegacyDistanceTable *table, int spell) {
    if (table->spell_gains[spell]) return table->spell_gains[spell];
    int gain = 1;
    for (int i = first_cast_edge[spell][0]; i < first_cast_edge[spell][MAX_WORTH + 1]; i++)
        gain += max(table->need[edges[i].from] - table->need[edges[i].to] - CAST_NEED, 0);
    return table->spell_gains[spell] = gain;
}
