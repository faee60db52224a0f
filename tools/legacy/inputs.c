#include "tools/legacy/inputs.h"

#include "src/checks.h"

#include <stddef.h>

// Values are counted from about the least that play gives. Needs are on their planner's scale; times, in quarters.
enum {
    MIN_PRICE = 6,
    MIN_BOOK_NEED = 42,
    MIN_LEAN_GAIN = 9,
    MIN_MEAN_NEED = 27,
    MIN_STEADY_NEED = 87,
    MIN_LEAN_COST = -13,
    MIN_COST = -17,
    MIN_CHAIN = 18
};

// Past the common values, four share a row.
static inline int compress_above(int common, int value) {
    return value < common ? value : common + (value - common) / 4;
}

static inline void describe_races(Distances *distances, Uint8x32 lanes, int book_cost) {
    for (int lane = 0; lane < ORDER_SLOTS; lane++) {
        Race *own = &distances->own[lane], *opponent = &distances->opponent[lane];
        int time = lanes[LANE_TIME + lane], cost = lanes[LANE_COST + lane] - book_cost - MIN_COST;
        *own = *opponent = (Race){0};
        own->order[RACE_PICK] = CELL(RACE, time / QUARTERS, 0);
        opponent->order[RACE_PICK] = ROW(RACE, time / QUARTERS) - RACE;
        own->order[TIME_PICK] = ROW(TIME, compress_above(8 * QUARTERS, time));
        own->order[COST_PICK] = ROW(COST, cost);
        opponent->order[HER_COST_PICK] = ROW(HER_COST, cost);
        for (int i = 0; i < FOLLOWERS; i++) {
            own->next[i] = CELL(NEXT_RACE, (lanes[LANE_CHAIN + FOLLOWERS * lane + i] - MIN_CHAIN) / 2, 0);
            opponent->next[i] = ROW(NEXT_RACE, lanes[LANE_TIME + get_follower_lane(lane, i)] / QUARTERS) - NEXT_RACE;
        }
    }
}

void legacy_describe_witch(WitchFeatures *stock, Distances *distances, const LegacyDistanceTable *table,
                           const Witch *witch, const Goals *goals) {
    uint64_t affordable = brewable_orders[0][inventory_rank[witch->inventory]], soon = affordable;
    Uint8x32 lanes = distances->lanes = legacy_get_distances(table, witch, &soon);
    int need = table->need[inventory_rank[witch->inventory]], book_need = table->need[0];
    int worth = inventory_get_worth(witch->inventory);
    describe_races(distances, lanes, convert_need_to_time(table, book_need));

    uint16_t *next = stock->rows;
    for (uint64_t spells = witch->known; spells;) {
        int spell = pop_lowest(&spells);
        *next++ = CELL(SPELL, spell, witch->ready >> spell & 1);
    }
    for (int tier = 0; tier < TIERS; tier++) *next++ = CELL(TIER, tier, inventory_count(witch->inventory, tier));
    *next++ = ROW(HELD, inventory_count_total(witch->inventory));
    *next++ = ROW(WORTH, worth);
    *next++ = ROW(NEED_MET, (book_need - need + 1) / 2);
    *next++ = ROW(BOOK_NEED, compress_above(24, book_need - MIN_BOOK_NEED));
    *next++ = ROW(READY_GAIN, (need - lanes[LANE_READY] + 1) / 2);
    *next++ = ROW(RICH_GAIN, (2 * (MAX_WORTH - worth) - lanes[LANE_RICH] + 1) / 2);
    *next++ = ROW(READY_COUNT, __builtin_popcountll(witch->ready));
    *next++ = ROW(LEAN_GAIN, compress_above(12, book_need - table->lean_need - MIN_LEAN_GAIN));
    *next++ = ROW(MEAN_NEED, compress_above(16, table->mean_need - MIN_MEAN_NEED));
    *next++ = ROW(DECK_NOW, (__builtin_popcountll(affordable & goals->deck) + 1) / 2);
    *next++ = ROW(DECK_NEXT, (__builtin_popcountll(soon & goals->deck) + 1) / 2);
    *next++ = ROW(STEADY_NEED, compress_above(28, table->steady_need - MIN_STEADY_NEED));
    stock->count = (uint16_t)(next - stock->rows);
    ASSERT(stock->count == STOCK_INPUTS - SPELLS + __builtin_popcountll(witch->known));
}

