#include "tools/train/search_targets.h"

// A move that the node did not keep stays as far behind as it was, and behind all that it did keep.
static void replace_logits(Prediction *prediction, const Node *root, int seat, float prior) {
    Float32x8 searched = (root->move_values[seat] - vector_max(root->move_values[seat])) / prior;
    float *logits = prediction->logits[seat], top_logit = logits[0], least_searched = 0;
    for (int i = 0; i < prediction->move_counts[seat]; i++) top_logit = max_float(top_logit, logits[i]);
    for (int j = 0; j < root->move_counts[seat]; j++) least_searched = min_float(least_searched, searched[j]);
    for (int i = 0; i < prediction->move_counts[seat]; i++) {
        logits[i] = min_float(logits[i] - top_logit, least_searched);
        for (int j = 0; j < root->move_counts[seat]; j++)
            if (rules_is_same_move(root->moves[seat][j], prediction->moves[seat][i])) logits[i] = searched[j];
    }
}

void improve_prediction(Prediction *prediction, Search *search, const State *state, int nodes) {
    // The targets stay on the scale of the reward, which has no term for progress.
    search->settings.margin_limit = INT16_MAX;
    const Node *root = search_run(search, state, (Budget){.nodes = nodes});
    prediction->win = root->win;
    prediction->margin = root->margin;
    for (int seat = 0; seat < 2; seat++) replace_logits(prediction, root, seat, search->settings.prior);
}
