#include "tests/properties/check.h"

#include "tools/duel/solver.h"

static int solve_exhaustively(const Fight *fight, const Duel *duel) {
    int min_cost = NO_WIN;
    for (DuelSpell spell = MISSILE; spell < DUEL_SPELL_COUNT; spell++) {
        if (!fight_can_cast(fight, spell)) continue;
        Fight next = *fight;
        FightOutcome outcome = fight_play_round(&next, duel, spell);
        int remaining_cost = outcome == FIGHT_WON    ? 0
                             : outcome == FIGHT_LOST ? NO_WIN
                                                     : solve_exhaustively(&next, duel);
        if (remaining_cost != NO_WIN) min_cost = min(min_cost, DUEL_SPELL_SPECS[spell].cost + remaining_cost);
    }
    return min_cost;
}

static void check_solution_wins(const Solution *solution, const Duel *duel) {
    Fight fight;
    FightOutcome outcome = fight_start(&fight, duel);
    int spent = 0;
    for (int round = 0; round < solution->round_count; round++) {
        CHECK_COMPARE(outcome, ==, FIGHT_ONGOING);
        CHECK(fight_can_cast(&fight, solution->spells[round]));
        spent += DUEL_SPELL_SPECS[solution->spells[round]].cost;
        outcome = fight_play_round(&fight, duel, solution->spells[round]);
    }
    CHECK_COMPARE(outcome, ==, FIGHT_WON);
    CHECK_COMPARE(spent, ==, solution->mana);
}

PROPERTY(duel_matches_exhaustive_search) {
    enum { DUEL_COUNT = 600 };
    int winnable_count = 0;
    for (int i = 0; i < DUEL_COUNT; i++) {
        int hit_points = 1 + random_next_below(random, 24), mana = random_next_below(random, 700),
            boss = 1 + random_next_below(random, 30);
        Duel duel = {hit_points, mana, boss, 6 + random_next_below(random, 8), i % 2};
        set_property_context("hit_points %d, mana %d, boss %d, damage %d, hard %d", hit_points, mana, boss,
                             duel.boss_damage, duel.hard);
        Fight fight;
        Solution solution;
        solver_run(&solution, &duel, NULL, NULL);
        CHECK_COMPARE(solution.mana, ==,
                      (fight_start(&fight, &duel) == FIGHT_LOST ? NO_WIN : solve_exhaustively(&fight, &duel)));
        if (solution.mana == NO_WIN) continue;
        check_solution_wins(&solution, &duel);
        winnable_count++;
    }
    CHECK(winnable_count > DUEL_COUNT / 5);
    CHECK(winnable_count < DUEL_COUNT * 4 / 5);
}
