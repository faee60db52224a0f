#include "src/eval/inputs.h"

#include <string.h>

enum { TYPICAL_PRICE = 13, CARD_INPUTS = 12, RACE_INPUTS = 24 };
enum { MAX_ORDER_COST = 110, NEED_OVER_TIME = 22 }; // in quarter turns

// One witch and the orders on show. Arrays go by slot.
typedef struct {
    const Witch *witch, *opponent;
    DistanceTable *table;
    int rank, order_count, opponent_score, best_net_cost;
    int lanes[ORDER_SLOTS], prices[ORDER_SLOTS], times[ORDER_SLOTS], costs[ORDER_SLOTS], leftovers[ORDER_SLOTS];
} Side;

static inline int8_t *append_inputs(int8_t *input, const int *values, int count) {
    for (int i = 0; i < count; i++) input[i] = (int8_t)clamp(values[i], -127, 127);
    return input + count;
}
#define APPEND(input, ...) ((input) = append_inputs(input, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / 4))

// Rises from 0 to 1 as `value` goes from `start` to `start + width`.
static inline int ramp(int value, int start, int width) {
    return clamp(value - start, 0, width) * INPUT_ONE / width;
}

static inline int get_length(Uint32x8 plans, int lane) {
    return (int)(plans[lane] >> LENGTH_SHIFT);
}

// A cost, less a credit for the order's price.
static inline int get_net_cost(const Side *side, int slot, int cost) {
    return cost - side->prices[slot] * 3 / 2;
}

// A plan that uses an exhausted spell waits for a rest.
static inline Uint32x8 delay_plans(Uint32x8 plans, uint32_t exhausted, uint32_t delay) {
    return plans + ((Uint32x8)((plans & exhausted) != 0) & TURN_TIME << LENGTH_SHIFT) + (delay << LENGTH_SHIFT);
}

// What a cast does for each order, against the best plan, and to the inventory.
static inline void describe_cast(int8_t *input, const Side *side, Move cast, const Plans *plans, int rank) {
    int net_cost = UNREACHABLE;
    memset(input, 0, CAST_INPUTS);
    for (int slot = 0; slot < side->order_count; slot++) {
        int time = get_length(plans->time, side->lanes[slot]), cost = get_length(plans->cost, side->lanes[slot]);
        input[3 * slot] = (int8_t)(2 * min(cost - side->costs[slot], 16));
        input[3 * slot + 1] = (int8_t)(2 * min(time - side->times[slot], 16));
        input[3 * slot + 2] = time == TURN_TIME ? INPUT_ONE : 0;
        net_cost = min(net_cost, get_net_cost(side, slot, cost));
    }
    input += 3 * ORDER_SLOTS;
    APPEND(input, 2 * min(net_cost - side->best_net_cost, 16),
           (side->table->need[side->rank] - side->table->need[rank]) / 2);
    for (int tier = 0; tier < TIERS; tier++) *input++ = (int8_t)(4 * cast.times * SPELL_RECIPES[cast.card][tier]);
    Inventory after = ranked_inventory[rank];
    APPEND(input, ramp(inventory_count_total(after), 6, 4), INPUT_ONE * !inventory_count(after, 0), 8 * cast.times - 8);
}

