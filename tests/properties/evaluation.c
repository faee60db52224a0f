#include "tests/properties/check.h"

#include "src/eval/inputs.h"
#include "tools/weights/load_evaluator.h"

#include <string.h>

static DistanceTable tables[2];

static void build_table(const State *state, int seat, uint8_t lane_orders[ORDER_LANES]) {
    memset(lane_orders, NO_CARD, ORDER_LANES);
    memcpy(lane_orders, state->orders, ORDER_SLOTS);
    distance_build(&tables[seat], state->witch[seat].known, lane_orders);
}

static Prediction predict_from_root(Evaluator *evaluator, const State *root, const State *state) {
    Prediction prediction;
    evaluator->set_root(evaluator, root);
    evaluator->predict(evaluator, state, &prediction);
    return prediction;
}

// The fewest turns to afford an order with the real rules, or `limit` if it takes that many.
static int count_turns_to_afford(const State *state, int order, int limit) {
    if (inventory_get_rank_after(state->witch[0].inventory, rules_get_recipe(state, order), 1) != NO_RANK) return 0;
    Move moves[MAX_MOVES];
    for (int i = rules_list_moves(state, 0, moves) - 1; i >= 0 && limit > 1; i--) {
        if (moves[i].verb != CAST && moves[i].verb != REST) continue;
        State next = *state;
        rules_play(&next, moves[i], (Move){WAIT, 0, 1});
        limit = min(limit, 1 + count_turns_to_afford(&next, order, limit - 1));
    }
    return limit;
}

// A distance is that of a plan that can be played. It is the shortest up to one turn, and nearly always beyond.
PROPERTY(distances_match_exhaustive_search) {
    int counts[5] = {0}, too_long_count = 0;
    for (int i = 0; i < 300; i++) {
        State state = random_state(random);
        if (state.league == 1) continue;
        uint8_t lane_orders[ORDER_LANES];
        state.witch[0].ready = state.witch[0].known;
        build_table(&state, 0, lane_orders);
        for (int slot = 0; slot < ORDER_SLOTS; slot++) {
            uint32_t plan = tables[0].plans[inventory_rank[state.witch[0].inventory]].time[slot];
            int turns = count_turns_to_afford(&state, state.orders[slot], 4);
            int planned = min((int)(plan >> LENGTH_SHIFT) / TURN_TIME, 4);
            CHECK_MESSAGE(planned == turns || (planned > turns && turns > 1), "%d and %d", planned, turns);
            too_long_count += planned > turns;
            counts[turns]++;
        }
    }
    for (int turns = 0; turns < 5; turns++) CHECK_COMPARE(counts[turns], >, 0);
    CHECK_COMPARE(too_long_count, <, (counts[2] + counts[3]) / 10.0);
}

PROPERTY(a_plan_that_brews_at_once_names_its_leftovers) {
    State state = random_state(random);
    uint8_t lane_orders[ORDER_LANES];
    state.witch[0].known = 0;
    build_table(&state, 0, lane_orders);
    for (int i = 0; i < INVENTORIES * ORDER_SLOTS; i++) {
        int rank = i / ORDER_SLOTS, slot = i % ORDER_SLOTS;
        int expected = inventory_get_rank_after(ranked_inventory[rank], order_recipes[0][state.orders[slot]], 1);
        if (expected != NO_RANK) CHECK_COMPARE(leftover_ranks[tables[0].plans[rank].cost[slot] & 255], ==, expected);
    }
}

PROPERTY(every_legal_move_fits_and_has_a_logit) {
    Evaluator *evaluator = create_evaluator(NULL);
    State state = deal_start(&(Decks){0}, 1, 3);
    state.witch[0].known = state.witch[0].ready = BIT(SPELLS) - 1;
    int max_count = 0;
    for (int rank = 0; rank < INVENTORIES; rank++) {
        state.witch[0].inventory = ranked_inventory[rank];
        Prediction prediction = predict_from_root(evaluator, &state, &state);
        max_count = max(max_count, prediction.move_counts[0]);
        for (int i = 0; i < prediction.move_counts[0]; i++) CHECK(isfinite(prediction.logits[0][i]));
    }
    CHECK_COMPARE(max_count, >, 32);
    CHECK_COMPARE(max_count + ORDER_SLOTS, <=, MAX_MOVES); // whichever orders are on show
    free(evaluator);
}

PROPERTY(swapping_seats_negates_the_values_and_swaps_the_policies) {
    Evaluator *evaluator = create_evaluator(NULL);
    for (int i = 0; i < 300; i++) {
        State state = random_state(random), swapped = rules_swap_seats(state);
        Prediction first = predict_from_root(evaluator, &state, &state);
        Prediction second = predict_from_root(evaluator, &state, &swapped);
        CHECK_COMPARE(first.win, ==, -second.win);
        CHECK_COMPARE(first.margin, ==, -second.margin);
        for (int move = 0; move < first.move_counts[0]; move++)
            CHECK_COMPARE(first.logits[0][move], ==, second.logits[1][move]);
    }
    free(evaluator);
}

PROPERTY(cached_tables_never_change_a_value) {
    Evaluator *cached = create_evaluator(NULL), *fresh = create_evaluator(NULL);
    State unrelated = deal_start(&(Decks){0}, 1, 3);
    for (int i = 0; i < 30; i++) {
        Game game;
        Action actions[2];
        for (random_game(&game, random); !game_is_over(&game);) {
            State root = game.view.state, state = root;
            random_turn(&game, actions, random);
            rules_play(&state, actions[0].move, actions[1].move);
            if (rules_is_over(&state)) break;
            fresh->set_root(fresh, &unrelated);
            CHECK_COMPARE(predict_from_root(cached, &root, &state).win, ==,
                          predict_from_root(fresh, &state, &state).win);
        }
    }
    free(cached);
    free(fresh);
}
