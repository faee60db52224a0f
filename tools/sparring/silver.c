// A fixed draft, then a short beam that ignores the other witch.
#include "tools/sparring/solo_beam.h"
#include "tools/sparring/sparring.h"

#include <math.h>

static float get_brewed_price(const State *before, Move move, const State *after) {
    (void)move;
    return (float)(after->witch[0].score - before->witch[0].score);
}

// The best remaining order's price, times the share of it already held.
static float evaluate_order_progress(const State *state) {
    float best = 0;
    for (int slot = 0; slot < rules_count_shown(state->orders, ORDER_SLOTS); slot++) {
        const int8_t *recipe = rules_get_recipe(state, state->orders[slot]);
        int needed = 0, held = 0;
        for (int tier = 0; tier < TIERS; tier++) {
            needed -= recipe[tier];
            held += min(-recipe[tier], inventory_count(state->witch[0].inventory, tier));
        }
        best = fmaxf(best, (float)(rules_get_price(state, slot) * held) / (float)needed);
    }
    return best;
}

Move choose_sparring_move(const View *view) {
    const State *state = &view->state;
    if (state->turn < FIXED_DRAFT_TURNS && state->tome[0] != NO_CARD) return (Move){LEARN, state->tome[0], 1};
    // Without a discount, brewing now and later would tie, and it could put the brew off for ever.
    const SoloBeam beam = {.width = 50,
                           .depth = 5,
                           .discount = 0.999F,
                           .compute_gain = get_brewed_price,
                           .evaluate_leaf = evaluate_order_progress};
    return solo_beam_plan(&beam, state, &(MoveSequence){0}).moves[0];
}
