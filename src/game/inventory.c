#include "src/game/inventory.h"

uint16_t inventory_rank[1 << 16];
Inventory ranked_inventory[INVENTORIES];

void inventory_init(void) {
    uint16_t rank = 0;
    for (int worth = 0; worth <= MAX_WORTH; worth++)
        for (int d = 0; d <= CAPACITY; d++)
            for (int c = 0; c + d <= CAPACITY; c++)
                for (int b = 0; b + c + d <= CAPACITY; b++) {
                    int a = worth - 2 * b - 3 * c - 4 * d;
                    if (a < 0 || a + b + c + d > CAPACITY) continue;
                    ranked_inventory[rank] = (Inventory)(a | b << 4 | c << 8 | d << 12);
                    inventory_rank[ranked_inventory[rank]] = rank;
                    rank++;
                }
}

int inventory_get_rank_after(Inventory inventory, const Recipe delta, int times) {
    int total = 0;
    for (int tier = 0; tier < TIERS; tier++) {
        int count = inventory_count(inventory, tier) + times * delta[tier];
        if (count < 0) return NO_RANK;
        total += count;
    }
    return total > CAPACITY ? NO_RANK : inventory_rank[inventory_add(inventory, delta, times)];
}
