#include "tools/analysis/analyzer.h"

#include "src/search/beam.h"
#include "tools/util/memory.h"
#include "tools/weights/load_evaluator.h"

// Against a win's 1. It is above the bot's own, and unlimited, so that moves still differ in a lopsided game.
static const float RUPEE_VALUE = 0.02F;

struct Analyzer {
    Search search;
};

Analyzer *analyzer_create(void) {
    Analyzer *analyzer = allocate_pages(sizeof *analyzer);
    search_init(&analyzer->search, create_evaluator(NULL));
    analyzer->search.settings.rupee = RUPEE_VALUE;
    analyzer->search.settings.margin_limit = INT16_MAX;
    return analyzer;
}

void analyzer_free(Analyzer *analyzer) {
    free(analyzer->search.evaluator);
    free_pages(analyzer, sizeof *analyzer);
}

void analyzer_find_candidates(Analyzer *analyzer, const State *state, int node_count, Candidates candidates[2]) {
    search_clear(&analyzer->search);
    const Node *root = search_run(&analyzer->search, state, (Budget){.nodes = node_count});
    for (int seat = 0; seat < 2; seat++) {
        Float32x8 policy = root->policies[seat];
        candidates[seat].count = min(root->move_counts[seat], MAX_CANDIDATES);
        for (int i = 0; i < candidates[seat].count; i++) {
            int index = vector_argmax(policy);
            candidates[seat].moves[i] = root->moves[seat][index];
            policy[index] = -1;
        }
    }
}

// Beyond the tree, the variation follows the network's policy.
static void extend_variation(Variation *variation, Search *search) {
    Node leaf;
    for (const Node *node = search->root; variation->length < VARIATION_TURNS && !variation->ends_game;) {
        int best[2] = {node_get_best_move(node, 0), node_get_best_move(node, 1)};
        Move *moves = variation->moves[variation->length++];
        for (int seat = 0; seat < 2; seat++) moves[seat] = node->moves[seat][best[seat]];
        State next = node->state;
        rules_play(&next, moves[0], moves[1]);
        variation->ends_game = rules_is_over(&next);
        node = search_get_child(search, node, best[0], best[1]);
        if (node || variation->length == VARIATION_TURNS) continue;
        leaf.state = next;
        node_expand(&leaf, search->evaluator, &search->settings);
        node = &leaf;
    }
}

PositionValue analyzer_search_moves(Analyzer *analyzer, const State *state, const Move moves[2], int node_count,
                                    Variation *variation) {
    State next = *state;
    rules_play(&next, moves[0], moves[1]);
    *variation = (Variation){{{moves[0], moves[1]}}, 1, rules_is_over(&next)};
    if (variation->ends_game) return get_final_value(rules_get_margin(&next));
    search_clear(&analyzer->search);
    const Node *root = search_run(&analyzer->search, &next, (Budget){.nodes = node_count});
    extend_variation(variation, &analyzer->search);
    return (PositionValue){root->margin, (root->win + 1) / 2};
}

float analyzer_evaluate_lead(Analyzer *analyzer, const State *state) {
    if (rules_is_over(state)) return (float)rules_get_margin(state);
    Evaluator *evaluator = analyzer->search.evaluator;
    Prediction prediction;
    evaluator->set_root(evaluator, state);
    evaluator->predict(evaluator, state, &prediction);
    return prediction.margin;
}
