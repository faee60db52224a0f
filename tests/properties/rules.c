#include "tests/properties/check.h"

#include <string.h>

static void check_deck_prefix(const Deck *deck, const int *ids, const char *expected) {
    StringBuffer dealt = {0};
    for (int i = 0; i < deck->count; i++) buffer_append_int(&dealt, ids[deck->cards[i]], ' ');
    CHECK_MESSAGE(*expected ? !strncmp(buffer_get_string(&dealt), expected, strlen(expected)) : !deck->count,
                  "%s, not %s", buffer_get_string(&dealt), expected);
    buffer_free(&dealt);
}

// The cards in the order in which CodinGame's own referee showed them.
PROPERTY(deals_match_the_official_referee) {
    static const struct {
        int64_t seed;
        int league;
        const char *orders, *tome;
    } DEALS[] = {
        {128, 1, "67 42 71 69 72 45 ", ""},
        {985, 1, "45 70 50 66 54 61 73 ", ""},
        {-9171570171843827989, 2, "57 42 44 55 45 ", ""},
        {8510855824939858196, 2, "48 44 51 43 45 47 ", ""},
        {0, 3, "42 43 66 47 67 57 45 44 61 63 60 54 51 65 62 ",
         "37 22 31 41 9 6 20 27 13 14 30 26 19 2 7 24 25 38 15 "},
        {9216619301135542553, 3, "45 60 63 51 43 52 75 67 44 62 ", "12 28 9 39 25 33 15 20 27 21 11 7 31 13 1 3 8 10 "},
        {-7870607274443293324, 3, "73 44 75 63 76 67 64 51 74 50 66 49 59 57 ",
         "33 14 26 22 39 31 6 20 8 23 2 18 37 24 41 10 16 36 13 17 29 30 5 40 27 21 9 7 28 4 25 19 12 34 35 3 15 38 32 "
         "1 "
         "0 11 "},
    };
    for (size_t i = 0; i < sizeof DEALS / sizeof *DEALS; i++) {
        Game game;
        game_start(&game, DEALS[i].seed, DEALS[i].league);
        check_deck_prefix(&game.decks.orders, game.view.order_ids, DEALS[i].orders);
        check_deck_prefix(&game.decks.tome, game.view.tome_ids, DEALS[i].tome);
    }
}

static long count_sequences(const State *state, const Decks *decks, int turn_count) {
    if (rules_is_over(state)) return 0;
    Move first[MAX_MOVES], second[MAX_MOVES];
    int first_count = rules_list_moves(state, 0, first), second_count = rules_list_moves(state, 1, second);
    if (turn_count == 1) return first_count * second_count;
    long count = 0;
    for (int pair = 0; pair < first_count * second_count; pair++) {
        State next = *state;
        Decks next_decks = *decks;
        rules_play(&next, first[pair / second_count], second[pair % second_count]);
        deal_refill(&next_decks, &next);
        count += count_sequences(&next, &next_decks, turn_count - 1);
    }
    return count;
}

static long count_from_start(int64_t seed, int league, int turn_count) {
    Decks decks;
    State start = deal_start(&decks, seed, league);
    return count_sequences(&start, &decks, turn_count);
}

// Like a chess engine's perft. A separate, naive program of the rules gave the same counts.
PROPERTY(perft_counts_match) {
    CHECK_COMPARE(count_from_start(985, 1, 2), ==, 1296);
    CHECK_COMPARE(count_from_start(8510855824939858196, 2, 7), ==, 3766572);
    CHECK_COMPARE(count_from_start(0, 3, 4), ==, 2187227);
}

PROPERTY(cast_count_and_id_do_not_wrap_around) {
    Game game;
    game_start(&game, 1, 3);
    CHECK(!game_judge(&game.view, 0, "CAST 78 1").error_message);
    CHECK(game_judge(&game.view, 0, "CAST 78 257").error_message &&
          game_judge(&game.view, 0, "CAST 334").error_message);
}

static void check_ids_are_unique(const View *view) {
    const State *state = &view->state;
    int ids[ORDER_SLOTS + TOME_SLOTS + 2 * SPELLS], count = 0;
    for (int slot = 0; slot < rules_count_shown(state->orders, ORDER_SLOTS); slot++)
        ids[count++] = view->order_ids[state->orders[slot]];
    for (int slot = 0; slot < rules_count_shown(state->tome, TOME_SLOTS); slot++)
        ids[count++] = view->tome_ids[state->tome[slot]];
    for (int seat = 0; seat < 2; seat++)
        for (uint64_t known = state->witch[seat].known; known;)
            ids[count++] = view->spell_ids[seat][pop_lowest(&known)];
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++) CHECK_COMPARE(ids[i], !=, ids[j]);
}

// Half the games have another referee's ids: the same numbers, backwards.
PROPERTY(a_resumed_game_deals_each_unseen_card_once) {
    for (int game_index = 0; game_index < 200; game_index++) {
        Game game, resumed;
        Action actions[2];
        random_game(&game, random);
        for (int turn_count = random_next_below(random, 30); turn_count && !game_is_over(&game); turn_count--)
            random_turn(&game, actions, random);
        View view = game.view;
        for (int order = 0; game_index % 2 && order < ORDERS; order++)
            view.order_ids[order] = game.view.order_ids[ORDERS - 1 - order];
        game_resume(&resumed, &view, game_index);
        CHECK_COMPARE(resumed.decks.orders.count, ==, game.decks.orders.count - game.decks.orders.drawn);
        CHECK_COMPARE(resumed.decks.tome.count, ==, game.decks.tome.count - game.decks.tome.drawn);
        if (game_index % 2 == 0) CHECK_COMPARE(resumed.next_id, ==, game.next_id);
        for (; !game_is_over(&resumed); random_turn(&resumed, actions, random)) check_ids_are_unique(&resumed.view);
    }
}
