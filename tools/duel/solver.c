#include "tools/duel/solver.h"

#include "src/basics.h"
#include "tools/util/error.h"

#include <stdlib.h>

enum { TIMER_STATES = 27, PROGRESS_INTERVAL = 1 << 12, NO_NODE = 0, UNKNOWN = 0, INFINITE_HIT_POINTS = INT16_MAX };

typedef struct {
    Fight fight;
    int32_t spent, parent, next_in_queue;
    uint8_t spell;
} DuelNode;

typedef struct {
    int32_t hit_points, mana, spent;
} Resources;

// The states that share boss hit points and timers. `frontier` has the resources of its undominated expanded nodes.
typedef struct {
    Resources *frontier;
    int count, capacity, min_hit_points;
} StateClass;

typedef struct {
    const Duel *duel;
    Solution *solution;
    DuelNode *nodes;
    int node_count, node_capacity;
    int32_t *queue; // a bucket queue: one linked list of nodes for each bound
    int queue_size;
    StateClass *state_classes;
    int damage_costs[MAX_HIT_POINTS + 1];
} Solver;

// At the wizard's choice each timer has one of three values.
static StateClass *get_state_class(const Solver *solver, const Fight *fight) {
    int timers = fight->shield / 2 * 9 + fight->poison / 2 * 3 + (fight->recharge + 1) / 2;
    return &solver->state_classes[fight->boss_hit_points * TIMER_STATES + timers];
}

// Returns the minimum hit points that can win with unlimited mana. Memoized.
static int compute_min_hit_points(const Solver *solver, const Fight *fight) {
    enum { PROBE_HIT_POINTS = 2 * MAX_DAMAGE };
    StateClass *state_class = get_state_class(solver, fight);
    if (state_class->min_hit_points != UNKNOWN) return state_class->min_hit_points;
    int minimum = INFINITE_HIT_POINTS;
    for (DuelSpell spell = MISSILE; spell < DUEL_SPELL_COUNT; spell++) {
        Fight next = *fight;
        next.mana = MAX_MANA;
        next.hit_points = PROBE_HIT_POINTS;
        if (!fight_can_cast(&next, spell)) continue;
        int required_after =
            fight_play_round(&next, solver->duel, spell) == FIGHT_WON ? 1 : compute_min_hit_points(solver, &next);
        minimum = min(minimum, max(required_after + PROBE_HIT_POINTS - next.hit_points, 1));
    }
    return state_class->min_hit_points = minimum;
}

// Sets `costs[damage]` to its minimum mana cost, ignoring turn limits. Drain is never cheaper than Missile.
static void compute_damage_costs(int *costs, int max_damage) {
    int poison_damage = POISON_DAMAGE * DUEL_SPELL_SPECS[POISON].duration;
    for (int damage = 1; damage <= max_damage; damage++)
        costs[damage] = min(DUEL_SPELL_SPECS[MISSILE].cost + costs[max(damage - MISSILE_DAMAGE, 0)],
                            DUEL_SPELL_SPECS[POISON].cost + costs[max(damage - poison_damage, 0)]);
}

// An admissible heuristic: the cost of the remaining damage, plus that of the Recharges needed to afford it.
static int compute_cost_lower_bound(const Solver *solver, const Fight *fight) {
    const DuelSpellSpec *recharge = &DUEL_SPELL_SPECS[RECHARGE];
    int cost = solver->damage_costs[max(fight->boss_hit_points - POISON_DAMAGE * fight->poison, 0)];
    int shortfall = max(cost - fight->mana - RECHARGE_MANA * fight->recharge, 0),
        net_mana = RECHARGE_MANA * recharge->duration - recharge->cost;
    return cost + (shortfall + net_mana - 1) / net_mana * recharge->cost;
}

// Returns whether an expanded node of the same class had at least as many hit points and mana, at no higher cost.
static bool is_dominated(const StateClass *state_class, const DuelNode *node) {
    for (int i = state_class->count - 1; i >= 0; i--) {
        const Resources *resources = &state_class->frontier[i];
        if (resources->hit_points >= node->fight.hit_points && resources->mana >= node->fight.mana &&
            resources->spent <= node->spent)
            return true;
    }
    return false;
}

// Drops entries with no more hit points and mana than `node`. They could still prune, but scanning them costs more.
static void add_to_frontier(StateClass *state_class, const DuelNode *node) {
    int kept_count = 0;
    for (int i = 0; i < state_class->count; i++) {
        Resources resources = state_class->frontier[i];
        if (resources.hit_points > node->fight.hit_points || resources.mana > node->fight.mana)
            state_class->frontier[kept_count++] = resources;
    }
    state_class->count = kept_count;
    if (state_class->count == state_class->capacity) {
        state_class->capacity = 2 * state_class->capacity + 4;
        state_class->frontier = reallocate(state_class->frontier, (size_t)state_class->capacity * sizeof(Resources));
    }
    state_class->frontier[state_class->count++] = (Resources){node->fight.hit_points, node->fight.mana, node->spent};
}