// Lists a witch's moves, and fills her own inputs, those of her casts, and the distances in `side`.
static void describe_witch(Inputs *inputs, int seat, Side *side) {
    const Witch *witch = side->witch;
    const DistanceTable *table = side->table;
    int8_t *input = inputs->witches[seat];
    uint32_t exhausted = 0;
    for (uint64_t spells = witch->known; spells;) input[pop_lowest(&spells)] = INPUT_ONE;
    for (uint64_t spells = witch->known & ~witch->ready; spells;) {
        int spell = pop_lowest(&spells);
        input[SPELLS + spell] = INPUT_ONE;
        exhausted |= table->spell_bits[spell];
    }

    // The table's plan may have to wait for a rest, so look one cast ahead.
    const Move *moves = inputs->moves[seat];
    int move_count = inputs->move_counts[seat] = rules_list_moves(&inputs->state, seat, inputs->moves[seat]);
    int need = table->need[side->rank], least_need = need, ranks[MAX_MOVES] = {0};
    uint64_t affordable = brewable_orders[0][side->rank], affordable_next = affordable;
    Plans after[MAX_MOVES], best = table->plans[side->rank];
    best = (Plans){delay_plans(best.time, exhausted, 0), delay_plans(best.cost, exhausted, 0)};
    for (int i = 0; i < move_count; i++) {
        if (moves[i].verb != CAST) continue;
        int rank = ranks[i] = cast_result[first_cast[moves[i].card] + moves[i].times - 1][side->rank];
        uint32_t used = exhausted | table->spell_bits[moves[i].card];
        after[i].time = delay_plans(table->plans[rank].time, used, TURN_TIME);
        after[i].cost = delay_plans(table->plans[rank].cost, used, CAST_COST);
        best = (Plans){vector_min(best.time, after[i].time), vector_min(best.cost, after[i].cost)};
        affordable_next |= brewable_orders[0][rank];
        least_need = min(least_need, table->need[rank]);
    }
    int least_cost = MAX_ORDER_COST;
    uint64_t deck = ~inputs->state.orders_gone;
    for (int slot = 0; slot < side->order_count; slot++) {
        side->times[slot] = get_length(best.time, side->lanes[slot]);
        side->costs[slot] = get_length(best.cost, side->lanes[slot]);
        side->leftovers[slot] = leftover_ranks[best.cost[side->lanes[slot]] & 255];
        side->best_net_cost = min(side->best_net_cost, get_net_cost(side, slot, side->costs[slot]));
        least_cost = min(least_cost, side->costs[slot]);
        deck &= ~BIT(inputs->state.orders[slot]);
    }
    // Each later potion takes about the book's need, less the part of that which is not time.
    inputs->distances[seat] =
        least_cost - COST_ORIGIN + (witch->potions_left - 1) * (table->need[0] / 4 - NEED_OVER_TIME);
    for (int i = 0; i < move_count; i++)
        if (moves[i].verb == CAST) describe_cast(inputs->casts[seat][i], side, moves[i], &after[i], ranks[i]);

    input += 2 * SPELLS;
    for (int tier = 0; tier < TIERS; tier++) {
        int count = inventory_count(witch->inventory, tier);
        APPEND(input, 6 * count, ramp(count, 0, 1), ramp(count, 1, 1), ramp(count, 2, 1), ramp(count, 3, 2));
    }
    int total = inventory_count_total(witch->inventory), book_need = table->need[0];
    APPEND(input, ramp(total, 6, 2), ramp(total, 8, 2), (book_need - need) / 2, (need - least_need) / 2,
           (book_need - 190) / 2, book_need - table->need[inventory_rank[3]] - 16);
    for (int count = 1; count < MAX_POTIONS; count++) APPEND(input, ramp(witch->potions_left, count, 1));
    APPEND(input, 4 * count_bits(exhausted), 4 * count_bits(witch->known) - 44, 4 * count_bits(affordable & deck),
           2 * count_bits(affordable_next & deck), INPUT_ONE);
}

// An order, and the best one to brew after it.
typedef struct {
    int first_cost, net_cost, next_slot, least_next_time;
} Chain;

static inline Chain find_chain(const Side *side, int slot) {
    const Plans *plans = &side->table->plans[side->leftovers[slot]];
    Chain chain = {side->costs[slot] - distance_get_leftover_cost(side->table, side->leftovers[slot]), 999, 0,
                   UNREACHABLE};
    for (int next = 0; next < side->order_count; next++) {
        if (next == slot) continue;
        int net_cost = get_net_cost(side, next, get_length(plans->cost, side->lanes[next]));
        if (net_cost < chain.net_cost) chain.net_cost = net_cost, chain.next_slot = next;
        chain.least_next_time = min(chain.least_next_time, get_length(plans->time, side->lanes[next]));
    }
    chain.net_cost += get_net_cost(side, slot, chain.first_cost) - COST_ORIGIN;
    return chain;
}

