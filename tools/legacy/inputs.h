// Computes the features: the rows that a state picks, for one witch.
#pragma once

#include "tools/legacy/distance.h"
#include "tools/legacy/features.h"

// What a potion that is still to be brewed counts for.
enum { TYPICAL_PRICE = 13 };

// A witch is closing with this many potions left. From then on the exact lead matters, and no potion follows a chain.
enum { CLOSING_POTIONS = 2 };

// The phase is the fewer potions left, or 0 while the books are small.
enum { PHASES = MAX_POTIONS + 1, SMALL_BOOKS = 20 };

typedef struct {
    uint16_t count, rows[STOCK_INPUTS];
} WitchFeatures;

// Orders are listed by lane.
typedef struct {
    uint16_t board[BOARD_INPUTS], order[ORDER_SLOTS][ORDER_INPUTS], next_price[ORDER_SLOTS];
    uint16_t shown; // a bit for each lane
    uint16_t phase;
} BoardFeatures;

// The race for an order, and for each follower.
typedef struct {
    uint16_t order[RACE_INPUTS], next[FOLLOWERS];
} Race;

// A race's rows are the sum of a witch's own part and her opponent's.
typedef struct {
    Uint8x32 lanes;
    Race own[ORDER_SLOTS], opponent[ORDER_SLOTS];
} Distances;

typedef struct {
    Race races[ORDER_SLOTS];
    uint16_t board[TURN_INPUTS];
} TurnFeatures;

void legacy_describe_witch(WitchFeatures *stock, Distances *distances, const LegacyDistanceTable *table,
                           const Witch *witch, const Goals *goals);

// Takes a state from get_board_state.
void legacy_describe_board(BoardFeatures *inputs, const State *board, int seat, const Goals *goals,
                           LegacyDistanceTable *table);

void legacy_describe_turn(TurnFeatures *inputs, const State *state, int seat, const Distances *own,
                          const Distances *opponent);

// The network distinguishes only the last turns.
static inline uint8_t get_feature_turn(const State *state) {
    return (uint8_t)max(state->turn, MAX_TURNS - TURNS_LEFT_INNER);
}

// The state without what every turn changes. The board's features see only this.
static inline State get_board_state(State state) {
    for (int seat = 0; seat < 2; seat++) state.witch[seat].ready = state.witch[seat].inventory = 0;
    state.turn = get_feature_turn(&state);
    return state;
}

static inline bool is_closing(const State *state) {
    return min(state->witch[0].potions_left, state->witch[1].potions_left) <= CLOSING_POTIONS;
}

// The lead of a witch, if every potion to come paid TYPICAL_PRICE.
static inline int get_pace(const Witch *own, const Witch *opponent) {
    return own->score - opponent->score + TYPICAL_PRICE * (own->potions_left - opponent->potions_left);
}
