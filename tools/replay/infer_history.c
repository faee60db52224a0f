#include "tools/replay/infer_history.h"

enum { MAX_PRICE_SUM = 128, AMBIGUOUS = -1 };

// [count][sum] is true if `count` distinct orders can have prices that add up to `sum`.
typedef bool PriceSums[MAX_POTIONS][MAX_PRICE_SUM];

static int get_potion_goal(const State *state) {
    return rules_get_initial_state(state->league).witch[0].potions_left;
}

bool history_is_initial_state(const State *state) {
    State start = rules_get_initial_state(state->league);
    bool is_initial = true;
    for (int seat = 0; seat < 2; seat++) {
        const Witch *witch = &state->witch[seat], *initial = &start.witch[seat];
        is_initial &= witch->known == initial->known && witch->ready == initial->ready &&
                      witch->inventory == initial->inventory && !witch->score;
    }
    return is_initial;
}

void history_format_note(StringBuffer *output, const Timeline *timeline) {
    if (!timeline->turn_offset && !history_is_initial_state(&timeline->views[0].state))
        buffer_append_string(output,
                             "the log starts after the game did, so its turns are counted from its own first\n");
}

// A lower bound: each learned spell and each exhausted spell took a turn.
static int count_spell_turns(const Witch *witch) {
    return __builtin_popcountll(witch->known & ~BASIC_SPELLS) + __builtin_popcountll(witch->known & ~witch->ready);
}

bool history_set_first_turn(Timeline *timeline, int first_number) {
    const Witch *witches = timeline->views[0].state.witch;
    for (int seat = 0; seat < 2; seat++)
        if (first_number <= count_spell_turns(&witches[seat]) + (witches[seat].score > 0)) return false;
    if (first_number - 1 + timeline->turn_count > MAX_TURNS) return false;
    timeline->turn_offset = first_number - 1;
    for (int turn = 0; turn <= timeline->turn_count; turn++)
        timeline->views[turn].state.turn = (uint8_t)(first_number - 1 + min(turn, timeline->turn_count - 1));
    return true;
}

static uint64_t get_visible_orders(const State *state) {
    uint64_t visible = 0;
    for (int slot = 0; slot < rules_count_shown(state->orders, ORDER_SLOTS); slot++)
        visible |= BIT(state->orders[slot]);
    return visible;
}

static void compute_price_sums(PriceSums sums, uint64_t orders) {
    sums[0][0] = true;
    while (orders) {
        int price = ORDER_PRICES[pop_lowest(&orders)];
        for (int potions = MAX_POTIONS - 1; potions > 0; potions--)
            for (int sum = price; sum < MAX_PRICE_SUM; sum++) sums[potions][sum] |= sums[potions - 1][sum - price];
    }
}

static bool can_earn(PriceSums sums, int score, int potions, int threes, int ones) {
    int prices = score - 3 * threes - ones;
    return threes + ones <= potions && prices >= 0 && prices < MAX_PRICE_SUM && sums[potions][prices];
}

// Each used bonus was paid to one witch, except that the last +3 or +1 is paid twice if both brew that order.
static bool matches_scores(PriceSums sums, const State *state, const int potions[2]) {
    int initial_uses = state->league == 3 ? BONUS_USES : 0;
    int threes = initial_uses - state->threes_left, ones = initial_uses - state->ones_left;
    for (int all_threes = threes; all_threes <= threes + (threes == BONUS_USES); all_threes++)
        for (int all_ones = ones; all_ones <= ones + (ones == BONUS_USES); all_ones++)
            for (int split = 0; split < (all_threes + 1) * (all_ones + 1); split++) {
                int own_threes = split / (all_ones + 1), own_ones = split % (all_ones + 1);
                if (can_earn(sums, state->witch[0].score, potions[0], own_threes, own_ones) &&
                    can_earn(sums, state->witch[1].score, potions[1], all_threes - own_threes, all_ones - own_ones))
                    return true;
            }
    return false;
}

