#include "tests/properties/check.h"

#include "src/search/beam.h"
#include "tools/weights/load_evaluator.h"

static Search search;

static Move choose_move(const State *state, Budget budget) {
    return node_choose_move(search_run(&search, state, budget));
}

PROPERTY(search_answers_on_any_budget) {
    search_init(&search, create_evaluator(NULL));
    for (int i = 0; i < 200; i++) {
        State state = random_state(random);
        if (i % 4 == 0) state.turn = MAX_TURNS - 1;
        Budget budget = {.nodes = 1 + random_next_below(random, 100), .deadline_ms = i % 2 * 0.001}; // long past
        search_clear(&search);
        CHECK(rules_is_legal(&state, 0, choose_move(&state, budget)) && search.new_node_count <= budget.nodes);
        CHECK(budget.deadline_ms == 0 || search.new_node_count == 1);
    }
}

static bool wins_against_every_reply(const State *state, Move move) {
    Move replies[MAX_MOVES];
    for (int i = rules_list_moves(state, 1, replies) - 1; i >= 0; i--) {
        State next = *state;
        rules_play(&next, move, replies[i]);
        if (!rules_is_over(&next) || rules_get_margin(&next) <= 0) return false;
    }
    return true;
}

PROPERTY(search_takes_a_sure_win) {
    search_init(&search, create_evaluator(NULL));
    for (int found = 0; found < 60;) {
        State state = random_state(random);
        Move moves[MAX_MOVES];
        state.witch[0].potions_left = 1;
        state.witch[0].score = (int16_t)(state.witch[0].score + random_next_below(random, 40));
        bool sure = false;
        for (int i = rules_list_moves(&state, 0, moves) - 1; i >= 0; i--)
            sure |= moves[i].verb == BREW && wins_against_every_reply(&state, moves[i]);
        if (!sure) continue;
        search_clear(&search);
        Move move = choose_move(&state, (Budget){.nodes = found++ % 2 ? 1 : 300});
        CHECK(move.verb == BREW && wins_against_every_reply(&state, move));
    }
}

static void predict_decided_game(Evaluator *evaluator, const State *state, Prediction *prediction) {
    (void)evaluator;
    // The win falls as seat 0 brews, as noise can make it.
    *prediction = (Prediction){.win = 0.9F + 0.01F * (float)state->witch[0].potions_left,
                               .margin = 60,
                               .distances = {25 * state->witch[0].potions_left}};
    for (int seat = 0; seat < 2; seat++)
        prediction->move_counts[seat] = rules_list_moves(state, seat, prediction->moves[seat]);
}

PROPERTY(in_a_decided_game_progress_outweighs_noise_in_the_win_and_wait_has_the_lowest_prior) {
    Node nodes[2] = {{.state = rules_get_initial_state(3)}};
    nodes[1] = nodes[0];
    nodes[1].state.witch[0].potions_left--;
    for (int i = 0; i < 2; i++)
        node_expand(&nodes[i], &(Evaluator){.predict = predict_decided_game}, &DEFAULT_SETTINGS);
    CHECK_COMPARE(DEFAULT_SETTINGS.discount * nodes[1].value, >, nodes[0].value);
    for (int i = 0; i < nodes[0].move_counts[0]; i++)
        CHECK_COMPARE(nodes[0].priors[0][i] < 0, ==, nodes[0].moves[0][i].verb == WAIT);
}

PROPERTY(matrix_games_are_solved) {
    static const struct {
        int rows, columns;
        float cells[3][3], value, policies[2][3];
    } GAMES[] = {
        {2, 2, {{1, -1}, {-1, 1}}, 0, {{0.5F, 0.5F}, {0.5F, 0.5F}}}, // matching pennies
        {2, 2, {{3, -1}, {-1, 1}}, 1 / 3.0F, {{1 / 3.0F, 2 / 3.0F}, {1 / 3.0F, 2 / 3.0F}}},
        {3,
         3,
         {{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}},
         0,
         {{1 / 3.0F, 1 / 3.0F, 1 / 3.0F}, {1 / 3.0F, 1 / 3.0F, 1 / 3.0F}}},
        {3, 3, {{4, -2, 0}, {3, 2, 1}, {-3, 4, -1}}, 1, {{0, 1, 0}, {0, 0, 1}}}, // a saddle point
        {3, 2, {{-2, -3}, {2, -2}, {-2, 2}}, 0, {{0, 0.5F, 0.5F}, {0.5F, 0.5F}}}, // a dominated move
        {1, 3, {{2, -1, 3}}, -1, {{1}, {0, 1, 0}}},
    };
    const float unit = 0.1F;
    for (size_t i = 0; i < 10 * sizeof GAMES / sizeof *GAMES; i++) {
        int rows = GAMES[i / 10].rows, columns = GAMES[i / 10].columns;
        Node node = {.move_counts = {(uint8_t)rows, (uint8_t)columns}}, children[9] = {0};
        for (int seat = 0; seat < 2; seat++) {
            node.policies[seat][random_next_below(random, node.move_counts[seat])] = 1;
            for (int move = node.move_counts[seat]; move < NODE_MOVES; move++)
                node.priors[seat][move] = node.move_values[seat][move] = -100;
        }
        for (int cell = 0; cell < rows * columns; cell++) {
            children[cell].value = unit * GAMES[i / 10].cells[cell / columns][cell % columns];
            node.children[cell / columns][cell % columns] = (uint16_t)cell;
            node.linked |= BIT(cell / columns * NODE_MOVES + cell % columns);
        }
        set_property_context("game %zu", i / 10);
        // With no discount, no own share and next to no regression, the node's matrix is the game's.
        node_back_up(&node, children, &(Settings){.discount = 1, .softness = 0.01F, .interaction = 100});
        CHECK_NEAR(node.value / unit, GAMES[i / 10].value, 0.15);
        for (int move = 0; move < 6; move++)
            CHECK_NEAR(node.policies[move / 3][move % 3], GAMES[i / 10].policies[move / 3][move % 3], 0.25);
    }
}

PROPERTY(full_node_pool_ends_the_search) {
    Decks decks;
    State state = deal_start(&decks, (int64_t)random_next(random), 3);
    search_init(&search, create_evaluator(NULL));
    Move move = choose_move(&state, (Budget){.nodes = 2 * MAX_NODES});
    CHECK(search.node_count == MAX_NODES && rules_is_legal(&state, 0, move));
    CHECK(rules_is_legal(&state, 0, choose_move(&state, (Budget){.nodes = 100})) && search.new_node_count == 100);
}
