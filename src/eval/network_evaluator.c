#include "src/eval/network_evaluator.h"

#include <string.h>

static void set_root(Evaluator *evaluator, const State *root) {
    NetworkEvaluator *self = (NetworkEvaluator *)evaluator;
    bool reusable = self->book_count <= MAX_BOOKS / 2;
    for (int slot = 0; slot < ORDER_SLOTS; slot++)
        reusable &= memchr(self->lane_orders, root->orders[slot], ORDER_LANES) != NULL;
    if (reusable) return;
    memcpy(self->lane_orders, root->orders, ORDER_SLOTS);
    self->book_count = 0;
}

static DistanceTable *get_table(NetworkEvaluator *self, uint64_t known) {
    for (int i = 0; i < self->book_count; i++)
        if (self->books[i] == known) return &self->tables[i];
    self->books[self->book_count] = known;
    distance_build(&self->tables[self->book_count], known, self->lane_orders);
    return &self->tables[self->book_count++];
}

// League 1 has no spells and ends within a few turns, so the scores and the prices guide the search well enough.
static void predict_without_spells(const State *state, Prediction *prediction) {
    prediction->margin = (float)rules_get_margin(state);
    prediction->win = prediction->margin / (__builtin_fabsf(prediction->margin) + 10);
    for (int seat = 0; seat < 2; seat++) {
        const Move *moves = prediction->moves[seat];
        prediction->distances[seat] = 0;
        prediction->move_counts[seat] = rules_list_moves(state, seat, prediction->moves[seat]);
        for (int i = 0; i < prediction->move_counts[seat]; i++)
            prediction->logits[seat][i] = moves[i].verb == BREW ? (float)ORDER_PRICES[moves[i].card] : 0;
    }
}

static void predict(Evaluator *evaluator, const State *state, Prediction *prediction) {
    NetworkEvaluator *self = (NetworkEvaluator *)evaluator;
    if (state->league == 1) {
        predict_without_spells(state, prediction);
        return;
    }
    if (self->book_count > MAX_BOOKS - 2) self->book_count = 0;
    DistanceTable *tables[] = {get_table(self, state->witch[0].known), get_table(self, state->witch[1].known)};
    Activations activations;
    inputs_compute(&self->inputs, state, tables, self->lane_orders);
    network_run(&self->network, &self->inputs, &activations, prediction);
}

Evaluator *network_evaluator_init(NetworkEvaluator *self, const Weights *weights) {
    self->evaluator = (Evaluator){set_root, predict};
    memset(self->lane_orders, NO_CARD, ORDER_LANES);
    network_load(&self->network, weights);
    return &self->evaluator;
}
