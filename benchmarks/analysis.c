// Checks the analysis's figures against fresh games, both even and lopsided. Exits with 1 if a check fails.
#include "tools/analysis/analysis.h"
#include "src/eval/distance.h"
#include "src/search/beam.h"
#include "tools/cli/options.h"
#include "tools/game/greedy.h"
#include "tools/util/error.h"
#include "tools/util/random.h"
#include "tools/weights/load_evaluator.h"

#include <time.h>

enum {
    PLAYOUT_NODES = 60,
    STRONG_NODES = 2000, // for the games whose moves are analyzed
    POSITIONS_PER_GAME = 48, // enough that the lopsided ones give an effect within 7%
    LOPSIDED_LEAD = 20,
    GREEDY_DRAFT_TURNS = 8,
};

enum { GROUP_ALL, GROUP_LOPSIDED, GROUP_COUNT };

typedef struct {
    double count, sum, squares;
} RunningMean;

typedef struct {
    RunningMean wasted_notable, wasted_cost, wasted_effect, own_notable, own_cost, lead, lead_error;
} GroupResults;

static struct {
    int game_count, node_count;
    int64_t seed;
} options = {40, DEFAULT_GAME_NODES, 1};

static struct {
    Search *searches[2];
    Analyzer *analyzer;
    Timeline timeline;
    Random random;
    GroupResults groups[GROUP_COUNT];
    RunningMean taker_luck, leader_luck, conflicts, seconds;
} benchmark;

static void add_value(RunningMean *mean, double value) {
    *mean = (RunningMean){mean->count + 1, mean->sum + value, mean->squares + value * value};
}

static double get_mean(const RunningMean *mean) {
    return mean->sum / mean->count;
}

static double get_error(const RunningMean *mean) {
    return sqrt((mean->squares / mean->count - get_mean(mean) * get_mean(mean)) / (mean->count - 1));
}

// A position belongs to the groups before the one returned.
static GroupResults *get_groups_end(float lead) {
    return benchmark.groups + (fabsf(lead) >= LOPSIDED_LEAD ? GROUP_COUNT : GROUP_LOPSIDED);
}

static Move search_move(const State *state, int seat, int node_count) {
    State own_view = seat ? rules_swap_seats(*state) : *state;
    return node_choose_move(search_run(benchmark.searches[seat], &own_view, (Budget){.nodes = node_count}));
}

// Seat 1 plays greedily with `greedy_probability`. The seats open with different spells, to break the symmetry.
static void choose_moves(const State *state, Action actions[2], int node_count, float greedy_probability) {
    Move moves[MAX_MOVES];
    int first_slot = random_next_below(&benchmark.random, 2);
    for (int seat = 0; seat < 2; seat++) {
        actions[seat] = (Action){.message = ""};
        if (!state->turn)
            actions[seat].move = (Move){LEARN, state->tome[seat ^ first_slot], 1};
        else if (seat && random_next_float(&benchmark.random) < greedy_probability)
            actions[seat].move =
                choose_greedy_move(state, moves, rules_list_moves(state, seat, moves), GREEDY_DRAFT_TURNS);
        else
            actions[seat].move = search_move(state, seat, node_count);
    }
}

// Plays until `last_turn` or the end, and records the turns in the timeline.
static void play_until(Game *game, int last_turn, int node_count, float greedy_probability) {
    Timeline *timeline = &benchmark.timeline;
    for (timeline->turn_count = 0; !game_is_over(game) && game->view.state.turn < last_turn; timeline->turn_count++) {
        timeline->views[timeline->turn_count] = game->view;
        choose_moves(&game->view.state, timeline->actions[timeline->turn_count], node_count, greedy_probability);
        game_play(game, timeline->actions[timeline->turn_count]);
    }
    timeline->views[timeline->turn_count] = game->view;
    for (int seat = 0; seat < 2; seat++) timeline->scores[seat] = game_get_final_score(game, seat);
}