// Returns the potions that `seat` brewed between a turn and the next logged one, or AMBIGUOUS. Across a gap, the
// count must fit the prices of the orders that disappeared.
static int count_potions_after(const Timeline *timeline, int turn, int seat) {
    const State *state = &timeline->views[turn].state, *next = &timeline->views[turn + 1].state;
    int score_gain = next->witch[seat].score - state->witch[seat].score, found = AMBIGUOUS;
    if (score_gain <= 0 || !timeline->has_gap_after[turn]) return score_gain > 0;
    PriceSums sums = {0};
    compute_price_sums(sums, get_visible_orders(state) & ~get_visible_orders(next));
    int threes = state->threes_left - next->threes_left, ones = state->ones_left - next->ones_left;
    for (int potions = 1; potions < MAX_POTIONS; potions++) {
        bool fits = false;
        for (int own_threes = 0; own_threes <= threes; own_threes++)
            for (int own_ones = 0; own_ones <= ones; own_ones++)
                fits |= can_earn(sums, score_gain, potions, own_threes, own_ones);
        if (fits && found != AMBIGUOUS) return AMBIGUOUS;
        if (fits) found = potions;
    }
    return found;
}

// `before` has the counts before the log. Returns false if the game would have ended within the log.
static bool set_potions_left(Timeline *timeline, int brewed[][2], const int before[2]) {
    bool is_unfinished = true;
    for (int turn = 0; turn <= timeline->turn_count; turn++)
        for (int seat = 0; seat < 2; seat++) {
            State *state = &timeline->views[turn].state;
            int left = get_potion_goal(state) - before[seat] - brewed[turn][seat];
            state->witch[seat].potions_left = (uint8_t)max(left, 1);
            is_unfinished &= left > 0;
        }
    return is_unfinished;
}

static bool count_logged_potions(Timeline *timeline, int brewed[][2]) {
    for (int turn = 0; turn < timeline->turn_count; turn++)
        for (int seat = 0; seat < 2; seat++) {
            int potions = count_potions_after(timeline, turn, seat);
            brewed[turn + 1][seat] = brewed[turn][seat] + potions;
            if (potions != AMBIGUOUS) continue;
            buffer_appendf(&timeline->potion_count_error,
                           "the number of potions brewed in the turns missing after turn %d is ambiguous; "
                           "split the log there",
                           timeline_get_turn_number(timeline, turn));
            return false;
        }
    return true;
}

static void format_count_range(StringBuffer *output, uint64_t counts) {
    int lowest = __builtin_ctzll(counts), highest = 63 - __builtin_clzll(counts);
    buffer_appendf(output, lowest == highest ? "%d" : lowest + 1 == highest ? "%d or %d" : "%d to %d", lowest, highest);
}

static void format_potion_error(StringBuffer *error, const uint64_t possible[2], const int example[2],
                                const int known_counts[2]) {
    if (!possible[0]) {
        buffer_append_string(error, "no potion counts fit the log's scores and bonuses");
        return;
    }
    if (known_counts)
        buffer_appendf(error, "--potions %d,%d does not fit this log's scores, bonuses and orders", known_counts[0],
                       known_counts[1]);
    else
        buffer_append_string(error, "the log starts in mid-game, and the potion counts at its start are ambiguous");
    buffer_append_string(error, " (yours can be ");
    format_count_range(error, possible[0]);
    buffer_append_string(error, ", your opponent's ");
    format_count_range(error, possible[1]);
    buffer_append_string(error, ")");
    if (!known_counts) buffer_appendf(error, "; give both counts, as in --potions %d,%d", example[0], example[1]);
}

bool history_infer_potions(Timeline *timeline, const int known_counts[2]) {
    int brewed[MAX_TURNS + 1][2] = {0}, match_count = 0, chosen[2] = {0};
    buffer_clear(&timeline->potion_count_error);
    if (!count_logged_potions(timeline, brewed)) return false;

    const State *first = &timeline->views[0].state;
    uint64_t unseen = BIT(ORDERS) - 1, possible[2] = {0};
    for (int turn = 0; turn < timeline->turn_count; turn++) unseen &= ~get_visible_orders(&timeline->views[turn].state);
    PriceSums sums = {0};
    compute_price_sums(sums, unseen);
    for (int goal = get_potion_goal(first), pair = 0; pair < goal * goal; pair++) {
        int before[2] = {pair / goal, pair % goal};
        if (!matches_scores(sums, first, before) || !set_potions_left(timeline, brewed, before)) continue;
        for (int seat = 0; seat < 2; seat++) possible[seat] |= BIT(before[seat]);
        if (known_counts && (known_counts[0] != before[0] || known_counts[1] != before[1])) continue;
        if (!match_count++) chosen[0] = before[0], chosen[1] = before[1];
    }
    set_potions_left(timeline, brewed, chosen);
    if (match_count != 1) format_potion_error(&timeline->potion_count_error, possible, chosen, known_counts);
    if (!possible[0] && !timeline->mismatch.length) buffer_set(&timeline->mismatch, timeline->potion_count_error.data);
    return match_count == 1;
}
