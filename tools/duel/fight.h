// The rules of the wizard duel (Advent of Code 2015, day 22).
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_HIT_POINTS = 1000, MAX_DAMAGE = 1000, MAX_MANA = 100000 };

typedef enum { MISSILE, DRAIN, SHIELD, POISON, RECHARGE, DUEL_SPELL_COUNT } DuelSpell;

enum { MISSILE_DAMAGE = 4, DRAIN_DAMAGE = 2, ARMOUR = 7, POISON_DAMAGE = 3, RECHARGE_MANA = 101 };

typedef struct {
    const char *name;
    int cost, duration;
} DuelSpellSpec;

extern const DuelSpellSpec DUEL_SPELL_SPECS[DUEL_SPELL_COUNT];

typedef struct {
    int hit_points, mana, boss_hit_points, boss_damage;
    bool hard;
} Duel;

// The state when the wizard chooses a spell.
typedef struct {
    int32_t mana;
    int16_t hit_points, boss_hit_points;
    uint8_t shield, poison, recharge; // turns left
} Fight;

typedef enum { FIGHT_ONGOING, FIGHT_WON, FIGHT_LOST } FightOutcome;

// Initialises `fight`, and applies the start of the wizard's first turn.
FightOutcome fight_start(Fight *fight, const Duel *duel);
bool fight_can_cast(const Fight *fight, DuelSpell spell);

// Casts `spell`, plays the boss's turn, and starts the wizard's next turn. Stops as soon as the fight ends.
FightOutcome fight_play_round(Fight *fight, const Duel *duel, DuelSpell spell);
