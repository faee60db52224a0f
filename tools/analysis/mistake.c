#include "tools/analysis/mistake.h"

enum { DRAFT_PHASE_TURNS = 10, MAX_ENDING_TURNS = 4 };

const Label PHASE_LABELS[PHASE_COUNT] = {
    {"draft", "the draft", "the first 10 turns in league 3"},
    {"middle", "the middle game", "the turns between"},
    {"last_potion", "the last potion", "once either witch needs only one more"},
};

const Label ALL_MOVES_LABEL = {"moves", "in all", "a mistake is a move that costs 1 rupee or more"};
const Label IN_DRAFT_LABEL = {"draft", "in the draft", "the first 10 turns"};
const Label AFTER_DRAFT_LABEL = {"later", "after the draft", "from turn 11"};

const Label MISTAKE_LABELS[MISTAKE_KIND_COUNT] = {
    {"small", "small costs", "each under 1 rupee, or traded for win probability"},
    {"repeated_skip", "repeated skips", "skipped the same spell again; a fix gains this only once"},
    {"wrong_spell", "the wrong spell", "learned one spell when another was better"},
    {"learning_too_long", "learning too long", "learned when a cast, rest or brew was better"},
    {"learning_too_briefly", "learning too briefly", "skipped a spell worth learning"},
    {"early_rest", "an early rest", "rested when a cast or brew was better"},
    {"late_rest", "a late rest", "cast when a rest was better"},
    {"too_few_repeats", "too few repeats", "the right spell, cast too few times"},
    {"too_many_repeats", "too many repeats", "the right spell, cast too many times"},
    {"wrong_cast", "the wrong cast", "a worse path to the same order"},
    {"wrong_order", "the wrong order", "brewed, or cast toward, a worse order"},
    {"mistimed_brew", "a mistimed brew", "the right order, too soon or too late"},
    {"race_lost", "a race lost", "let the opponent brew the order first"},
    {"ending", "the ending", "misplayed the last 4 turns"},
    {"wasted_turn", "a wasted turn", "waited, or sent an impossible move"},
    {"deadlock", "a deadlock", "stuck on a full inventory for 8 turns or more"},
    {"disqualified", "a disqualification", "a timeout, a crash or a malformed command"},
};

Phase get_phase(const State *state) {
    if (min(state->witch[0].potions_left, state->witch[1].potions_left) <= 1) return PHASE_LAST_POTION;
    return state->league == 3 && state->turn < DRAFT_PHASE_TURNS ? PHASE_DRAFT : PHASE_MIDDLE;
}

static int get_first_order(const Variation *variation, int seat) {
    for (int turn = 0; turn < variation->length; turn++)
        if (variation->moves[turn][seat].verb == BREW) return variation->moves[turn][seat].card;
    return NO_CARD;
}

static bool brews_order(const Variation *variation, int seat, int order) {
    for (int turn = 0; turn < variation->length; turn++)
        if (rules_is_same_move(variation->moves[turn][seat], (Move){BREW, (uint8_t)order, 1})) return true;
    return false;
}

static bool ends_soon(const Variation *variation) {
    return variation->ends_game && variation->length <= MAX_ENDING_TURNS;
}

// A difference in the move itself takes precedence over one that shows only later in the variation.
MistakeKind classify_mistake(const Variation *best, const Variation *played, int seat) {
    Move best_move = best->moves[0][seat], move = played->moves[0][seat];
    int best_order = get_first_order(best, seat), order = get_first_order(played, seat);
    if (move.verb == WAIT) return MISTAKE_WASTED_TURN;
    if (ends_soon(best) || ends_soon(played)) return MISTAKE_ENDING;
    if (move.verb == LEARN) return best_move.verb == LEARN ? MISTAKE_WRONG_SPELL : MISTAKE_LEARNING_TOO_LONG;
    if (best_move.verb == LEARN) return MISTAKE_LEARNING_TOO_BRIEFLY;
    if (move.verb == CAST && best_move.verb == CAST && move.card == best_move.card)
        return move.times < best_move.times ? MISTAKE_TOO_FEW_REPEATS : MISTAKE_TOO_MANY_REPEATS;
    if (move.verb == REST) return MISTAKE_EARLY_REST;
    if (brews_order(played, !seat, best_order) && !brews_order(played, seat, best_order)) return MISTAKE_RACE_LOST;
    if (move.verb == BREW || best_move.verb == BREW)
        return order == best_order ? MISTAKE_MISTIMED_BREW : MISTAKE_WRONG_ORDER;
    if (best_move.verb == REST) return MISTAKE_LATE_REST;
    return order != best_order && order != NO_CARD && best_order != NO_CARD ? MISTAKE_WRONG_ORDER : MISTAKE_WRONG_CAST;
}
