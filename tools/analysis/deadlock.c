#include "tools/analysis/deadlock.h"

enum { MIN_STUCK_TURNS = 8, MIN_FULL_COUNT = CAPACITY - 1 };

// A depth-first search over inventory ranks, with any number of rests.
static bool can_reach_order(int rank, uint64_t spells, uint64_t orders, bool visited[INVENTORIES]) {
    if (rank == NO_RANK || visited[rank]) return false;
    if (brewable_orders[0][rank] & orders) return true;
    visited[rank] = true;
    for (uint64_t castable = spells & castable_spells[rank]; castable;)
        if (can_reach_order(cast_result[first_cast[pop_lowest(&castable)]][rank], spells, orders, visited)) return true;
    return false;
}

static bool is_stuck(const State *before, const State *after, int seat) {
    const Witch *witch = &after->witch[seat];
    if (witch->inventory == before->witch[seat].inventory && inventory_count_total(witch->inventory) >= MIN_FULL_COUNT)
        return true;
    uint64_t orders = 0;
    for (int slot = 0; slot < ORDER_SLOTS; slot++) orders |= BIT(after->orders[slot]);
    return !can_reach_order(inventory_rank[witch->inventory], witch->known, orders, (bool[INVENTORIES]){0});
}

void find_deadlocks(const Timeline *timeline, int seat, bool is_deadlocked[MAX_TURNS]) {
    if (timeline->league == 1) return; // it has no spells
    for (int turn = 0, stuck_count = 0, start = -1; turn < timeline->turn_count; turn++) {
        const Action *action = &timeline->actions[turn][seat];
        const View *view = &timeline->views[turn];
        bool resets = action->is_unknown || action->fault || action->move.verb == BREW;
        if (resets) start = -1;
        stuck_count = !resets && is_stuck(&view[0].state, &view[1].state, seat) ? stuck_count + 1 : 0;
        if (stuck_count < MIN_STUCK_TURNS) continue;
        if (start < 0) start = turn + 1 - stuck_count;
        while (start <= turn) is_deadlocked[start++] = true;
    }
}
