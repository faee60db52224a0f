// Move tables, mistakes and deadlocks. Nothing here depends on the network's weights.
#include "tests/properties/check.h"

#include "tests/properties/timelines.h"
#include "tools/analysis/deadlock.h"
#include "tools/analysis/luck.h"
#include "tools/render/analysis_text.h"

enum { NODE_COUNT = 6 };

static void check_variation(State state, const Variation *variation) {
    CHECK_COMPARE(variation->length, >, 0);
    for (int turn = 0; turn < variation->length; turn++) {
        CHECK(!rules_is_over(&state));
        for (int seat = 0; seat < 2; seat++) {
            Move move = variation->moves[turn][seat];
            CHECK(move.verb == WAIT || rules_is_legal(&state, seat, move));
        }
        rules_play(&state, variation->moves[turn][0], variation->moves[turn][1]);
    }
    CHECK_COMPARE(variation->ends_game, ==, rules_is_over(&state));
}

static void check_ranking(const State *state, int seat, const MoveTable *table) {
    const Ranking *ranking = &table->rankings[seat];
    PositionValue best = ranking->moves[0].value;
    CHECK_NEAR(best.lead, orient_value(seat, table->value).lead, 0);
    CHECK_NEAR(best.win_probability, orient_value(seat, table->value).win_probability, 0);
    for (const RankedMove *row = ranking->moves; row < ranking->moves + ranking->count; row++) {
        if (row > ranking->moves + 1) CHECK_COMPARE(row->value.lead, <=, row[-1].value.lead);
        CHECK_NEAR(row->cost, fmaxf(best.lead - row->value.lead, 0), 1e-3);
        CHECK_NEAR(row->value.win_probability, 0.5, 0.5);
        if (row == ranking->moves && has_conflicting_figures(row->value)) CHECK(is_notable(fabsf(row->value.lead)));
        bool exceeds_best = row->value.lead > best.lead || row->value.win_probability > best.win_probability;
        CHECK_COMPARE(exceeds_best, ==, row->trade != TRADE_NONE);
        CHECK(rules_is_same_move(row->variation.moves[0][seat], row->move));
        CHECK(rules_is_same_move(row->variation.moves[0][!seat], table->rankings[!seat].moves[0].move));
        check_variation(*state, &row->variation);
    }
}

static void check_verdict(const TurnAnalysis *turn, int seat) {
    const Ranking *ranking = &turn->table.rankings[seat];
    StringBuffer verdict = {0};
    format_verdict(&verdict, turn, seat);
    CHECK_COMPARE(strstr(verdict.data, "best move") != NULL, ==, ranking->played == ranking->moves);
    if (strstr(verdict.data, "as good as")) CHECK_NEAR(ranking->played->value.lead, ranking->moves[0].value.lead, 0);
    buffer_free(&verdict);
}

static void check_same_row(const RankedMove *row, const RankedMove *expected) {
    CHECK(rules_is_same_move(row->move, expected->move));
    CHECK_NEAR(row->value.lead, expected->value.lead, 0);
    CHECK_NEAR(row->value.win_probability, expected->value.win_probability, 0);
}

// A turn alone gets a new analyzer, so this also shows that a result does not depend on earlier searches.
PROPERTY(a_turn_has_one_consistent_table_alone_or_in_its_game) {
    for (int game = 0; game < 4; game++) {
        Timeline *timeline = create_random_timeline(random, game % 2);
        GameAnalysis *analysis = analyze_games((const Timeline *[]){timeline}, 1, NODE_COUNT);
        for (int turn = 0; turn < timeline->turn_count; turn++) {
            const State *state = &timeline->views[turn].state;
            const TurnAnalysis *in_game = &analysis->turns[turn];
            TurnAnalysis alone = analyze_turn(timeline, turn, NODE_COUNT);
            for (int seat = 0; seat < 2; seat++) {
                set_property_context("game %d, turn %d, seat %d", game, turn, seat);
                const Ranking *ranking = &alone.table.rankings[seat];
                Move moves[MAX_MOVES];
                CHECK_COMPARE(ranking->count, ==, rules_list_moves(state, seat, moves));
                check_ranking(state, seat, &alone.table);
                check_ranking(state, seat, &in_game->table);
                check_verdict(in_game, seat);
                check_same_row(ranking->moves, get_best_move(in_game, seat));
                check_same_row(ranking->played, in_game->table.rankings[seat].played);
                CHECK_COMPARE(alone.mistakes[seat], ==, in_game->mistakes[seat]);
            }
            CHECK_NEAR(alone.luck, in_game->luck, 0);
            move_table_free(&alone.table);
        }
        analyses_free(analysis, 1);
        timeline_free(timeline);
    }
}

