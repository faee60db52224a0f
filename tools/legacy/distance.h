// How far a witch is from each order, and from each pair of orders, in quarter turns.
// One byte lane holds each goal, so a single sweep of vector minima finds all the distances.
#pragma once

#include "src/game/rules.h"
#include "tools/legacy/simd.h"

// Orders keep the lanes of their slots at the root of the search.
enum {
    LANE_TIME = 0, // until the order can be brewed
    LANE_COST = 5, // the same, plus the need that its leftovers leave
    LANE_CHAIN = 10, // four for each order: until each follower can be brewed after it, with leftovers credited
    LANE_READY = 30, // the best trade of time against need, brewing nothing
    LANE_RICH = 31, // the same against worth
    GOAL_LANES = 32,
    FOLLOWERS = ORDER_SLOTS - 1,
    QUARTERS = 4,
};

// The best plan found for each goal: its length, and a bit for each spell that it casts before its first rest.
typedef struct {
    Uint8x32 length, spells[2];
} LegacyPlans;

// One cast or brew, from one rank to another.
typedef struct {
    uint16_t from, to;
} LegacyEdge;

// The plain planner credits what a brew leaves by its worth, as the end of the game does. The steady one plans again,
// crediting what those leftovers do for this book, and charges each cast for bringing the next rest nearer.
enum { PLAIN_PLANNER, STEADY_PLANNER };

// Needs have a scale and an origin for each planner, so that they fill the same rows of the network.
typedef struct {
    uint8_t rounds, cast_cost, need_per_turn, least_need;
} Planner;

// What all spell books share. The lanes are the five orders on show, then the deck's.
typedef struct {
    Uint8x32 price_penalties; // each order's price below MAX_PRICE, as time
    const LegacyEdge *brews[GOAL_LANES], *brews_end[GOAL_LANES];
    uint64_t deck; // the orders not drawn yet
    uint8_t lane_of[NO_CARD + 1];
} Goals;

// One spell book's tables, by rank.
typedef struct {
    LegacyPlans plans[INVENTORIES];
    Uint8x32 cast_cost;
    Planner planner;
    uint8_t need[INVENTORIES]; // the cost of the deck's better orders
    int lean_need, mean_need; // the mean over the poorest inventories, and over all
    int steady_need; // the lean needs of every round of planning together
    int lean_costs[ORDER_SLOTS]; // the mean cost of each order on show, from the poorest inventories
    uint16_t bit_of[SPELLS];
    int spell_gains[SPELLS]; // 0 until computed
} LegacyDistanceTable;

void legacy_init_edges(void);
void legacy_set_goals(Goals *goals, const State *root);
void legacy_build_table(LegacyDistanceTable *table, const Goals *goals, uint64_t known, int planner);

// A witch's distances, given which of her spells are ready. Adds the orders that one cast can afford to `affordable`.
Uint8x32 legacy_get_distances(const LegacyDistanceTable *table, const Witch *witch, uint64_t *affordable);

// What a spell would do for the book: the need that its casts save, summed over every inventory. At least 1.
int legacy_get_spell_gain(LegacyDistanceTable *table, int spell);

// A need in quarter turns.
static inline int convert_need_to_time(const LegacyDistanceTable *table, int need) {
    return need * QUARTERS / table->planner.need_per_turn;
}

// The lane of the order that comes second in a chain.
static inline int get_follower_lane(int lane, int follower) {
    return (lane + 1 + follower) % ORDER_SLOTS;
}