// A witch's prospects for each order. Both seats see them: she first, and her opponent second.
static void describe_races(Inputs *inputs, int seat, const Side *side) {
    const Witch *witch = side->witch;
    Chain chains[ORDER_SLOTS];
    int best_chain = 9999, chained = side->order_count > 1;
    int last = witch->potions_left == 1, two_left = witch->potions_left == 2;
    for (int slot = 0; slot < side->order_count; slot++)
        best_chain = min(best_chain, (chains[slot] = find_chain(side, slot)).net_cost);
    for (int slot = 0; slot < side->order_count; slot++) {
        int missing_worth = 0, upper_left = 0;
        for (int tier = 0; tier < TIERS; tier++) {
            int left = inventory_count(witch->inventory, tier) + order_recipes[0][inputs->state.orders[slot]][tier];
            missing_worth += (tier + 1) * max(-left, 0);
            upper_left += tier ? max(left, 0) : 0;
        }
        int time = side->times[slot], cost = side->costs[slot];
        int regret = get_net_cost(side, slot, cost) - side->best_net_cost;
        int lead = witch->score + side->prices[slot] - side->opponent_score, margin = lead + upper_left;
        int8_t *start = inputs->orders[slot][seat] + CARD_INPUTS, *input = start;
        // The distance, and the margin if this is her last potion.
        APPEND(input, ramp(time, 0, 4), ramp(time, 4, 4), ramp(time, 8, 4), ramp(time, 12, 4), ramp(time, 16, 4),
               min(time, 64) - 16, 2 * (cost - COST_ORIGIN - 8), 2 * min(regret, 24), ramp(-regret, -4, 4),
               get_length(side->table->plans[0].cost, side->lanes[slot]) - COST_ORIGIN - 24, 2 * missing_worth,
               last * INPUT_ONE, last * ramp(margin, -1, 2), last * 2 * clamp(margin, -8, 8),
               last * clamp(margin, -24, 24), two_left * INPUT_ONE);
        // The leftovers, and the order that would follow.
        Chain chain = chains[slot];
        Inventory leftovers = ranked_inventory[side->leftovers[slot]];
        int next_time = get_length(side->table->plans[side->leftovers[slot]].time, side->lanes[chain.next_slot]);
        int next_lead = lead + side->prices[chain.next_slot] - TYPICAL_PRICE * side->opponent->potions_left;
        APPEND(input, 2 * inventory_get_worth(leftovers),
               last * 2 * clamp(lead + inventory_count_upper(leftovers), -12, 12),
               chained * clamp(chain.net_cost + 16, -48, 48), chained * 2 * min(chain.net_cost - best_chain, 24),
               chained * ramp(-chain.least_next_time, -8, 8), chained * (min(next_time, 64) - 16),
               chained * two_left * clamp(next_lead, -32, 32),
               chained * two_left * (min(chain.first_cost + chain.least_next_time, 72) - 24));
        memcpy(inputs->orders[slot][!seat] + CARD_INPUTS + RACE_INPUTS, start, RACE_INPUTS);
    }
}

// What learning each tome spell would give a witch. Both seats see it, in the same order.
static void describe_learning(Inputs *inputs, int seat, const Side *side) {
    const State *state = &inputs->state;
    for (int slot = 0; slot < TOME_SLOTS && state->league == 3; slot++) {
        int spell = state->tome[slot];
        int8_t *row = inputs->tome[slot][seat], *input = row + TOME_SPELLS + TOME_SLOTS;
        row[TOME_SPELLS + slot] = INPUT_ONE;
        APPEND(input, 8 * state->tax[slot]);
        if (spell == NO_CARD) continue;
        row[spell] = INPUT_ONE;
        bool affordable = slot <= inventory_count(side->witch->inventory, 0);
        int income = affordable ? rules_get_learn_income(state, side->witch, slot) : 0;
        int rank = inventory_rank[side->witch->inventory + income], cast_count = 0;
        while (cards_can_cast(spell, first_cast[spell] + cast_count, rank)) cast_count++;
        APPEND(input, INPUT_ONE * affordable, 6 * income, 10 * cast_count,
               distance_get_spell_gain(side->table, spell) / 2, distance_get_saving(side->table, spell, rank) / 2);
        memcpy(inputs->tome[slot][!seat] + (input - row), input - 5, 5);
    }
}