PROPERTY(a_sure_win_is_the_best_move) {
    Analyzer *analyzer = analyzer_create();
    for (int found_count = 0; found_count < 20;) {
        State state = random_state(random);
        Move moves[MAX_MOVES];
        int seat = found_count % 2;
        rules_list_moves(&state, seat, moves);
        if (moves[0].verb != BREW) continue;
        state.witch[seat].score = (int16_t)(state.witch[!seat].score + 50);
        state.witch[seat].potions_left = 1;
        const Action actions[2] = {{.is_unknown = true}, {.is_unknown = true}};
        MoveTable table = move_table_create(analyzer, &state, actions, NODE_COUNT, RANK_ALL_MOVES);
        CHECK_COMPARE(table.rankings[seat].moves[0].move.verb, ==, BREW);
        CHECK_NEAR(orient_value(seat, table.value).win_probability, 1, 0);
        check_ranking(&state, seat, &table);
        move_table_free(&table);
        found_count++;
    }
    analyzer_free(analyzer);
}

PROPERTY(a_forfeit_costs_the_game_and_never_improves_the_lead) {
    for (int game = 0; game < 8; game++) {
        Timeline *timeline = create_random_timeline(random, false);
        int seat = game % 2, last = timeline->turn_count - 1;
        timeline->views[last].state.witch[!seat].score = (int16_t)(game / 2 * 20);
        timeline->actions[last][seat] = (Action){{WAIT, 0, 1}, FAULT_CRASH, .error_message = "it exited"};
        timeline->scores[seat] = DISQUALIFIED_SCORE;
        timeline->scores[!seat] = 0;
        GameAnalysis *analysis = analyze_games((const Timeline *[]){timeline}, 1, NODE_COUNT);
        PositionValue end = orient_value(seat, analysis->final_value);
        CHECK_COMPARE(end.lead, <=, orient_lead(seat, get_turn_value(analysis, last).lead));
        CHECK_COMPARE(end.lead, <, 0);
        CHECK_NEAR(end.win_probability, 0, 0);
        CHECK_COMPARE(analysis->turning_point_count, >, 0);
        CHECK_COMPARE(analysis->events[0].kind, ==, MISTAKE_DISQUALIFIED);
        CHECK(isnan(analysis->events[0].cost));
        analyses_free(analysis, 1);
        timeline_free(timeline);
    }
}

static void check_luck_averages_zero(Analyzer *analyzer, const State *undrawn, State *state, uint8_t *slot,
                                     const Deck *deck) {
    double sum = 0, magnitude = 0;
    for (int index = deck->drawn; index < deck->count; index++) {
        *slot = deck->cards[index];
        double luck = compute_draw_luck(analyzer, undrawn, state);
        sum += luck, magnitude += fabs(luck);
    }
    CHECK_NEAR(sum, 0, 1e-3);
    CHECK_COMPARE(magnitude, >, 0);
    *slot = NO_CARD;
}

PROPERTY(the_luck_of_a_card_averages_zero) {
    Game game;
    game_start(&game, (int64_t)random_next(random), 3);
    State undrawn = game.view.state;
    undrawn.witch[1].inventory = inventory_add(0, rules_get_recipe(&undrawn, undrawn.orders[0]), -1);
    rules_play(&undrawn, (Move){LEARN, undrawn.tome[0], 1}, (Move){BREW, undrawn.orders[0], 1});
    State state = undrawn;
    Analyzer *analyzer = analyzer_create();
    check_luck_averages_zero(analyzer, &undrawn, &state, &state.tome[TOME_SLOTS - 1], &game.decks.tome);
    check_luck_averages_zero(analyzer, &undrawn, &state, &state.orders[ORDER_SLOTS - 1], &game.decks.orders);
    analyzer_free(analyzer);
}

