#include "tools/sparring/solo_beam.h"

#include <math.h>
#include <string.h>

enum { MAX_CANDIDATES = MAX_SOLO_WIDTH * MAX_MOVES, DEDUP_SLOTS = 2 * MAX_CANDIDATES };

static const float WIN = 20000;

typedef struct {
    State state;
    float gained, rank;
    MoveSequence plan;
} BeamEntry;

typedef struct {
    uint64_t key;
    float gained, rank;
    uint16_t parent;
    Move move;
} Candidate;

typedef struct {
    BeamEntry lines[MAX_SOLO_WIDTH];
    int count;
} BeamLayer;

static Candidate candidates[MAX_CANDIDATES];
static int candidate_count;
static struct { uint32_t layer, index; } dedup[DEDUP_SLOTS];
static uint32_t layer_number;

// Seat 1's plan assumed that seat 0 waits, so a card that seat 0 took can make it illegal.
static Move get_legal_reply(const State *state, const MoveSequence *opponent_plan, int depth) {
    if (depth < opponent_plan->length && rules_is_legal(state, 1, opponent_plan->moves[depth]))
        return opponent_plan->moves[depth];
    Move moves[MAX_MOVES];
    return moves[rules_list_moves(state, 1, moves) - 1];
}

// Most of a layer's lines differ only in seat 0, and then seat 1 has the same reply.
static bool is_same_for_opponent(const State *a, const State *b) {
    const Witch *first = &a->witch[1], *second = &b->witch[1];
    return first->known == second->known && first->ready == second->ready && first->inventory == second->inventory &&
           !memcmp(a->orders, b->orders, ORDER_SLOTS) && !memcmp(a->tome, b->tome, TOME_SLOTS);
}

static uint64_t hash_beam_state(const State *state) {
    const Witch *own = &state->witch[0];
    uint64_t scores = (uint64_t)(own->score | state->witch[1].score << 12 | own->potions_left << 24);
    return hash_add(hash_add(hash_add(0, own->known), own->ready), scores << 16 | own->inventory);
}

static void insert_candidate(Candidate candidate) {
    for (uint64_t at = candidate.key >> 32;; at++) {
        uint64_t slot = at % DEDUP_SLOTS;
        if (dedup[slot].layer != layer_number) {
            dedup[slot].layer = layer_number;
            dedup[slot].index = (uint32_t)candidate_count;
            candidates[candidate_count++] = candidate;
            return;
        }
        Candidate *existing = &candidates[dedup[slot].index];
        if (existing->key != candidate.key) continue;
        if (candidate.rank > existing->rank) *existing = candidate;
        return;
    }
}

// Quickselect: moves the `kept` highest ranks to the front.
static void keep_best(int kept) {
    int low = 0, high = candidate_count - 1;
    while (candidate_count > kept && low < high) {
        float pivot = candidates[(low + high) / 2].rank;
        int left = low, right = high;
        while (left <= right) {
            while (candidates[left].rank > pivot) left++;
            while (candidates[right].rank < pivot) right--;
            if (left > right) break;
            Candidate swapped = candidates[left];
            candidates[left++] = candidates[right];
            candidates[right--] = swapped;
        }
        if (kept <= right)
            high = right;
        else if (kept >= left)
            low = left;
        else
            break;
    }
    candidate_count = min(candidate_count, kept);
}

static MoveSequence append_move(MoveSequence plan, Move move) {
    plan.moves[plan.length++] = move;
    return plan;
}

// Offers each move from a line. One that ends the game competes for `ending` instead.
static void expand_entry(const SoloBeam *beam, const BeamLayer *layer, int parent, Move reply, float weight,
                         BeamEntry *ending) {
    const BeamEntry *line = &layer->lines[parent];
    Move moves[MAX_MOVES];
    for (int i = rules_list_moves(&line->state, 0, moves) - 1; i >= 0; i--) {
        if (moves[i].verb == LEARN && !beam->learns) continue;
        State next = line->state;
        rules_play(&next, moves[i], reply);
        float gained = line->gained + weight * beam->compute_gain(&line->state, moves[i], &next);
        if (!rules_is_over(&next)) {
            insert_candidate((Candidate){hash_beam_state(&next), gained, gained + beam->evaluate_leaf(&next),
                                         (uint16_t)parent, moves[i]});
            continue;
        }
        int margin = rules_get_margin(&next);
        float rank = WIN * (float)((margin > 0) - (margin < 0)) + (float)margin + gained / 1000;
        if (rank > ending->rank) *ending = (BeamEntry){.rank = rank, .plan = append_move(line->plan, moves[i])};
    }
}

MoveSequence solo_beam_plan(const SoloBeam *beam, const State *root, const MoveSequence *opponent_plan) {
    static BeamLayer layers[2];
    Move replies[MAX_SOLO_WIDTH];
    BeamEntry ending = {.rank = -INFINITY};
    BeamLayer *layer = layers;
    layer->lines[0] = (BeamEntry){.state = *root};
    layer->count = 1;
    float weight = 1;
    for (int depth = 0; depth < beam->depth; depth++) {
        layer_number++;
        candidate_count = 0;
        for (int i = 0; i < layer->count; i++) {
            const State *state = &layer->lines[i].state;
            bool repeats = i > 0 && is_same_for_opponent(state, &layer->lines[i - 1].state);
            replies[i] = repeats ? replies[i - 1] : get_legal_reply(state, opponent_plan, depth);
            expand_entry(beam, layer, i, replies[i], weight, &ending);
        }
        if (ending.rank > WIN / 2 || !candidate_count) return ending.plan;
        keep_best(beam->width);
        BeamLayer *next = &layers[layer == layers];
        for (next->count = 0; next->count < candidate_count; next->count++) {
            const Candidate *kept = &candidates[next->count];
            const BeamEntry *parent = &layer->lines[kept->parent];
            BeamEntry *line = &next->lines[next->count];
            *line = (BeamEntry){parent->state, kept->gained, kept->rank, append_move(parent->plan, kept->move)};
            rules_play(&line->state, kept->move, replies[kept->parent]);
        }
        layer = next;
        weight *= beam->discount;
    }
    const BeamEntry *best = layer->lines;
    for (const BeamEntry *line = best; line < layer->lines + layer->count; line++)
        if (line->rank > best->rank) best = line;
    return best->plan;
}
