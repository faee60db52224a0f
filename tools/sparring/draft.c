#include "tools/sparring/draft.h"

#include "tools/sparring/spell_values.h"
#include "tools/util/random.h"

#include <math.h>

enum { DESCENTS = 4000 };

static const float EXPLORATION = 4, INGREDIENT_VALUE = 0.5F;

typedef struct {
    int visits, children[TOME_SLOTS][TOME_SLOTS], picks[2][TOME_SLOTS];
    float gains[2][TOME_SLOTS];
} DraftNode;

static DraftNode tree[DESCENTS * SEARCHED_DRAFT_TURNS + 1];
static int tree_size;
static Random tie_breaker;

static int add_node(void) {
    tree[tree_size] = (DraftNode){0};
    return tree_size++;
}

static int pick_slot(const DraftNode *node, const State *state, int seat) {
    int best = 0,
        slots = min(rules_count_shown(state->tome, TOME_SLOTS), inventory_count(state->witch[seat].inventory, 0) + 1);
    float best_bound = -INFINITY, exploration = EXPLORATION * sqrtf(logf((float)node->visits));
    for (int slot = 0; slot < slots; slot++) {
        float picks = (float)node->picks[seat][slot];
        float bound = picks > 0 ? node->gains[seat][slot] / picks + exploration / sqrtf(picks)
                                : 1000 + random_next_float(&tie_breaker);
        if (bound > best_bound) best = slot, best_bound = bound;
    }
    return best;
}

// Returns seat 0's lead in spell value over the rest of the draft.
static float descend(DraftNode *node, State state) {
    if (state.turn >= SEARCHED_DRAFT_TURNS || state.tome[0] == NO_CARD)
        return INGREDIENT_VALUE *
               (float)(inventory_count(state.witch[0].inventory, 0) - inventory_count(state.witch[1].inventory, 0));
    node->visits++;
    int slots[2] = {pick_slot(node, &state, 0), pick_slot(node, &state, 1)};
    uint8_t own_spell = state.tome[slots[0]], opponent_spell = state.tome[slots[1]];
    float lead =
        get_spell_value(state.witch[0].known, own_spell) - get_spell_value(state.witch[1].known, opponent_spell);
    rules_play(&state, (Move){LEARN, own_spell, 1}, (Move){LEARN, opponent_spell, 1});
    int *child = &node->children[slots[0]][slots[1]];
    if (!*child) *child = add_node();
    lead += descend(&tree[*child], state);
    for (int seat = 0; seat < 2; seat++) {
        node->picks[seat][slots[seat]]++;
        node->gains[seat][slots[seat]] += seat ? -lead : lead;
    }
    return lead;
}

Move choose_draft_move(const State *state) {
    tree_size = 0;
    DraftNode *root = &tree[add_node()];
    for (int i = 0; i < DESCENTS; i++) descend(root, *state);
    int best = 0;
    for (int slot = 1; slot < TOME_SLOTS; slot++)
        if (root->picks[0][slot] > root->picks[0][best]) best = slot;
    return (Move){LEARN, state->tome[best], 1};
}