// Returns how many turns are deadlocked if seat 0 holds `inventory` and waits for `turn_count` turns.
static int count_deadlocked_turns(Random *random, Inventory inventory, int turn_count) {
    Timeline *timeline = allocate(sizeof *timeline);
    Game game;
    game_start(&game, (int64_t)random_next(random), timeline->league = 3);
    game.view.state.witch[0].inventory = inventory;
    timeline->turn_count = turn_count;
    for (int turn = 0; turn <= turn_count; turn++) timeline->views[turn] = game.view;
    bool is_deadlocked[MAX_TURNS] = {0};
    find_deadlocks(timeline, 0, is_deadlocked);
    int count = 0;
    for (int turn = 0; turn < MAX_TURNS; turn++) count += is_deadlocked[turn];
    timeline_free(timeline);
    return count;
}

PROPERTY(a_deadlock_needs_a_full_inventory_and_8_turns) {
    CHECK_COMPARE(count_deadlocked_turns(random, 0x000a, 8), ==, 8);
    CHECK_COMPARE(count_deadlocked_turns(random, 0xa000, 30), ==, 30);
    CHECK_COMPARE(count_deadlocked_turns(random, 0xa000, 7), ==, 0);
    CHECK_COMPARE(count_deadlocked_turns(random, 0x0003, 30), ==, 0);
}

// Seat 0 plays `first` and later brews `order`, while seat 1 brews `opponent_order` one turn earlier.
static Variation create_variation(Move first, uint8_t order, uint8_t opponent_order) {
    const Move rest = {REST, 0, 1};
    return (Variation){{{first, rest}, {rest, {BREW, opponent_order, 1}}, {{BREW, order, 1}, rest}}, 3, false};
}

PROPERTY(mistakes_are_classified_by_the_first_difference) {
    const Move learn = {LEARN, 1, 1}, cast = {CAST, 1, 2}, other = {CAST, 2, 1}, rest = {REST, 0, 1},
               brew = {BREW, 5, 1};
    const struct {
        Move best, played;
        uint8_t order, opponent_order; // after the played move; after the best one they are 5 and 9
        MistakeKind kind;
    } cases[] = {
        {learn, {LEARN, 2, 1}, 5, 9, MISTAKE_WRONG_SPELL},
        {cast, learn, 5, 9, MISTAKE_LEARNING_TOO_LONG},
        {learn, cast, 5, 9, MISTAKE_LEARNING_TOO_BRIEFLY},
        {cast, rest, 5, 9, MISTAKE_EARLY_REST},
        {rest, cast, 5, 9, MISTAKE_LATE_REST},
        {cast, {CAST, 1, 1}, 5, 9, MISTAKE_TOO_FEW_REPEATS},
        {cast, {CAST, 1, 3}, 5, 9, MISTAKE_TOO_MANY_REPEATS},
        {cast, other, 5, 9, MISTAKE_WRONG_CAST},
        {cast, other, 6, 9, MISTAKE_WRONG_ORDER},
        {brew, {BREW, 6, 1}, 7, 9, MISTAKE_WRONG_ORDER},
        {brew, cast, 5, 9, MISTAKE_MISTIMED_BREW},
        {cast, other, 6, 5, MISTAKE_RACE_LOST},
        {cast, {WAIT, 0, 1}, 5, 9, MISTAKE_WASTED_TURN},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        set_property_context("case %zu", i);
        Variation best = create_variation(cases[i].best, 5, 9);
        Variation played = create_variation(cases[i].played, cases[i].order, cases[i].opponent_order);
        CHECK_COMPARE(classify_mistake(&best, &played, 0), ==, cases[i].kind);
        best.ends_game = true;
        CHECK_COMPARE(classify_mistake(&best, &played, 0), ==,
                      cases[i].played.verb == WAIT ? MISTAKE_WASTED_TURN : MISTAKE_ENDING);
    }
}
