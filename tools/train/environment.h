// One self-play game after another. Drawing cards is a step of its own, so that returns can leave out the luck.
#pragma once

#include "src/eval/network_evaluator.h"
#include "tools/game/deal.h"
#include "tools/util/random.h"

// BLIND_STEP moves with slots still undrawn, as the search does. FORCED_STEP explores, and is not trained on.
typedef enum { MOVE_STEP, DRAW_STEP, BLIND_STEP, FORCED_STEP } StepKind;
typedef enum { ON_POLICY, RANDOM_MOVES, FIXED_DRAFT, HIGH_TEMPERATURE, IDLE_WITCH, RANDOM_INVENTORY } Exploration;

// A share of blind games that gives states like those inside a search.
enum { SEARCH_BLIND_PERCENT = 50 };

typedef struct {
    State state;
    Decks decks;
    Random random;
    Exploration exploration;
    int exploring_seat, draft_turns;
    int blind_percent; // the share of games that are blind, for the owner to set
    bool is_blind; // whether this game often moves without drawing
} Environment;

typedef struct {
    StepKind kind;
    int move_indices[2]; // as sampled from the policy
    int final_turn, final_margin; // the turn is 0 unless this step ended the game
} Transition;

// Starts a new game. `environment->random` must be seeded.
void environment_reset(Environment *environment);

// Makes the current state the root of `evaluator`, and evaluates it. The evaluator keeps the inputs.
void environment_predict(const Environment *environment, NetworkEvaluator *evaluator, Prediction *prediction);

// Takes one step by the policy in `prediction` at `temperature`, and starts a new game if that ended this one.
Transition environment_step(Environment *environment, const Prediction *prediction, float temperature);

// Fills `log_policy` with the log-softmax of one seat's logits at `temperature`.
void compute_log_policy(float *log_policy, const Prediction *prediction, int seat, float temperature);

// Returns the index of a move drawn from that policy.
int sample_move(Random *random, const Prediction *prediction, int seat, float temperature);
