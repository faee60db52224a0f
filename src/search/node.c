#include "src/search/node.h"

#define NO_MOVE_VALUE (-100.0F)

enum { REGRESSION_ROUNDS = 4, MAX_PLAY_ROUNDS = 20 };

// In rupees, then quarter turns. Rich leftovers make a distance negative, and the end must be nearer than any state.
enum { DECIDED_RAMP = 10, MAX_DISTANCE = 200, FINAL_DISTANCE = -40 };

static void keep_best_moves(Node *node, const Prediction *prediction, int seat, const Settings *settings) {
    const float *logits = prediction->logits[seat];
    int count = prediction->move_counts[seat];
    Float32x8 priors = (Float32x8){0} + NO_MOVE_VALUE;
    float top_logit = logits[0];
    for (int i = 1; i < count; i++) top_logit = max_float(top_logit, logits[i]);
    for (int i = 0; i < count; i++) {
        int rank = 0;
        for (int j = 0; j < count; j++) rank += j < i ? logits[j] >= logits[i] : logits[j] > logits[i];
        if (rank >= NODE_MOVES) continue;
        node->moves[seat][rank] = prediction->moves[seat][i];
        priors[rank] = settings->prior * (logits[i] - top_logit);
        if (prediction->moves[seat][i].verb == WAIT) priors[rank] -= settings->wait;
    }
    node->move_counts[seat] = (uint8_t)min(count, NODE_MOVES);
    node->priors[seat] = priors;
    node->move_values[seat] = priors + (seat ? -node->value : node->value);
    node->policies[seat] = compute_softmax(priors, settings->softness, 3);
}

// Past the margin limit the game is decided, and the leader's progress replaces the win, which is then only noise.
static float compute_value(const Node *node, const int distances[2], const Settings *settings) {
    int leader = node->margin < 0;
    float sign = leader ? -1 : 1, win = sign * node->win, lead = sign * node->margin;
    float decided = min_float(max_float(lead - settings->margin_limit, 0) / DECIDED_RAMP, 1);
    float progress = 1 + settings->progress * (float)(MAX_DISTANCE - distances[leader]);
    return sign * (win + decided * (progress - win) + settings->rupee * lead);
}

void node_expand(Node *node, Evaluator *evaluator, const Settings *settings) {
    Prediction prediction;
    bool is_over = rules_is_over(&node->state);
    if (is_over) {
        prediction.distances[0] = prediction.distances[1] = FINAL_DISTANCE;
        prediction.margin = (float)rules_get_margin(&node->state);
        prediction.win = (float)clamp(rules_get_margin(&node->state), -1, 1);
    } else {
        evaluator->predict(evaluator, &node->state, &prediction);
    }
    node->win = node->own_win = prediction.win;
    node->margin = node->own_margin = prediction.margin;
    node->value = node->own_value = compute_value(node, prediction.distances, settings);
    node->linked = 0;
    node->pass = node->move_counts[0] = node->move_counts[1] = 0;
    for (int seat = 0; seat < 2 && !is_over; seat++) keep_best_moves(node, &prediction, seat, settings);
}

static bool is_sure_win(const State *state, Move brew) {
    Move replies[MAX_MOVES];
    for (int i = rules_list_moves(state, 1, replies) - 1; i >= 0; i--) {
        State next = *state;
        rules_play(&next, brew, replies[i]);
        if (!rules_is_over(&next) || rules_get_margin(&next) <= 0) return false;
    }
    return true;
}

Move find_sure_win(const State *state) {
    Move moves[MAX_MOVES], best = {0};
    int best_price = 0;
    rules_list_moves(state, 0, moves);
    for (const Move *move = moves; move->verb == BREW; move++) {
        int price = rules_get_price(state, rules_find_slot(state->orders, move->card));
        if (price > best_price && is_sure_win(state, *move)) best = *move, best_price = price;
    }
    return best;
}

Move node_choose_move(const Node *node) {
    Move brew = find_sure_win(&node->state);
    return brew.verb == BREW ? brew : node->moves[0][node_get_best_move(node, 0)];
}

