#include "tools/sparring/levels.h"

#include "src/eval/distance.h"
#include "tools/game/greedy.h"
#include "tools/sparring/sparring.h"
#include "tools/util/random.h"

#include <math.h>
#include <string.h>

// The immediate reward of the first tome spell in the draft, and how much less each later slot has.
enum { SPELL_REWARD = 8, SLOT_PENALTY = 2 };

// While the opponent is a mirror image, noise breaks near ties. Even level 1 then considers other moves, but only after
// the draft, which many bots share with it.
enum { MIRROR_SKILL_PERCENT = 50 };
static const float MIRROR_NOISE = 0.05F;

// In rupees.
static int get_immediate_reward(const State *state, Move move) {
    if (move.verb == BREW) return rules_get_price(state, rules_find_slot(state->orders, move.card));
    if (move.verb == LEARN && state->turn < FIXED_DRAFT_TURNS)
        return max(SPELL_REWARD - SLOT_PENALTY * rules_find_slot(state->tome, move.card), 0);
    if (move.verb != CAST) return 0;
    Inventory before = state->witch[0].inventory;
    return inventory_get_worth(inventory_add(before, SPELL_RECIPES[move.card], move.times)) -
           inventory_get_worth(before);
}

static bool is_mirrored(const State *state) {
    return state->turn > 0 && rules_hash(state) == rules_hash((State[]){rules_swap_seats(*state)});
}

// Whether `move` is a cast or a rest after which seat 0's spells reach no order on show.
static bool leads_to_deadlock(const State *state, Move move) {
    static DistanceTable table;
    if (state->league == 1 || move.verb == BREW || move.verb == LEARN) return false;
    State next = *state;
    rules_play(&next, move, (Move){WAIT, 0, 1});
    uint8_t lane_orders[ORDER_LANES];
    memcpy(memset(lane_orders, NO_CARD, ORDER_LANES), state->orders, ORDER_SLOTS);
    distance_build(&table, next.witch[0].known, lane_orders);
    for (int slot = 0; slot < ORDER_SLOTS; slot++)
        if (table.plans[inventory_rank[next.witch[0].inventory]].time[slot] >> LENGTH_SHIFT < UNREACHABLE) return false;
    return true;
}

// The search's best move among those whose immediate reward is at least `min_reward`, or else `fallback`.
static Move choose_admitted_move(const Node *root, int min_reward, Move fallback, Random *random) {
    const State *state = &root->state;
    bool mirrored = is_mirrored(state);
    if (!mirrored && get_immediate_reward(state, node_choose_move(root)) >= min_reward) return node_choose_move(root);
    // Witches that differ by a little often converge again, so the noise grows with each turn past the draft.
    float best = -INFINITY, noise = mirrored ? MIRROR_NOISE * (float)max(state->turn - FIXED_DRAFT_TURNS, 1) : 0;
    for (int i = 0; i < root->move_counts[0]; i++) {
        float value = root->move_values[0][i] + noise * random_next_float(random);
        if (value > best && get_immediate_reward(state, root->moves[0][i]) >= min_reward)
            fallback = root->moves[0][i], best = value;
    }
    return fallback;
}

Move choose_level_move(Search *search, const View *view, Handicap handicap) {
    const State *state = &view->state;
    // Only the ids of her spells distinguish a witch from her mirror image.
    Random random = random_create_stream((int64_t)rules_hash(state), view->spell_ids[0][TOME_SPELLS]);
    int skill_percent =
        max(handicap.skill_percent, is_mirrored(state) && state->turn >= FIXED_DRAFT_TURNS ? MIRROR_SKILL_PERCENT : 0);

    // 1. Each successful roll admits moves that pay a rupee less than the greedy move.
    Move moves[MAX_MOVES];
    Move choice = choose_greedy_move(state, moves, rules_list_moves(state, 0, moves), FIXED_DRAFT_TURNS);
    int greedy_reward = get_immediate_reward(state, choice), min_reward = greedy_reward + 1;
    while (min_reward > 0 && random_next_below(&random, 100) < skill_percent) min_reward--;

    // 2. The search chooses among those, and among all moves if that choice would be a deadlock.
    const Node *root = search_run(search, state, (Budget){.nodes = handicap.nodes});
    if (min_reward <= greedy_reward) choice = choose_admitted_move(root, min_reward, choice, &random);
    if (!leads_to_deadlock(state, choice)) return choice;
    if (!leads_to_deadlock(state, node_choose_move(root))) return node_choose_move(root);
    for (int i = 0; i < root->move_counts[0]; i++)
        if (!leads_to_deadlock(state, root->moves[0][i])) return root->moves[0][i];
    return node_choose_move(root);
}
