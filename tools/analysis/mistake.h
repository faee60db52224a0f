// Classifies mistakes by the phase of the game, and by how the move differs from the best one.
#pragma once

#include "tools/analysis/analyzer.h"

typedef enum { PHASE_DRAFT, PHASE_MIDDLE, PHASE_LAST_POTION, PHASE_COUNT } Phase;

typedef enum {
    MISTAKE_NONE, // the best move, a cost that is not notable, or a trade
    MISTAKE_REPEATED_SKIP, // only as a charged kind
    MISTAKE_WRONG_SPELL,
    MISTAKE_LEARNING_TOO_LONG,
    MISTAKE_LEARNING_TOO_BRIEFLY,
    MISTAKE_EARLY_REST,
    MISTAKE_LATE_REST,
    MISTAKE_TOO_FEW_REPEATS,
    MISTAKE_TOO_MANY_REPEATS,
    MISTAKE_WRONG_CAST,
    MISTAKE_WRONG_ORDER,
    MISTAKE_MISTIMED_BREW,
    MISTAKE_RACE_LOST,
    MISTAKE_ENDING,
    MISTAKE_WASTED_TURN,
    MISTAKE_DEADLOCK,
    MISTAKE_DISQUALIFIED,
    MISTAKE_KIND_COUNT
} MistakeKind;

typedef struct {
    const char *key; // in JSON
    const char *name, *description;
} Label;

extern const Label PHASE_LABELS[PHASE_COUNT], MISTAKE_LABELS[MISTAKE_KIND_COUNT];
extern const Label ALL_MOVES_LABEL, IN_DRAFT_LABEL, AFTER_DRAFT_LABEL;

// Returns the phase of the turn that starts in `state`.
Phase get_phase(const State *state);

// Returns the kind of `seat`'s mistake, given the variations that start with its `best` and its `played` move.
MistakeKind classify_mistake(const Variation *best, const Variation *played, int seat);

static inline bool is_learning_mistake(MistakeKind kind) {
    return kind >= MISTAKE_WRONG_SPELL && kind <= MISTAKE_LEARNING_TOO_BRIEFLY;
}

// An incident is a bug in the bot rather than a weak move, and is reported whatever it costs.
static inline bool is_incident(MistakeKind kind) {
    return kind >= MISTAKE_WASTED_TURN;
}
