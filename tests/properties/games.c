#include "tests/properties/check.h"

#include "tools/replay/load.h"
#include "tools/replay/timeline.h"

#include <string.h>

void random_game(Game *game, Random *random) {
    game_start(game, (int64_t)random_next(random), min(1 + random_next_below(random, 8), 3));
}

// Each move is formatted and parsed again, which also tests game_judge.
void random_turn(Game *game, Action actions[2], Random *random) {
    for (int seat = 0; seat < 2; seat++) {
        Move moves[MAX_MOVES];
        int count = rules_list_moves(&game->view.state, seat, moves);
        Move move = moves[random_next_below(random, count)];
        char line[MOVE_TEXT];
        protocol_format_move(line, &game->view, seat, move);
        actions[seat] = game_judge(&game->view, seat, line);
        actions[seat].message = "";
        CHECK(!actions[seat].error_message);
        CHECK(rules_is_same_move(actions[seat].move, move));
    }
    game_play(game, actions);
}

State random_state(Random *random) {
    Game game;
    Action actions[2];
    random_game(&game, random);
    State state = game.view.state;
    for (int turn_count = random_next_below(random, 70); turn_count && !game_is_over(&game); turn_count--) {
        state = game.view.state;
        random_turn(&game, actions, random);
    }
    return state;
}

static void check_witch(const Witch *before, const Witch *after, Move move) {
    int total = 0, worth = 0;
    for (int tier = 0; tier < TIERS; tier++) {
        total += inventory_count(after->inventory, tier);
        worth += (tier + 1) * inventory_count(after->inventory, tier);
    }
    CHECK_COMPARE(total, <=, CAPACITY);
    CHECK_COMPARE(total, ==, inventory_count_total(after->inventory));
    CHECK_COMPARE(worth, ==, inventory_get_worth(after->inventory));
    CHECK(!(after->ready & ~after->known));
    CHECK(!(before->known & ~after->known));
    CHECK_COMPARE((after->score > before->score), ==, (move.verb == BREW));
    CHECK_COMPARE(after->potions_left, ==, before->potions_left - (move.verb == BREW));
    CHECK(move.verb != CAST || inventory_rank[after->inventory] > inventory_rank[before->inventory]);
}

PROPERTY(rules_keep_their_invariants) {
    for (int game_index = 0; game_index < 500; game_index++) {
        Game game;
        for (random_game(&game, random); !game_is_over(&game);) {
            State before = game.view.state, swapped = rules_swap_seats(before);
            Action actions[2];
            random_turn(&game, actions, random);
            for (int seat = 0; seat < 2; seat++)
                check_witch(&before.witch[seat], &game.view.state.witch[seat], actions[seat].move);
            rules_play(&before, actions[0].move, actions[1].move);
            rules_play(&swapped, actions[1].move, actions[0].move);
            swapped = rules_swap_seats(swapped);
            CHECK_COMPARE(rules_hash(&before), ==, rules_hash(&swapped));
        }
    }
}

PROPERTY(input_reads_back_as_the_state) {
    for (int game_index = 0; game_index < 200; game_index++) {
        Game game;
        Reader reader = {0};
        Action actions[2];
        for (random_game(&game, random); !game_is_over(&game); random_turn(&game, actions, random)) {
            StringBuffer input = {0};
            game_format_input(&input, &game.view, game_index % 2);
            ReadResult result = READ_MORE;
            for (char *rest = input.data; result == READ_MORE && rest;)
                result = protocol_read_line(&reader, strsep(&rest, "\n"));
            State expected = game_index % 2 ? rules_swap_seats(game.view.state) : game.view.state;
            CHECK_COMPARE(result, ==, READ_TURN);
            CHECK_COMPARE(rules_hash(&reader.view.state), ==, rules_hash(&expected));
            CHECK_COMPARE(reader.view.state.league, ==, expected.league);
            CHECK_COMPARE(reader.view.state.orders_gone, ==, expected.orders_gone);
            buffer_free(&input);
        }
    }
}

PROPERTY(moves_are_inferred_from_a_log) {
    for (int game_index = 0; game_index < 100; game_index++) {
        Game game;
        Action played[MAX_TURNS][2] = {0};
        StringBuffer log = {0}, error = {0};
        int turn_count = 0;
        for (random_game(&game, random); !game_is_over(&game); random_turn(&game, played[turn_count++], random)) {
            buffer_appendf(&log, "Standard Error Stream:\n%d\n\n", random_next_below(random, 30));
            game_format_input(&log, &game.view, 0);
        }
        Timeline *timeline = replay_parse(log.data, &error);
        CHECK(timeline);
        CHECK(!timeline->mismatch.length);
        CHECK_COMPARE(timeline->turn_count, ==, turn_count);
        CHECK(timeline->actions[turn_count - 1][0].is_unknown);
        for (int i = 0; i < 2 * (turn_count - 1); i++) {
            const Action *inferred = &timeline->actions[i / 2][i % 2];
            CHECK(!inferred->is_unknown);
            CHECK(rules_is_same_move(inferred->move, played[i / 2][i % 2].move));
        }
        timeline_free(timeline);
        buffer_free(&log);
    }
}