// Returns seat 1's greedy probability: 0 in every other game, and otherwise uniform.
static float start_game(Game *game, int game_index) {
    game_start(game, (int64_t)random_next(&benchmark.random), benchmark.timeline.league = 3);
    return game_index % 2 ? random_next_float(&benchmark.random) : 0;
}

static void record_turn(const TurnAnalysis *turn, const Action actions[2], int strong_seat_count) {
    PositionValue value = turn->table.value;
    bool takes_card[2] = {actions[0].move.verb >= BREW, actions[1].move.verb >= BREW};
    if (takes_card[0] != takes_card[1]) add_value(&benchmark.taker_luck, orient_lead(takes_card[1], turn->luck));
    if (takes_card[0] || takes_card[1]) add_value(&benchmark.leader_luck, orient_lead(value.lead < 0, turn->luck));
    add_value(&benchmark.conflicts, 100.0 * has_conflicting_figures(value));
    for (int seat = 0; seat < strong_seat_count; seat++) {
        for (GroupResults *group = benchmark.groups; group < get_groups_end(value.lead); group++) {
            add_value(&group->own_notable, 100.0 * is_notable(get_move_cost(turn, seat)));
            add_value(&group->own_cost, get_move_cost(turn, seat));
        }
    }
}

// Skips the first turn, whose moves are not the bot's.
static void measure_own_moves(int game_index) {
    Game game;
    float greedy_probability = start_game(&game, game_index);
    play_until(&game, MAX_TURNS, STRONG_NODES, greedy_probability);
    clock_t start = clock();
    GameAnalysis *analysis = analyze_games((const Timeline *[]){&benchmark.timeline}, 1, options.node_count);
    add_value(&benchmark.seconds, (double)(clock() - start) / CLOCKS_PER_SEC);
    for (int turn = 1; turn < benchmark.timeline.turn_count; turn++)
        record_turn(&analysis->turns[turn], benchmark.timeline.actions[turn], greedy_probability > 0 ? 1 : 2);
    analyses_free(analysis, 1);
}

// Returns seat 0's final margin if `seat` waits for one turn.
static int play_after_wasted_turn(Game game, int seat) {
    Action actions[2];
    choose_moves(&game.view.state, actions, PLAYOUT_NODES, 0);
    actions[seat].move = (Move){WAIT, 0, 1};
    game_play(&game, actions);
    play_until(&game, MAX_TURNS, PLAYOUT_NODES, 0);
    return rules_get_margin(&game.view.state);
}

// Plays out one position twice, with each seat waiting once. Half the difference between the margins is the value of
// a turn, and each margin is what the lead of that WAIT should predict. Returns false if the position is not in the
// middle game.
static bool measure_wasted_turn(int position_index) {
    Game game;
    float greedy_probability = start_game(&game, position_index);
    play_until(&game, 10 + random_next_below(&benchmark.random, 25), PLAYOUT_NODES, greedy_probability);
    if (game_is_over(&game) || get_phase(&game.view.state) != PHASE_MIDDLE) return false;

    const Action waits[2] = {{.move = {WAIT, 0, 1}}, {.move = {WAIT, 0, 1}}};
    MoveTable table =
        move_table_create(benchmark.analyzer, &game.view.state, waits, options.node_count, RANK_CANDIDATES);
    float lead = table.value.lead, costs[2] = {table.rankings[0].played->cost, table.rankings[1].played->cost};
    move_table_free(&table);
    double margins[2];
    for (int seat = 0; seat < 2; seat++) margins[seat] = play_after_wasted_turn(game, seat);
    for (GroupResults *group = benchmark.groups; group < get_groups_end(lead); group++) {
        add_value(&group->wasted_notable, 50.0 * (is_notable(costs[0]) + is_notable(costs[1])));
        add_value(&group->wasted_cost, (costs[0] + costs[1]) / 2);
        add_value(&group->wasted_effect, (margins[1] - margins[0]) / 2);
        add_value(&group->lead, fabsf(lead));
        add_value(&group->lead_error,
                  copysign(1, lead) * (margins[0] + margins[1] - (lead - costs[0]) - (lead + costs[1])) / 2);
    }
    return true;
}

