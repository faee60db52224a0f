// A beam search over both witches' moves: passes of growing width, each ranked by what the last one backed up.
#pragma once

#include "src/search/node.h"

#include <stddef.h>

enum { MAX_NODES = 1 << 16, DEDUP_SLOTS = 4 * MAX_NODES, MAX_DEPTH = 30 };

// The search ends at whichever comes first. Without a deadline (0) it is fully reproducible.
typedef struct {
    int nodes;
    double deadline_ms;
} Budget;

typedef struct {
    Evaluator *evaluator;
    Settings settings;
    const Node *root;
    int depth, new_node_count; // of the last search
    int node_count, pass;
    uint16_t queue[MAX_NODES]; // the nodes of the current pass, layer after layer
    uint32_t epoch, dedup[DEDUP_SLOTS]; // an epoch, then a node's index
    Node nodes[MAX_NODES];
} Search;

// Starts a zeroed or used search with the default settings and no nodes. It borrows `evaluator`.
void search_init(Search *search, Evaluator *evaluator);

// Drops every node, in constant time.
void search_clear(Search *search);

// Searches a state that is not over. Returns its node, which lasts until the next call.
const Node *search_run(Search *search, const State *state, Budget budget);

// The node after a pair of moves, or NULL if the search never went there.
static inline const Node *search_get_child(const Search *search, const Node *node, int row, int column) {
    return node->linked & BIT(row * NODE_MOVES + column) ? &search->nodes[node->children[row][column]] : NULL;
}
