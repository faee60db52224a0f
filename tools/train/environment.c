#include "tools/train/environment.h"

#include "src/search/node.h"

#include <math.h>
#include <string.h>

// The percentage of games with each Exploration.
static const int EXPLORATION_PERCENTS[] = {63, 7, 10, 10, 6, 4};

static bool sample_percent(Environment *environment, int percent) {
    return random_next_below(&environment->random, 100) < percent;
}

void environment_reset(Environment *environment) {
    Random *random = &environment->random;
    State *state = &environment->state;
    *state = deal_start(&environment->decks, (int64_t)random_next(random), sample_percent(environment, 2) ? 2 : 3);
    if (sample_percent(environment, 12)) state->witch[0].score = (int16_t)random_next_below(random, 16);
    if (sample_percent(environment, 1)) state->turn = (uint8_t)(60 + random_next_below(random, 20));
    int exploration = 0;
    for (int roll = random_next_below(random, 100); (roll -= EXPLORATION_PERCENTS[exploration]) >= 0;) exploration++;
    environment->exploration = (Exploration)exploration;
    environment->exploring_seat = random_next_below(random, 2);
    environment->draft_turns = 3 + random_next_below(random, 10);
    environment->is_blind = sample_percent(environment, environment->blind_percent);
}

// The spare lanes hold the deck's next orders, so that most draws need no new tables. No input reads those lanes.
void environment_predict(const Environment *environment, NetworkEvaluator *evaluator, Prediction *prediction) {
    const State *state = &environment->state;
    const Deck *deck = &environment->decks.orders;
    for (int slot = 0; slot < ORDER_SLOTS && state->orders[slot] != NO_CARD; slot++) {
        if (memchr(evaluator->lane_orders, state->orders[slot], ORDER_LANES)) continue;
        memcpy(evaluator->lane_orders, state->orders, ORDER_SLOTS);
        memcpy(evaluator->lane_orders + ORDER_SLOTS, deck->cards + deck->drawn, ORDER_LANES - ORDER_SLOTS);
        evaluator->book_count = 0;
    }
    evaluator->evaluator.predict(&evaluator->evaluator, state, prediction);
}

void compute_log_policy(float *log_policy, const Prediction *prediction, int seat, float temperature) {
    const float *logits = prediction->logits[seat];
    int count = prediction->move_counts[seat];
    float top = logits[0], total = 0;
    for (int i = 1; i < count; i++) top = max_float(top, logits[i]);
    for (int i = 0; i < count; i++) total += expf(log_policy[i] = (logits[i] - top) / temperature);
    for (int i = 0; i < count; i++) log_policy[i] -= logf(total);
}

int sample_move(Random *random, const Prediction *prediction, int seat, float temperature) {
    float log_policy[MAX_MOVES] = {0}, remaining = random_next_float(random);
    compute_log_policy(log_policy, prediction, seat, temperature);
    int index = 0;
    while (index < prediction->move_counts[seat] - 1 && (remaining -= expf(log_policy[index])) >= 0) index++;
    return index;
}

// Returns the index of an exploratory move, or -1 to follow the policy.
static int choose_exploratory_move(Environment *environment, const Prediction *prediction, int seat) {
    Exploration exploration = seat == environment->exploring_seat ? environment->exploration : ON_POLICY;
    int count = prediction->move_counts[seat];
    if (exploration == RANDOM_MOVES && sample_percent(environment, 12))
        return random_next_below(&environment->random, count);
    if (exploration == HIGH_TEMPERATURE && sample_percent(environment, 25))
        return sample_move(&environment->random, prediction, seat, 5);
    if (exploration == IDLE_WITCH && sample_percent(environment, 85)) return count - 1;
    if (exploration != FIXED_DRAFT || environment->state.turn >= environment->draft_turns) return -1;
    int first = 0;
    while (first < count && prediction->moves[seat][first].verb != LEARN) first++;
    if (first == count) return -1;
    int index = first + (sample_percent(environment, 30) ? random_next_below(&environment->random, 4) : 0);
    return index < count - 1 ? index : first;
}

Transition environment_step(Environment *environment, const Prediction *prediction, float temperature) {
    State *state = &environment->state;
    const Deck *tome = &environment->decks.tome;
    Transition transition = {.kind = MOVE_STEP};
    if (rules_count_unknown_orders(state) || (rules_count_unknown_spells(state) && tome->drawn < tome->count))
        transition.kind = environment->is_blind && sample_percent(environment, 75) ? BLIND_STEP : DRAW_STEP;
    if (transition.kind == DRAW_STEP) {
        deal_refill(&environment->decks, state);
        return transition;
    }
    Move moves[2];
    for (int seat = 0; seat < 2; seat++) {
        int forced = choose_exploratory_move(environment, prediction, seat);
        transition.move_indices[seat] = sample_move(&environment->random, prediction, seat, temperature);
        // The bot always takes a sure win, so the margins that the network learns must end there too.
        moves[seat] = find_sure_win_for_seat(state, seat);
        if (forced >= 0 || moves[seat].verb != BREW)
            moves[seat] = prediction->moves[seat][forced >= 0 ? forced : transition.move_indices[seat]];
        if (forced >= 0) transition.kind = FORCED_STEP;
    }
    rules_play(state, moves[0], moves[1]);
    if (environment->exploration == RANDOM_INVENTORY && transition.kind == MOVE_STEP &&
        sample_percent(environment, 4)) {
        state->witch[environment->exploring_seat].inventory =
            ranked_inventory[random_next_below(&environment->random, INVENTORIES)];
        transition.kind = FORCED_STEP;
    }
    if (rules_is_over(state)) {
        transition.final_turn = state->turn;
        transition.final_margin = rules_get_margin(state);
        environment_reset(environment);
    }
    return transition;
}
