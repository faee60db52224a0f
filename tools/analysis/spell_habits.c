#include "tools/analysis/spell_habits.h"

#include "tools/util/memory.h"

static const double FALSE_DISCOVERY_RATE = 0.05;

static bool shows_habit(const AnalyzedGame *game, const GameEvent *event, const SpellHabit *habit) {
    if (event->kind != MISTAKE_WRONG_SPELL || event->seat != game->game->seat) return false;
    const Ranking *ranking = &game->analysis->turns[event->turn].table.rankings[event->seat];
    return (habit->is_overrated ? ranking->played : ranking->moves)->move.card == habit->spell;
}

static double measure_habit_cost(const AnalyzedGame *game, const void *habit) {
    double cost = 0;
    for (int i = 0; i < game->analysis->event_count; i++)
        if (shows_habit(game, &game->analysis->events[i], habit)) cost += game->analysis->events[i].cost;
    return cost;
}

// Returns twice the probability of at most `minority_count` heads in `trial_count` fair coin flips.
static double compute_sign_test(int minority_count, int trial_count) {
    double p_value = 0;
    for (int heads = 0; heads <= minority_count; heads++)
        p_value += exp(lgamma(trial_count + 1) - lgamma(heads + 1) - lgamma(trial_count - heads + 1) -
                       (trial_count - 1) * log(2));
    return fmin(p_value, 1);
}

static SpellHabit test_spell(const GameSample *sample, int spell) {
    SpellHabit underrated = {.spell = spell}, overrated = {.spell = spell, .is_overrated = true};
    double *net_costs = allocate((size_t)sample->deal_index_limit * sizeof *net_costs);
    for (const AnalyzedGame *game = sample->games; game < sample->games + sample->count; game++)
        net_costs[game->deal_index] += measure_habit_cost(game, &overrated) - measure_habit_cost(game, &underrated);
    for (int deal = 0; deal < sample->deal_index_limit; deal++) {
        underrated.contrary_deal_count = overrated.deal_count += net_costs[deal] > 0;
        overrated.contrary_deal_count = underrated.deal_count += net_costs[deal] < 0;
    }
    free(net_costs);
    SpellHabit habit = overrated.deal_count > underrated.deal_count ? overrated : underrated;
    habit.p_value = compute_sign_test(habit.contrary_deal_count, habit.deal_count + habit.contrary_deal_count);
    habit.cost = estimate_mean(sample, measure_habit_cost, &habit);
    for (const AnalyzedGame *game = sample->games; game < sample->games + sample->count; game++)
        for (int i = 0; i < game->analysis->event_count; i++)
            if (shows_habit(game, &game->analysis->events[i], &habit))
                keep_costlier_example(&habit.example, (Example){game, game->analysis->events[i]});
    return habit;
}

static int compare_p_values(const void *left_pointer, const void *right_pointer) {
    const SpellHabit *left = left_pointer, *right = right_pointer;
    return (left->p_value > right->p_value) - (left->p_value < right->p_value);
}

static int compare_for_display(const void *left_pointer, const void *right_pointer) {
    const SpellHabit *left = left_pointer, *right = right_pointer;
    if (left->is_overrated != right->is_overrated) return right->is_overrated - left->is_overrated;
    return left->cost.mean == right->cost.mean  ? left->spell - right->spell
           : left->cost.mean < right->cost.mean ? 1
                                                : -1;
}

// The Benjamini-Hochberg procedure (1995).
int find_spell_habits(SpellHabit habits[TOME_SPELLS], const GameSample *sample) {
    for (int spell = 0; spell < TOME_SPELLS; spell++) habits[spell] = test_spell(sample, spell);
    qsort(habits, TOME_SPELLS, sizeof *habits, compare_p_values);
    int count = TOME_SPELLS;
    while (count && habits[count - 1].p_value > FALSE_DISCOVERY_RATE * count / TOME_SPELLS) count--;
    qsort(habits, (size_t)count, sizeof *habits, compare_for_display);
    return count;
}
