#include "tools/duel/fight.h"

#include "src/basics.h"

const DuelSpellSpec DUEL_SPELL_SPECS[DUEL_SPELL_COUNT] = {
    [MISSILE] = {"Missile", 53, 0}, [DRAIN] = {"Drain", 73, 0},        [SHIELD] = {"Shield", 113, 6},
    [POISON] = {"Poison", 173, 6},  [RECHARGE] = {"Recharge", 229, 5},
};

// Returns whether `*hit_points` reached 0.
static bool apply_damage(int16_t *hit_points, int damage) {
    *hit_points = (int16_t)max(*hit_points - damage, 0);
    return !*hit_points;
}

static bool decrement_timer(uint8_t *timer) {
    if (!*timer) return false;
    --*timer;
    return true;
}

// Returns whether the boss is dead.
static bool apply_effects(Fight *fight) {
    decrement_timer(&fight->shield);
    if (decrement_timer(&fight->recharge)) fight->mana += RECHARGE_MANA;
    return apply_damage(&fight->boss_hit_points, decrement_timer(&fight->poison) ? POISON_DAMAGE : 0);
}

static FightOutcome begin_wizard_turn(Fight *fight, const Duel *duel) {
    if (apply_damage(&fight->hit_points, duel->hard)) return FIGHT_LOST;
    if (apply_effects(fight)) return FIGHT_WON;
    return fight_can_cast(fight, MISSILE) ? FIGHT_ONGOING : FIGHT_LOST; // no spell is cheaper
}

FightOutcome fight_start(Fight *fight, const Duel *duel) {
    *fight = (Fight){
        .mana = duel->mana, .hit_points = (int16_t)duel->hit_points, .boss_hit_points = (int16_t)duel->boss_hit_points};
    return begin_wizard_turn(fight, duel);
}

bool fight_can_cast(const Fight *fight, DuelSpell spell) {
    bool is_active = (spell == SHIELD && fight->shield) || (spell == POISON && fight->poison) ||
                     (spell == RECHARGE && fight->recharge);
    return !is_active && fight->mana >= DUEL_SPELL_SPECS[spell].cost;
}

FightOutcome fight_play_round(Fight *fight, const Duel *duel, DuelSpell spell) {
    uint8_t duration = (uint8_t)DUEL_SPELL_SPECS[spell].duration;
    fight->mana -= DUEL_SPELL_SPECS[spell].cost;
    if (spell == SHIELD) fight->shield = duration;
    if (spell == POISON) fight->poison = duration;
    if (spell == RECHARGE) fight->recharge = duration;
    if (spell == DRAIN) fight->hit_points += DRAIN_DAMAGE;
    if (apply_damage(&fight->boss_hit_points, spell == MISSILE ? MISSILE_DAMAGE : spell == DRAIN ? DRAIN_DAMAGE : 0))
        return FIGHT_WON;

    int armour = fight->shield ? ARMOUR : 0;
    if (apply_effects(fight)) return FIGHT_WON;
    if (apply_damage(&fight->hit_points, max(duel->boss_damage - armour, 1))) return FIGHT_LOST;
    return begin_wizard_turn(fight, duel);
}
