#include "tools/analysis/luck.h"

// `slot` points into `state`, which is restored. `deck` holds the other cards that could have been drawn there.
static float compute_card_luck(Analyzer *analyzer, State *state, uint8_t *slot, uint64_t deck) {
    uint8_t drawn_card = *slot;
    float lead = analyzer_evaluate_lead(analyzer, state), gain = 0, card_count = (float)__builtin_popcountll(deck) + 1;
    while (deck) {
        *slot = (uint8_t)pop_lowest(&deck);
        gain += lead - analyzer_evaluate_lead(analyzer, state);
    }
    *slot = drawn_card;
    return gain / card_count;
}

float compute_draw_luck(Analyzer *analyzer, const State *undrawn, const State *drawn) {
    State state = *drawn;
    uint64_t spells = (BIT(TOME_SPELLS) - 1) & ~state.witch[0].known & ~state.witch[1].known;
    uint64_t orders = (BIT(ORDERS) - 1) & ~state.orders_gone;
    for (int slot = 0; slot < TOME_SLOTS; slot++) spells &= ~BIT(state.tome[slot]);
    for (int slot = 0; slot < ORDER_SLOTS; slot++) orders &= ~BIT(state.orders[slot]);
    float luck = 0;
    for (int slot = 0; slot < TOME_SLOTS; slot++)
        if (undrawn->tome[slot] != state.tome[slot])
            luck += compute_card_luck(analyzer, &state, &state.tome[slot], spells);
    for (int slot = 0; slot < ORDER_SLOTS; slot++)
        if (undrawn->orders[slot] != state.orders[slot])
            luck += compute_card_luck(analyzer, &state, &state.orders[slot], orders);
    return luck;
}
