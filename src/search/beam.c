#include "src/search/beam.h"

#include "src/checks.h"
#include "src/clock.h"

#include <string.h>

enum { CLOCK_INTERVAL = 8, MAX_IDLE_PASSES = 12, INITIAL_WIDTH = 4 };

// The share of the time that is reserved for the last backup, and a width at which every line has been followed.
static const float BACKUP_SHARE = 0.03F, MAX_WIDTH = 1e9F;

// Slots from older epochs count as empty, so the table is all but never cleared.
void search_clear(Search *search) {
    search->node_count = 0;
    if (++search->epoch <= UINT32_MAX / MAX_NODES) return;
    memset(search->dedup, 0, sizeof search->dedup);
    search->epoch = 1;
}

void search_init(Search *search, Evaluator *evaluator) {
    search->evaluator = evaluator;
    search->settings = DEFAULT_SETTINGS;
    search_clear(search);
}

// The dedup table's slot for a state: the one that holds it, or the empty one where it belongs.
static uint32_t *find_dedup_slot(Search *search, uint64_t key) {
    for (uint64_t index = key >> 32;; index++) {
        uint32_t *slot = &search->dedup[index % DEDUP_SLOTS];
        if (*slot / MAX_NODES != search->epoch || search->nodes[*slot % MAX_NODES].key == key) return slot;
    }
}

static uint16_t find_or_add_node(Search *search, const State *state) {
    uint64_t key = rules_hash(state);
    uint32_t *slot = find_dedup_slot(search, key);
    if (*slot / MAX_NODES != search->epoch) {
        ASSERT(search->node_count < MAX_NODES && rules_is_valid(state));
        *slot = search->epoch * MAX_NODES + (uint32_t)search->node_count;
        Node *node = &search->nodes[search->node_count++];
        node->state = *state;
        node->key = key;
        node_expand(node, search->evaluator, &search->settings);
        search->new_node_count++;
    }
    return (uint16_t)(*slot % MAX_NODES);
}

typedef struct {
    Budget budget;
    int queue_length, step_count;
    bool is_stopped;
} Pass;

static bool is_past_deadline(Pass *pass, double deadline_ms) {
    return deadline_ms > 0 && pass->step_count++ % CLOCK_INTERVAL == 0 && get_time_ms() >= deadline_ms;
}

static Float32x8 compute_move_weights(const Node *node, int seat, const Settings *settings) {
    return 0.85F * compute_softmax(node->move_values[seat], settings->explore, 2) + 0.15F * node->policies[seat];
}

// Each pair of moves that weighs at least 1 enters the next layer. Equal states merge and add their weights.
static void enqueue_children(Search *search, Node *node, Pass *pass) {
    Float32x8 rows = compute_move_weights(node, 0, &search->settings) * (node->weight * search->settings.depth_gain);
    Float32x8 columns = compute_move_weights(node, 1, &search->settings);
    for (int row = 0; row < node->move_counts[0]; row++)
        for (int column = 0; column < node->move_counts[1] && rows[row] >= 1; column++) {
            float weight = rows[row] * columns[column];
            if (weight < 1) continue;
            if (!search_get_child(search, node, row, column)) {
                pass->is_stopped = search->new_node_count >= pass->budget.nodes || search->node_count == MAX_NODES ||
                                   is_past_deadline(pass, pass->budget.deadline_ms);
                if (pass->is_stopped) return;
                State next = node->state;
                rules_play(&next, node->moves[0][row], node->moves[1][column]);
                node->children[row][column] = find_or_add_node(search, &next);
                node->linked |= BIT(row * NODE_MOVES + column);
            }
            Node *child = &search->nodes[node->children[row][column]];
            if (child->pass != search->pass) {
                child->pass = search->pass;
                child->weight = 0;
                if (child->move_counts[0]) search->queue[pass->queue_length++] = node->children[row][column];
            }
            child->weight += weight;
        }
}

// The root weighs `width`, and the layers below share that out. Returns false once the budget is spent.
static bool run_pass(Search *search, uint16_t root, float width, Budget budget, double backup_deadline_ms) {
    Pass pass = {.budget = budget, .queue_length = 1};
    search->pass++;
    search->queue[0] = root;
    search->nodes[root].weight = width;
    int index = 0;
    for (; index < pass.queue_length && !pass.is_stopped; index++) {
        Node *node = &search->nodes[search->queue[index]];
        int depth = node->state.turn - search->root->state.turn + 1;
        search->depth = max(search->depth, depth);
        pass.is_stopped = is_past_deadline(&pass, budget.deadline_ms);
        if (depth < MAX_DEPTH && !pass.is_stopped) enqueue_children(search, node, &pass);
    }
    // Deepest layer first. A pass that times out here leaves the root as the last one left it.
    while (index--) {
        Node *node = &search->nodes[search->queue[index]];
        if (is_past_deadline(&pass, backup_deadline_ms)) return false;
        if (node->linked) node_back_up(node, search->nodes, &search->settings);
    }
    return !pass.is_stopped;
}

const Node *search_run(Search *search, const State *state, Budget budget) {
    // Last turn's nodes still hold if no card was drawn since, and then they include this state.
    bool is_known = *find_dedup_slot(search, rules_hash(state)) / MAX_NODES == search->epoch;
    if (!is_known || search->node_count > MAX_NODES / 2) search_clear(search);
    search->evaluator->set_root(search->evaluator, state);
    search->depth = search->new_node_count = 0;
    uint16_t root = find_or_add_node(search, state);
    search->root = &search->nodes[root];

    double backup_deadline_ms = budget.deadline_ms;
    if (budget.deadline_ms > 0) budget.deadline_ms -= (budget.deadline_ms - get_time_ms()) * BACKUP_SHARE;

    // Passes that find nothing new widen faster, and enough of them mean that there is nothing left to find.
    float width = INITIAL_WIDTH;
    for (int idle_count = 0; idle_count < MAX_IDLE_PASSES && width < MAX_WIDTH;) {
        int count_before = search->new_node_count;
        if (!run_pass(search, root, width, budget, backup_deadline_ms)) break;
        idle_count = search->new_node_count == count_before ? idle_count + 1 : 0;
        width *= idle_count ? 2 : search->settings.widening;
    }
    return search->root;
}
