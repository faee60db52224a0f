// Where one bot's rupees go, over many games.
#pragma once

#include "tools/analysis/spell_habits.h"

enum { MAX_HIGHLIGHTS = 8 };

// What the moves of one phase or kind cost.
typedef struct {
    MeanEstimate own, opponents;
    MeanEstimate change; // in `own` since the previous build; NAN without one
    double mistakes_per_game; // the bot's
    Example example; // its costliest
} CostRow;

// A disqualification has no cost in rupees, so all of its estimates are NAN.
typedef struct {
    MistakeKind kind;
    CostRow total, draft, later;
} KindCosts;

// margin = luck + play + unexplained, and play = moves.opponents - moves.own. In a game that is unfinished or ends by a
// forfeit, the margin is the change in the lead up to the last turn.
typedef struct {
    const PlayerGames *player; // borrowed
    GameAnalysis *analyses; // of player->games, then of player->previous_games
    GameSample sample, previous_sample;
    int win_count, draw_count, loss_count, unfinished_count, forfeit_count; // forfeits by either seat
    MeanEstimate margin, luck, play, unexplained;
    MeanEstimate margin_change; // since the previous build; NAN without one
    CostRow moves, phases[PHASE_COUNT];
    KindCosts kinds[MISTAKE_KIND_COUNT]; // any disqualifications, mistakes by descending cost, then the rest
    SpellHabit spell_habits[TOME_SPELLS];
    int spell_habit_count;
    Example *incidents; // disqualifications, deadlocks, then each game's wasted turns as one event from the first
    int incident_count;
    Example highlights[MAX_HIGHLIGHTS]; // costly mistakes of several kinds, from several deals
    int highlight_count;
} Report;

// Analyzes `player`'s games, of which there is at least one, and those of its previous build. The caller frees the
// result with report_free.
Report *report_create(const PlayerGames *player, int node_count);
void report_free(Report *report);
