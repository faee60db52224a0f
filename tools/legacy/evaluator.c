#include "tools/legacy/evaluator.h"

#include "src/search/settings.h"
#include "tools/game/greedy.h"
#include "tools/legacy/weights.h"
#include "tools/util/memory.h"

#include <math.h>
#include <pthread.h>

// Each witch can learn any subset of the tome spells on show, and a book can have a table from each planner.
enum { MAX_BOOKS = 4 << TOME_SLOTS, RUPEES_PER_VALUE = 20, GUESSED_DRAFT_TURNS = 6, POTION_TIME = 25 };

typedef struct {
    Evaluator evaluator;
    LegacyNetwork network;
    Goals goals;
    int book_count;
    uint64_t books[MAX_BOOKS];
    LegacyDistanceTable tables[MAX_BOOKS];
} LegacyEvaluator;

static void set_root(Evaluator *evaluator, const State *root) {
    LegacyEvaluator *self = (LegacyEvaluator *)evaluator;
    self->book_count = 0;
    legacy_set_goals(&self->goals, root);
}

// A book's key is its spells, and above them its planner.
static LegacyDistanceTable *get_table(LegacyEvaluator *self, const State *state, int seat) {
    int planner = is_closing(state) ? PLAIN_PLANNER : self->network.planner;
    uint64_t book = state->witch[seat].known | (uint64_t)planner << SPELLS;
    for (int i = 0; i < self->book_count; i++)
        if (self->books[i] == book) return &self->tables[i];
    self->books[self->book_count] = book;
    legacy_build_table(&self->tables[self->book_count], &self->goals, state->witch[seat].known, planner);
    return &self->tables[self->book_count++];
}

static float compute_output(LegacyEvaluator *self, const State *state) {
    Distances distances[2];
    WitchAccumulator witches[2];
    BoardAccumulator boards[2];
    TurnFeatures turns[2];
    State board = get_board_state(*state);
    if (self->book_count > MAX_BOOKS - 2) self->book_count = 0;
    for (int seat = 0; seat < 2; seat++) {
        LegacyDistanceTable *table = get_table(self, state, seat);
        WitchFeatures witch_features;
        BoardFeatures board_features;
        legacy_describe_witch(&witch_features, &distances[seat], table, &state->witch[seat], &self->goals);
        legacy_accumulate_witch(&self->network, &witch_features, &witches[seat]);
        legacy_describe_board(&board_features, &board, seat, &self->goals, table);
        legacy_accumulate_board(&self->network, &board_features, &boards[seat]);
    }
    for (int seat = 0; seat < 2; seat++)
        legacy_describe_turn(&turns[seat], state, seat, &distances[seat], &distances[!seat]);
    return legacy_compute_output(&self->network, (const WitchAccumulator *[]){witches, witches + 1}, boards, turns);
}

float legacy_evaluate(Evaluator *evaluator, const State *state) {
    LegacyEvaluator *self = (LegacyEvaluator *)evaluator;
    int margin = rules_get_margin(state), pace = get_pace(&state->witch[0], &state->witch[1]);
    if (rules_is_over(state))
        return self->network.predicts_margin ? (float)margin / RUPEES_PER_VALUE
                                             : legacy_combine_value((float)clamp(margin, -1, 1), (float)margin);
    float output = compute_output(self, state);
    if (!self->network.predicts_margin) return 1.2F * output / (1.8F + fabsf(output));
    // The network's input for the pace is clipped, and the excess counts in full.
    return output / 2 + (float)(pace - clamp(pace, -PACE_INNER / 2, PACE_INNER / 2)) / RUPEES_PER_VALUE;
}

// These networks have no policy, so a move's logit is its value against the opponent's greedy move.
static void predict(Evaluator *evaluator, const State *state, Prediction *prediction) {
    float value = legacy_evaluate(evaluator, state);
    if (((LegacyEvaluator *)evaluator)->network.predicts_margin) {
        prediction->margin = value * RUPEES_PER_VALUE;
        prediction->win = value / (fabsf(value) + 0.5F);
    } else {
        prediction->win = fminf(fmaxf(value / legacy_combine_value(1, 0), -1), 1);
        prediction->margin = (value - legacy_combine_value(prediction->win, 0)) / legacy_combine_value(0, 1);
    }
    for (int seat = 0; seat < 2; seat++)
        prediction->move_counts[seat] = rules_list_moves(state, seat, prediction->moves[seat]);
    for (int seat = 0; seat < 2; seat++) {
        prediction->distances[seat] = POTION_TIME * state->witch[seat].potions_left;
        Move reply =
            choose_greedy_move(state, prediction->moves[!seat], prediction->move_counts[!seat], GUESSED_DRAFT_TURNS);
        for (int i = 0; i < prediction->move_counts[seat]; i++) {
            State next = *state;
            rules_play(&next, seat ? reply : prediction->moves[0][i], seat ? prediction->moves[1][i] : reply);
            prediction->logits[seat][i] =
                legacy_evaluate(evaluator, &next) / DEFAULT_SETTINGS.prior * (seat ? -1.0F : 1);
        }
    }
}

Evaluator *legacy_create_evaluator(FILE *file, int version, bool predicts_margin, const char **error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, legacy_init_edges);
    LegacyWeights *weights = allocate(sizeof *weights);
    LegacyEvaluator *self = NULL;
    weights->predicts_margin = predicts_margin;
    *error = legacy_read_weights(weights, file, version);
    if (!*error) {
        self = allocate(sizeof *self);
        self->evaluator = (Evaluator){set_root, predict};
        legacy_load_network(&self->network, weights);
    }
    free(weights);
    return (Evaluator *)self;
}
