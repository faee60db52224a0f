#include "tools/game/greedy.h"

Move choose_greedy_move(const State *state, const Move *moves, int count, int draft_turns) {
    if (state->turn < draft_turns && state->tome[0] != NO_CARD) return (Move){LEARN, state->tome[0], 1};
    int best = count - 1, best_gain = 0;
    for (int i = 0; i < count && (moves[i].verb == BREW || moves[i].verb == CAST); i++) {
        const int8_t *delta = SPELL_RECIPES[moves[i].card];
        int gain = moves[i].verb == BREW ? 100 + rules_get_price(state, rules_find_slot(state->orders, moves[i].card))
                                         : moves[i].times * (delta[0] + 2 * delta[1] + 3 * delta[2] + 4 * delta[3]);
        if (gain > best_gain) best = i, best_gain = gain;
    }
    return moves[best];
}
