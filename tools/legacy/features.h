// The legacy network's inputs. A feature has a row of weights for each of its values, and a state picks rows to add up.
#pragma once

#include "src/game/rules.h"

// Each line is F(name, outer size, inner size, the maximum of rows that a state picks), and inputs.c computes it.
// Weights files go by these names, so a feature keeps its meaning and its sizes for good.

// One witch alone. A need is her distance from the deck's better orders.
#define STOCK_FEATURES(F) \
    F(SPELL, SPELLS, 2, SPELLS) \
    F(TIER, TIERS, CAPACITY + 1, TIERS) \
    F(HELD, 1, CAPACITY + 1, 1) \
    F(WORTH, 1, MAX_WORTH + 1, 1) \
    F(NEED_MET, 1, 32, 1) \
    F(BOOK_NEED, 1, 40, 1) \
    F(READY_GAIN, 1, 16, 1) \
    F(RICH_GAIN, 1, 24, 1) \
    F(READY_COUNT, 1, 16, 1) \
    F(LEAN_GAIN, 1, 16, 1) \
    F(MEAN_NEED, 1, 22, 1) \
    F(DECK_NOW, 1, 8, 1) \
    F(DECK_NEXT, 1, 12, 1) \
    F(STEADY_NEED, 1, 40, 1)

// The game as a whole: what holds until a card is taken, then what any cast can change.
#define BOARD_FEATURES(F) \
    F(POTIONS, MAX_POTIONS, MAX_POTIONS, 1) \
    F(PACE, 1, 49, 1) \
    F(TURNS_LEFT, 1, 16, 1) \
    F(BONUSES, BONUS_USES + 1, BONUS_USES + 1, 1) \
    F(SHOWN, 3, ORDER_SLOTS + 1, 1) \
    F(TAX, 3, 5, 3) \
    F(TOME_GAIN, TOME_SLOTS, 12, TOME_SLOTS) \
    F(BEST_GAIN, 1, 12, 1)
#define TURN_FEATURES(F) \
    F(CLOSING_LEAD, 1, 50, 1) \
    F(NEAR_SPELL, TOME_SPELLS + 1, 2, 3)

// One order: its card, the race for it, and an order that could follow it.
#define ORDER_FEATURES(F) \
    F(PRICE, 1, 18, 1) \
    F(SLOT, ORDER_SLOTS, 3, 1) \
    F(STAGE, MAX_POTIONS, MAX_POTIONS, 1) \
    F(CLOSING, 1, 42, 1) \
    F(HER_CLOSING, 1, 42, 1) \
    F(LEAN_COST, 1, 24, 1)
#define RACE_FEATURES(F) \
    F(RACE, 12, 12, 1) \
    F(TIME, 1, 48, 1) \
    F(COST, 1, 56, 1) \
    F(HER_COST, 1, 56, 1)
#define NEXT_FEATURES(F) \
    F(NEXT_RACE, 24, 9, 1) \
    F(NEXT_PRICE, 1, 18, 1)

// The rest follows. A feature's name is its first row in one of the network's tables.
#define NUMBER_ROWS(name, outer, inner, ...) name, name##_LAST = (name) + (outer) * (inner)-1,
#define NAME_SIZES(name, outer, inner, ...) name##_OUTER = (outer), name##_INNER = (inner),
#define NUMBER_PICKS(name, outer, inner, picks) name##_PICK, name##_LAST_PICK = name##_PICK + (picks)-1,
#define BOARD_TABLE(F) BOARD_FEATURES(F) TURN_FEATURES(F)
#define ORDER_TABLE(F) ORDER_FEATURES(F) RACE_FEATURES(F) NEXT_FEATURES(F)

// clang-format off
enum { STOCK_FEATURES(NUMBER_ROWS) STOCK_ROWS };
enum { BOARD_TABLE(NUMBER_ROWS) BOARD_ROWS };
enum { ORDER_TABLE(NUMBER_ROWS) ORDER_ROWS };
enum { STOCK_FEATURES(NAME_SIZES) BOARD_TABLE(NAME_SIZES) ORDER_TABLE(NAME_SIZES) };
enum { STOCK_FEATURES(NUMBER_PICKS) STOCK_INPUTS };
enum { BOARD_FEATURES(NUMBER_PICKS) BOARD_INPUTS };
enum { TURN_FEATURES(NUMBER_PICKS) TURN_INPUTS };
enum { ORDER_FEATURES(NUMBER_PICKS) ORDER_INPUTS };
enum { RACE_FEATURES(NUMBER_PICKS) RACE_INPUTS };
// clang-format on

// The row for a value, or for a pair. A value past either end counts as that end, and CENTRED puts 0 in the middle.
#define ROW(name, value) (uint16_t)((name) + clamp(value, 0, name##_INNER - 1))
#define CELL(name, outer, inner) (uint16_t)(ROW(name, inner) + name##_INNER * clamp(outer, 0, name##_OUTER - 1))
#define CENTRED(name, value) ROW(name, (value) + name##_INNER / 2)