static void trace_spells(const Solver *solver, const DuelNode *last) {
    int round_count = 0;
    for (const DuelNode *node = last; node->parent != NO_NODE; node = &solver->nodes[node->parent]) round_count++;
    solver->solution->round_count = round_count;
    for (const DuelNode *node = last; round_count; node = &solver->nodes[node->parent])
        solver->solution->spells[--round_count] = node->spell;
}

// A node's bound is at least its parent's, so the queue is monotone.
static void enqueue_or_prune(Solver *solver, DuelNode node, FightOutcome outcome, int parent_bound) {
    Solution *solution = solver->solution;
    solution->loss_count += outcome == FIGHT_LOST;
    solution->win_count += outcome == FIGHT_WON;
    if (outcome == FIGHT_WON && node.spent < solution->mana) {
        solution->mana = node.spent;
        trace_spells(solver, &node);
    }
    if (outcome != FIGHT_ONGOING) return;
    int bound = max(node.spent + compute_cost_lower_bound(solver, &node.fight), parent_bound);
    if (bound >= solution->mana || node.fight.hit_points < compute_min_hit_points(solver, &node.fight) ||
        is_dominated(get_state_class(solver, &node.fight), &node)) {
        solution->pruned_count++;
        return;
    }
    if (++solver->node_count >= solver->node_capacity) {
        solver->node_capacity = 2 * solver->node_capacity + 256;
        solver->nodes = reallocate(solver->nodes, (size_t)solver->node_capacity * sizeof node);
    }
    if (bound >= solver->queue_size) {
        solver->queue = reallocate(solver->queue, (2 * (size_t)bound + 1) * sizeof *solver->queue);
        while (solver->queue_size <= 2 * bound) solver->queue[solver->queue_size++] = NO_NODE;
    }
    node.next_in_queue = solver->queue[bound];
    solver->queue[bound] = solver->node_count;
    solver->nodes[solver->node_count] = node;
}

static void expand_node(Solver *solver, int index, int bound) {
    const DuelNode parent = solver->nodes[index];
    StateClass *state_class = get_state_class(solver, &parent.fight);
    if (bound >= solver->solution->mana || is_dominated(state_class, &parent)) {
        solver->solution->pruned_count++;
        return;
    }
    add_to_frontier(state_class, &parent);
    for (DuelSpell spell = MISSILE; spell < DUEL_SPELL_COUNT; spell++) {
        if (!fight_can_cast(&parent.fight, spell)) continue;
        DuelNode child = {parent.fight, parent.spent + DUEL_SPELL_SPECS[spell].cost, index, NO_NODE, (uint8_t)spell};
        FightOutcome outcome = fight_play_round(&child.fight, solver->duel, spell);
        enqueue_or_prune(solver, child, outcome, bound);
    }
}

void solver_run(Solution *solution, const Duel *duel, SolverCallback *on_progress, void *context) {
    size_t class_count = ((size_t)duel->boss_hit_points + 1) * TIMER_STATES;
    Solver solver = {.duel = duel, .solution = solution, .state_classes = allocate(class_count * sizeof(StateClass))};
    solver.nodes = allocate(sizeof(DuelNode)); // index 0 is NO_NODE
    compute_damage_costs(solver.damage_costs, duel->boss_hit_points);
    *solution = (Solution){.mana = NO_WIN};
    DuelNode root = {0};
    FightOutcome outcome = fight_start(&root.fight, duel);
    enqueue_or_prune(&solver, root, outcome, 0);
    for (int bound = 0, step_count = 0; bound < solver.queue_size; bound++)
        while (solver.queue[bound] != NO_NODE) {
            int index = solver.queue[bound];
            solver.queue[bound] = solver.nodes[index].next_in_queue;
            expand_node(&solver, index, bound);
            if (!on_progress || ++step_count % PROGRESS_INTERVAL) continue;
            if (solution->mana == NO_WIN) trace_spells(&solver, &solver.nodes[index]);
            on_progress(solution, min(bound, solution->mana), context);
        }
    if (solution->mana == NO_WIN) solution->round_count = 0;
    for (size_t i = 0; i < class_count; i++) free(solver.state_classes[i].frontier);
    free(solver.state_classes);
    free(solver.nodes);
    free(solver.queue);
}