// The lead that an order would leave a witch with: from -10 if it is her last potion, and in threes from -24 if it is
// her last but one. Before that it is 0.
static inline int get_closing_row(const Witch *witch, int lead_after) {
    enum { LAST_POTION_ROWS = 25 };
    if (witch->potions_left > CLOSING_POTIONS) return 0;
    if (witch->potions_left == 1) return 1 + clamp(lead_after + 10, 0, LAST_POTION_ROWS - 1);
    return 1 + LAST_POTION_ROWS + max(lead_after + 24, 0) / 3;
}

void legacy_describe_board(BoardFeatures *inputs, const State *board, int seat, const Goals *goals,
                           LegacyDistanceTable *table) {
    const Witch *own = &board->witch[seat], *opponent = &board->witch[!seat];
    int shown = rules_count_shown(board->orders, ORDER_SLOTS), lead = own->score - opponent->score;
    uint16_t *next = inputs->board;
    *next++ = CELL(POTIONS, own->potions_left - 1, opponent->potions_left - 1);
    *next++ = CENTRED(PACE, get_pace(own, opponent));
    *next++ = ROW(TURNS_LEFT, MAX_TURNS - 1 - board->turn);
    *next++ = CELL(BONUSES, board->threes_left, board->ones_left);
    *next++ = CELL(SHOWN, board->league - 1, shown);
    for (int slot = 0; slot < TAX_OUTER; slot++) *next++ = CELL(TAX, slot, board->tax[slot]);
    int best_gain = 0;
    for (int slot = 0; slot < TOME_SLOTS; slot++) {
        // The root spreads the many small gains out.
        int gain = board->tome[slot] == NO_CARD
                       ? 0
                       : 1 + (int)__builtin_sqrt(legacy_get_spell_gain(table, board->tome[slot])) / 7;
        *next++ = CELL(TOME_GAIN, slot, gain);
        if (gain) best_gain = max(best_gain, gain + (board->tax[slot] - slot + 1) / 2);
    }
    *next++ = ROW(BEST_GAIN, best_gain);
    ASSERT(next == inputs->board + BOARD_INPUTS);

    int potions_left = min(own->potions_left, opponent->potions_left);
    bool drafting = potions_left == MAX_POTIONS &&
                    __builtin_popcountll(own->known) + __builtin_popcountll(opponent->known) < SMALL_BOOKS;
    inputs->phase = (uint16_t)(drafting ? 0 : potions_left);
    inputs->shown = 0;
    for (int slot = 0; slot < shown; slot++) {
        int lane = goals->lane_of[board->orders[slot]], price = rules_get_price(board, slot);
        inputs->shown |= (uint16_t)BIT(lane);
        inputs->next_price[lane] = ROW(NEXT_PRICE, price - MIN_PRICE);
        next = inputs->order[lane];
        *next++ = ROW(PRICE, price - MIN_PRICE);
        *next++ = CELL(SLOT, slot, board->threes_left);
        *next++ = CELL(STAGE, own->potions_left - 1, opponent->potions_left - 1);
        *next++ = ROW(CLOSING, get_closing_row(own, price + lead));
        *next++ = ROW(HER_CLOSING, get_closing_row(opponent, price - lead));
        // How well the order suits her book, whatever she holds: it may still be there after her next potions.
        int lean_cost = table->lean_costs[lane] - convert_need_to_time(table, table->lean_need) - price * 3 / 2;
        *next++ = ROW(LEAN_COST, compress_above(18, lean_cost - MIN_LEAN_COST));
        ASSERT(next == inputs->order[lane] + ORDER_INPUTS);
    }
}

void legacy_describe_turn(TurnFeatures *restrict inputs, const State *state, int seat, const Distances *own,
                          const Distances *opponent) {
    for (size_t i = 0; i < ORDER_SLOTS * sizeof(Race) / sizeof(uint16_t); i++)
        ((uint16_t *)inputs->races)[i] = ((const uint16_t *)own->own)[i] + ((const uint16_t *)opponent->opponent)[i];
    bool closing = is_closing(state) || state->turn > MAX_TURNS - TURNS_LEFT_INNER;
    int lead = seat ? -rules_get_margin(state) : rules_get_margin(state);
    uint16_t *next = inputs->board;
    *next++ = ROW(CLOSING_LEAD, closing ? max(lead + CLOSING_LEAD_INNER / 2, 1) : 0);
    for (int slot = 0; slot < 3; slot++)
        *next++ = CELL(NEAR_SPELL, state->tome[slot], slot <= inventory_count(state->witch[seat].inventory, 0));
    ASSERT(next == inputs->board + TURN_INPUTS);
}