// The priors estimate every cell. The children's values correct that by ridge regression on a common shift, a term for
// each move and one for each pair, so that what one child shows carries over to its row and column.
static inline void estimate_matrix(Float32x8 *matrix, Node *node, const Node *pool, const Settings *settings) {
    Float32x8 residuals[NODE_MOVES] = {0}, precisions[NODE_MOVES] = {0}, row_terms = {0}, column_terms = {0};
    int row_count = 0;
    for (uint64_t linked = node->linked; linked;) {
        int cell = pop_lowest(&linked), row = cell / NODE_MOVES, column = cell % NODE_MOVES;
        const Node *child = &pool[node->children[row][column]];
        residuals[row][column] = settings->discount * child->value - node->priors[0][row] + node->priors[1][column];
        precisions[row][column] = 1 / (settings->interaction + settings->noise);
        row_count = row + 1;
    }
    float shift = 0;
    for (int round = 0; round < REGRESSION_ROUNDS; round++) {
        Float32x8 total = {0}, weight = {0};
        for (int row = 0; row < row_count; row++) {
            total += precisions[row] * (residuals[row] - row_terms[row] - column_terms);
            weight += precisions[row];
        }
        shift = vector_sum(total) / vector_sum(weight);
        total = (Float32x8){0};
        for (int row = 0; row < row_count; row++) {
            Float32x8 errors = residuals[row] - shift;
            row_terms[row] = vector_sum(precisions[row] * (errors - column_terms)) / (1 + vector_sum(precisions[row]));
            total += precisions[row] * (errors - row_terms[row]);
        }
        column_terms = total / (1 + weight);
    }
    for (int row = 0; row < node->move_counts[0]; row++) {
        Float32x8 fitted = shift + row_terms[row] + column_terms;
        matrix[row] = fitted + settings->interaction * precisions[row] * (residuals[row] - fitted) +
                      node->priors[0][row] - node->priors[1];
    }
}

// Smooth fictitious play. Sets the policies and the move values, and returns the game's value.
static inline float solve_matrix_game(const Float32x8 *matrix, Node *node, float softness) {
    Float32x8 *policies = node->policies, *values = node->move_values;
    for (int round = 0;; round++) {
        values[1] = (Float32x8){0};
        for (int row = 0; row < node->move_counts[0]; row++) {
            values[0][row] = vector_sum(policies[1] * matrix[row]);
            values[1] -= policies[0][row] * matrix[row];
        }
        if (round == MAX_PLAY_ROUNDS || (round > 1 && vector_max(values[0]) + vector_max(values[1]) < 2 * softness))
            return vector_sum(policies[0] * values[0]);
        for (int seat = 0; seat < 2; seat++)
            policies[seat] += (compute_softmax(values[seat], softness, 3) - policies[seat]) * (2 / (float)(round + 2));
    }
}

void node_back_up(Node *node, const Node *pool, const Settings *settings) {
    Float32x8 matrix[NODE_MOVES];
    estimate_matrix(matrix, node, pool, settings);
    float solved = solve_matrix_game(matrix, node, settings->softness);

    // The node's own evaluation keeps a share, which averages out noise and covers the cards that the search lacks.
    float own = settings->own + settings->unknown_order * (float)rules_count_unknown_orders(&node->state);
    node->value = solved + own * (node->own_value - solved);

    float total = 0, win = 0, margin = 0;
    for (uint64_t linked = node->linked; linked;) {
        int cell = pop_lowest(&linked), row = cell / NODE_MOVES, column = cell % NODE_MOVES;
        const Node *child = &pool[node->children[row][column]];
        float probability = node->policies[0][row] * node->policies[1][column] + 1e-9F;
        total += probability;
        win += probability * child->win;
        margin += probability * child->margin;
    }
    node->win = win / total + own * (node->own_win - win / total);
    node->margin = margin / total + own * (node->own_margin - margin / total);
}