// The scores, bonuses and turn, and each order's card.
static void describe_board(Inputs *inputs, int seat, const Side *side, const Side *other_side) {
    const State *state = &inputs->state;
    int margin = other_side->opponent_score - side->opponent_score;
    int extra_potions = side->witch->potions_left - side->opponent->potions_left;
    int pace = side->witch->score - side->opponent->score + TYPICAL_PRICE * extra_potions;
    int unknown_orders = ORDER_SLOTS - side->order_count;
    int8_t *input = inputs->board[seat];
    APPEND(input, 2 * pace, margin);
    for (int start = -12; start < 12; start += 4) APPEND(input, ramp(pace, start, 4));
    for (int start = -16; start < 16; start += 4) APPEND(input, ramp(margin, start, 4));
    for (int count = 0; count < BONUS_USES; count++) APPEND(input, ramp(state->threes_left, count, 1));
    APPEND(input, ramp(state->ones_left, 0, 1), ramp(state->ones_left, 1, 3), ramp(state->turn, 80, 16),
           ramp(state->turn, 96, 4), INPUT_ONE * (state->league == 2), ramp(unknown_orders, 0, 1),
           ramp(unknown_orders, 1, 1), 8 * unknown_orders, 4 * rules_count_unknown_spells(state), 8 * extra_potions);
    for (int slot = 0; slot < side->order_count; slot++) {
        input = inputs->orders[slot][seat];
        APPEND(input, INPUT_ONE, 4 * (side->prices[slot] - TYPICAL_PRICE));
        input[slot] = INPUT_ONE;
        input += ORDER_SLOTS;
        APPEND(input, 6 * rules_get_bonus(state, slot));
        for (int tier = 0; tier < TIERS; tier++) *input++ = (int8_t)(-6 * order_recipes[0][state->orders[slot]][tier]);
        input += 2 * RACE_INPUTS;
        int delay = side->times[slot] - other_side->times[slot];
        APPEND(input, ramp(delay, -8, 4), ramp(delay, -4, 4), ramp(delay, 0, 4), ramp(delay, 4, 4));
    }
}

void inputs_compute(Inputs *inputs, const State *state, DistanceTable *const tables[2], const uint8_t *lane_orders) {
    memset(inputs, 0, (size_t)((char *)&inputs->state - (char *)inputs));
    inputs->state = *state;
    inputs->order_count = rules_count_shown(state->orders, ORDER_SLOTS);
    Side sides[2];
    for (int seat = 0; seat < 2; seat++) {
        Side *side = &sides[seat];
        *side = (Side){.witch = &state->witch[seat],
                       .opponent = &state->witch[!seat],
                       .table = tables[seat],
                       .rank = inventory_rank[state->witch[seat].inventory],
                       .order_count = inputs->order_count,
                       .opponent_score = rules_get_final_score(state, !seat),
                       .best_net_cost = UNREACHABLE};
        for (int slot = 0; slot < side->order_count; slot++) {
            side->lanes[slot] = rules_find_slot(lane_orders, state->orders[slot]);
            side->prices[slot] = rules_get_price(state, slot);
        }
        describe_witch(inputs, seat, side);
        describe_races(inputs, seat, side);
        describe_learning(inputs, seat, side);
    }
    for (int seat = 0; seat < 2; seat++) describe_board(inputs, seat, &sides[seat], &sides[!seat]);
}
