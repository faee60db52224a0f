// Looks no further than the turn at hand.
#include "tools/sparring/sparring.h"

#include "tools/game/greedy.h"

Move choose_sparring_move(const View *view) {
    const State *state = &view->state;
    Move moves[MAX_MOVES];
    return choose_greedy_move(state, moves, rules_list_moves(state, 0, moves), FIXED_DRAFT_TURNS);
}
