// A reconstruction of the methods that the contest's top two published: pb4's searched draft, then Agade's beam
// against the other witch's predicted plan. It is bounded by size and not by time, so machine load cannot weaken it.
#include "tools/sparring/draft.h"
#include "tools/sparring/solo_beam.h"
#include "tools/sparring/sparring.h"
#include "tools/sparring/spell_values.h"

enum { WIDTH = 350, OPPONENT_WIDTH = 150, DEPTH = 15, FULL_BOOK = 11 };

// Rupees for a point of ingredient worth: a little is credited when it is made, which favours making it early.
static const float WORTH_WHEN_MADE = 0.075F, WORTH_AT_END = 0.675F;

static float get_learning_gain(uint64_t known, int spell) {
    float quality = 1 + 0.3F * (get_spell_value(known, spell) - MEAN_SPELL_VALUE);
    return quality * (repeatable_spells & BIT(spell) ? 1.25F : 1) * (count_bits(known) < FULL_BOOK ? 0.8F : 0.2F);
}

static float compute_gain(const State *before, Move move, const State *after) {
    const Witch *previous = &before->witch[0], *current = &after->witch[0];
    float made =
        WORTH_WHEN_MADE * (float)(inventory_get_worth(current->inventory) - inventory_get_worth(previous->inventory));
    return (float)(current->score - previous->score) + made +
           (move.verb == LEARN ? get_learning_gain(previous->known, move.card) : 0);
}

static float evaluate_leaf(const State *state) {
    return WORTH_AT_END * (float)inventory_get_worth(state->witch[0].inventory);
}

Move choose_sparring_move(const View *view) {
    const State *state = &view->state;
    if (state->turn < SEARCHED_DRAFT_TURNS && state->tome[0] != NO_CARD) return choose_draft_move(state);
    SoloBeam beam = {.width = OPPONENT_WIDTH,
                     .depth = DEPTH,
                     .discount = 0.98F,
                     .learns = true,
                     .compute_gain = compute_gain,
                     .evaluate_leaf = evaluate_leaf};
    State swapped = rules_swap_seats(*state);
    MoveSequence opponent_plan = solo_beam_plan(&beam, &swapped, &(MoveSequence){0});
    beam.width = WIDTH;
    return solo_beam_plan(&beam, state, &opponent_plan).moves[0];
}
