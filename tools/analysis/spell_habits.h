// Finds the tome spells that a bot overrates or underrates, from its "wrong spell" mistakes.
#pragma once

#include "tools/analysis/sample.h"

// An overrated spell was learned when another was better; an underrated one was best when another was learned.
typedef struct {
    int spell;
    bool is_overrated;
    MeanEstimate cost; // of those mistakes
    int deal_count, contrary_deal_count; // the deals whose mistakes point this way on balance, and the other way
    double p_value; // of those counts, by a two-sided sign test
    Example example;
} SpellHabit;

// Fills `habits` with those that are significant at a false discovery rate of 5% over all the spells, the overrated
// first and then by descending cost. Returns their count. They borrow from `sample`.
int find_spell_habits(SpellHabit habits[TOME_SPELLS], const GameSample *sample);
