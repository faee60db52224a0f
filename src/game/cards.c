#include "src/game/cards.h"

const Recipe SPELL_RECIPES[SPELLS] = {
    {-3, 0, 0, 1}, {3, -1, 0, 0}, {1, 1, 0, 0},  {0, 0, 1, 0},  {3, 0, 0, 0},   {2, 3, -2, 0}, {2, 1, -2, 1},
    {3, 0, 1, -1}, {3, -2, 1, 0}, {2, -3, 2, 0}, {2, 2, 0, -1}, {-4, 0, 2, 0},  {2, 1, 0, 0},  {4, 0, 0, 0},
    {0, 0, 0, 1},  {0, 2, 0, 0},  {1, 0, 1, 0},  {-2, 0, 1, 0}, {-1, -1, 0, 1}, {0, 2, -1, 0}, {2, -2, 0, 1},
    {-3, 1, 1, 0}, {0, 2, -2, 1}, {1, -3, 1, 1}, {0, 3, 0, -1}, {0, -3, 0, 2},  {1, 1, 1, -1}, {1, 2, -1, 0},
    {4, 1, -1, 0}, {-5, 0, 0, 2}, {-4, 0, 1, 1}, {0, 3, 2, -2}, {1, 1, 3, -2},  {-5, 0, 3, 0}, {-2, 0, -1, 2},
    {0, 0, -3, 3}, {0, -3, 3, 0}, {-3, 3, 0, 0}, {-2, 2, 0, 0}, {0, 0, -2, 2},  {0, -2, 2, 0}, {0, 0, 2, -1},
    {2, 0, 0, 0},  {-1, 1, 0, 0}, {0, -1, 1, 0}, {0, 0, -1, 1}};

static const Recipe ORDER_RECIPES[ORDERS] = {
    {-2, -2, 0, 0},  {-3, -2, 0, 0},   {0, -4, 0, 0},    {-2, 0, -2, 0},   {-2, -3, 0, 0},   {-3, 0, -2, 0},
    {0, -2, -2, 0},  {0, -5, 0, 0},    {-2, 0, 0, -2},   {-2, 0, -3, 0},   {-3, 0, 0, -2},   {0, 0, -4, 0},
    {0, -2, 0, -2},  {0, -3, -2, 0},   {0, -2, -3, 0},   {0, 0, -2, -2},   {0, -3, 0, -2},   {-2, 0, 0, -3},
    {0, 0, -5, 0},   {0, 0, 0, -4},    {0, -2, 0, -3},   {0, 0, -3, -2},   {0, 0, -2, -3},   {0, 0, 0, -5},
    {-2, -1, 0, -1}, {0, -2, -1, -1},  {-1, 0, -2, -1},  {-2, -2, -2, 0},  {-2, -2, 0, -2},  {-2, 0, -2, -2},
    {0, -2, -2, -2}, {-1, -1, -1, -1}, {-3, -1, -1, -1}, {-1, -3, -1, -1}, {-1, -1, -3, -1}, {-1, -1, -1, -3}};

const uint8_t ORDER_PRICES[ORDERS] = {6,  7,  8,  8,  8,  9,  10, 10, 10, 11, 11, 12, 12, 12, 13, 14, 14, 14,
                                      15, 16, 16, 17, 18, 20, 9,  12, 12, 13, 15, 17, 19, 12, 14, 16, 18, 20};

Recipe order_recipes[2][ORDERS];
uint64_t repeatable_spells, castable_spells[INVENTORIES], brewable_orders[2][INVENTORIES];
uint16_t cast_result[MAX_CASTS][INVENTORIES];
uint8_t first_cast[SPELLS + 1];

static void init_spell(int spell) {
    for (int tier = 0; tier < TIERS; tier++)
        if (spell < TOME_SPELLS && SPELL_RECIPES[spell][tier] < 0) repeatable_spells |= BIT(spell);
    int cast = first_cast[spell], max_times = repeatable_spells & BIT(spell) ? CAPACITY : 1;
    for (int times = 1; times <= max_times; times++, cast++) {
        bool possible = false;
        for (int rank = 0; rank < INVENTORIES; rank++) {
            cast_result[cast][rank] =
                (uint16_t)inventory_get_rank_after(ranked_inventory[rank], SPELL_RECIPES[spell], times);
            if (cast_result[cast][rank] == NO_RANK) continue;
            castable_spells[rank] |= BIT(spell);
            possible = true;
        }
        if (!possible) break;
    }
    first_cast[spell + 1] = (uint8_t)cast;
}

static void init_order(int order) {
    const int8_t *full = ORDER_RECIPES[order];
    bool large = min(min(full[0], full[1]), min(full[2], full[3])) < -1;
    for (int halved = 0; halved < 2; halved++) {
        int8_t *recipe = order_recipes[halved][order];
        for (int tier = 0; tier < TIERS; tier++) recipe[tier] = (int8_t)(full[tier] / (halved && large ? 2 : 1));
        for (int rank = 0; rank < INVENTORIES; rank++)
            if (inventory_get_rank_after(ranked_inventory[rank], recipe, 1) != NO_RANK)
                brewable_orders[halved][rank] |= BIT(order);
    }
}

void cards_init(void) {
    inventory_init();
    for (int spell = 0; spell < SPELLS; spell++) init_spell(spell);
    for (int order = 0; order < ORDERS; order++) init_order(order);
}