static void print_mean(const char *label, const RunningMean *mean) {
    printf("  %-56s %6.2f ±%.2f of %.0f\n", label, get_mean(mean), get_error(mean), mean->count);
}

static bool print_check(const char *claim, bool passes) {
    printf("  %s: %s\n", passes ? "ok" : "FAILS", claim);
    return passes;
}

// Returns whether all of the group's checks pass.
static bool print_group(const GroupResults *group) {
    print_mean("wasted turns that cost 1 rupee or more, %", &group->wasted_notable);
    print_mean("their mean cost", &group->wasted_cost);
    print_mean("their effect in playouts", &group->wasted_effect);
    print_mean("the bot's own moves that cost 1 rupee or more, %", &group->own_notable);
    print_mean("the mean cost of all its moves", &group->own_cost);
    print_mean("the leader's lead", &group->lead);
    print_mean("its final margin, less the predicted one", &group->lead_error);
    bool passes = print_check("80% of wasted turns are notable", get_mean(&group->wasted_notable) >= 80);
    passes &= print_check("their cost is within 25% of their effect",
                          fabs(get_mean(&group->wasted_cost) / get_mean(&group->wasted_effect) - 1) <= 0.25);
    passes &= print_check("the lead is right within two standard errors, or 5%",
                          fabs(get_mean(&group->lead_error)) <=
                              fmax(2 * get_error(&group->lead_error), get_mean(&group->lead) / 20));
    return passes;
}

static bool print_results(void) {
    puts("All positions");
    bool passes = print_group(&benchmark.groups[GROUP_ALL]);
    // Not required of lopsided games alone, where the bot gives up rupees to end the game sooner.
    passes &= print_check("at most 15% of the bot's moves are notable",
                          get_mean(&benchmark.groups[GROUP_ALL].own_notable) <= 15);
    printf("With a lead of %d or more\n", LOPSIDED_LEAD);
    passes &= print_group(&benchmark.groups[GROUP_LOPSIDED]);
    puts("Whole games");
    print_mean("luck of a draw for the seat that caused it", &benchmark.taker_luck);
    print_mean("and for the leader", &benchmark.leader_luck);
    print_mean("turns whose lead and chance favor different seats, %", &benchmark.conflicts);
    print_mean("CPU seconds to analyze one", &benchmark.seconds);
    return passes;
}

static int run_analysis_benchmark(char **operands) {
    (void)operands;
    cards_init();
    distance_init();
    for (int seat = 0; seat < 2; seat++)
        search_init(benchmark.searches[seat] = allocate(sizeof(Search)), create_evaluator(NULL));
    benchmark.analyzer = analyzer_create();
    benchmark.random = random_create_stream(options.seed, 0);
    for (int i = 0; i < options.game_count; i++) measure_own_moves(i);
    for (int i = 0; i < options.game_count * POSITIONS_PER_GAME;) i += measure_wasted_turn(i);
    return print_results() ? EXIT_SUCCESS : EXIT_FAILURE;
}

static const Flag FLAGS[] = {
    INT_FLAG("--games", "N", &options.game_count, 2, 100000, "games to analyze, with 48 wasted turns for each (40)"),
    INT_FLAG("--nodes", "N", &options.node_count, 1, MAX_ANALYSIS_NODES, "as for `replay analyze`"),
    INT64_FLAG("--seed", "N", &options.seed, "the random seed (1)"),
    {0},
};

static const CliCommand ANALYSIS_BENCHMARK_COMMAND = {
    .name = "benchmarks/analysis",
    .synopsis = "[OPTIONS]",
    .description = "Checks the analysis's figures against fresh games.",
    .flags = FLAGS,
    .run = run_analysis_benchmark,
};

int main(int argc, char **argv) {
    return run_command(&ANALYSIS_BENCHMARK_COMMAND, argv + (argc > 0));
}
