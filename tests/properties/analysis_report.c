// The report on many games: its sums, its errors and its spell habits.
#include "tests/properties/check.h"

#include "tests/properties/timelines.h"
#include "tools/analysis/report.h"

enum { NODE_COUNT = 6, GAME_COUNT = 6 };

static const double TOLERANCE = 1e-3;

static void check_report_sums(const Report *report) {
    double luck = 0, squares = 0, cost = 0, phase_sum = 0, kind_sum = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        const GameAnalysis *analysis = &report->analyses[i];
        luck += orient_lead(i % 2, analysis->total_luck) / GAME_COUNT;
        squares += (double)analysis->total_luck * analysis->total_luck / GAME_COUNT;
        cost += analysis->total_costs[i % 2] / GAME_COUNT;
    }
    for (int phase = 0; phase < PHASE_COUNT; phase++) phase_sum += report->phases[phase].own.mean;
    for (const KindCosts *costs = report->kinds; costs < report->kinds + MISTAKE_KIND_COUNT; costs++) {
        if (costs->kind == MISTAKE_DISQUALIFIED) continue;
        kind_sum += costs->total.own.mean;
        CHECK_NEAR(costs->draft.own.mean + costs->later.own.mean, costs->total.own.mean, TOLERANCE);
        if (costs->kind > MISTAKE_REPEATED_SKIP && costs->total.own.mean > 0)
            CHECK_COMPARE(costs->total.example.event.kind, ==, costs->kind);
    }
    CHECK_COMPARE(cost, >, 0);
    CHECK_NEAR(report->moves.own.mean, cost, TOLERANCE);
    CHECK_NEAR(phase_sum, cost, TOLERANCE);
    CHECK_NEAR(kind_sum, cost, TOLERANCE);
    CHECK_NEAR(report->luck.mean, luck, TOLERANCE);
    CHECK_NEAR(report->luck.error, sqrt((squares - luck * luck) / (GAME_COUNT - 1)), TOLERANCE);
    CHECK_NEAR(report->margin.mean, luck + report->moves.opponents.mean - cost + report->unexplained.mean, TOLERANCE);
}

PROPERTY(a_report_adds_up_and_clusters_errors_by_deal) {
    ReplayGame games[2 * GAME_COUNT];
    for (int i = 0; i < GAME_COUNT; i++)
        games[i] = games[GAME_COUNT + i] = (ReplayGame){"game", 0, create_random_timeline(random, i >= 4), i % 2};
    PlayerGames once = {.games = games, .game_count = GAME_COUNT};
    PlayerGames twice = {
        .games = games, .game_count = 2 * GAME_COUNT, .previous_games = games, .previous_game_count = GAME_COUNT};
    Report *report = report_create(&once, NODE_COUNT), *repeated = report_create(&twice, NODE_COUNT);
    check_report_sums(report);
    CHECK(isnan(report->moves.change.mean));
    CHECK_NEAR(repeated->moves.own.error, report->moves.own.error, TOLERANCE);
    CHECK_NEAR(repeated->moves.change.mean, 0, TOLERANCE);
    CHECK_NEAR(repeated->moves.change.error, 0, TOLERANCE);
    report_free(report);
    report_free(repeated);
    for (int i = 0; i < GAME_COUNT; i++) timeline_free((Timeline *)games[i].timeline);
}

static double measure_deal_index(const AnalyzedGame *game, const void *unused) {
    (void)unused;
    return game->deal_index;
}

PROPERTY(a_change_on_other_deals_adds_both_variances) {
    AnalyzedGame games[] = {{.deal_index = 0}, {.deal_index = 2}, {.deal_index = 3}, {.deal_index = 7}};
    MeanEstimate change =
        estimate_change(&(GameSample){games + 2, 2, 8}, &(GameSample){games, 2, 8}, measure_deal_index, NULL);
    CHECK_NEAR(change.mean, 4, TOLERANCE);
    CHECK_NEAR(change.error, sqrt(1 + 4), TOLERANCE);
}

enum { DRAFT_COUNT = 100, PICKS_PER_DRAFT = 4, OVERRATED_SPELL = 3, UNDERRATED_SPELL = 5 };

typedef struct {
    GameAnalysis analysis;
    GameEvent events[PICKS_PER_DRAFT];
    TurnAnalysis turns[PICKS_PER_DRAFT];
    RankedMove rows[PICKS_PER_DRAFT][2]; // the best move, and the played one
} SimulatedDraft;

// Each pick is a wrong spell. `bias` is the probability of each of the two habits in a pick.
static void simulate_draft(SimulatedDraft *draft, Random *random, float bias) {
    for (int turn = 0; turn < PICKS_PER_DRAFT; turn++) {
        RankedMove *rows = draft->rows[turn];
        for (int i = 0; i < 2; i++) rows[i].move = (Move){LEARN, (uint8_t)random_next_below(random, TOME_SPELLS), 1};
        if (random_next_float(random) < bias) rows[0].move.card = UNDERRATED_SPELL;
        if (random_next_float(random) < bias) rows[1].move.card = OVERRATED_SPELL;
        draft->turns[turn].table.rankings[0] = (Ranking){rows, 2, rows + 1};
        draft->events[turn] = (GameEvent){turn, 1, 0, MISTAKE_WRONG_SPELL, 1 + 3 * random_next_float(random)};
    }
    draft->analysis = (GameAnalysis){.turns = draft->turns, .events = draft->events, .event_count = PICKS_PER_DRAFT};
}

static int find_simulated_habits(SpellHabit habits[TOME_SPELLS], Random *random, float bias) {
    static SimulatedDraft drafts[DRAFT_COUNT];
    static AnalyzedGame games[DRAFT_COUNT];
    static const ReplayGame GAME = {.seat = 0};
    for (int i = 0; i < DRAFT_COUNT; i++) {
        simulate_draft(&drafts[i], random, bias);
        games[i] = (AnalyzedGame){&GAME, &drafts[i].analysis, i};
    }
    return find_spell_habits(habits, &(GameSample){games, DRAFT_COUNT, DRAFT_COUNT});
}

PROPERTY(an_unbiased_bot_has_a_spell_habit_in_under_5_percent_of_reports) {
    enum { REPORT_COUNT = 200 };
    SpellHabit habits[TOME_SPELLS];
    int false_report_count = 0;
    for (int i = 0; i < REPORT_COUNT; i++) false_report_count += find_simulated_habits(habits, random, 0) > 0;
    CHECK_COMPARE(false_report_count, <=, 0.05 * REPORT_COUNT);
}

PROPERTY(a_biased_bot_has_its_spell_habits_named) {
    SpellHabit habits[TOME_SPELLS];
    CHECK_COMPARE(find_simulated_habits(habits, random, 0.15F), ==, 2);
    CHECK_COMPARE(habits[0].spell, ==, OVERRATED_SPELL);
    CHECK(habits[0].is_overrated);
    CHECK_COMPARE(habits[1].spell, ==, UNDERRATED_SPELL);
    CHECK(!habits[1].is_overrated);
    for (int i = 0; i < 2; i++) CHECK_NEAR(habits[i].cost.mean, PICKS_PER_DRAFT * 0.17 * 2.5, 3 * habits[i].cost.error);
}
