#include "tools/analysis/analysis.h"

#include "tools/analysis/deadlock.h"
#include "tools/analysis/luck.h"
#include "tools/util/memory.h"
#include "tools/util/progress.h"
#include "tools/util/threads.h"

#include <stdatomic.h>

// A thread takes a chunk of consecutive turns, since they share most of the evaluator's distance tables.
enum { TURNS_PER_CHUNK = 20, CHUNKS_PER_GAME = MAX_TURNS / TURNS_PER_CHUNK, MAX_THREADS = 16 };

typedef struct {
    GameAnalysis *analyses;
    int game_count, turn_count, node_count;
    atomic_int next_chunk, finished_turn_count;
    atomic_bool progress_claimed;
} Batch;

static float compute_turn_luck(Analyzer *analyzer, const Timeline *timeline, int turn) {
    const Action *actions = timeline->actions[turn];
    if (turn + 1 == timeline->turn_count || actions[0].is_unknown || actions[1].is_unknown) return 0;
    State undrawn = timeline->views[turn].state;
    rules_play(&undrawn, actions[0].move, actions[1].move);
    return round_to_tenths(compute_draw_luck(analyzer, &undrawn, &timeline->views[turn + 1].state));
}

static MistakeKind classify_action(const Ranking *ranking, const Action *action, int seat) {
    const RankedMove *played = ranking->played;
    if (action->error_message) return action->fault ? MISTAKE_DISQUALIFIED : MISTAKE_WASTED_TURN;
    if (!played || played->trade || !is_notable(played->cost)) return MISTAKE_NONE;
    return classify_mistake(&ranking->moves[0].variation, &played->variation, seat);
}

static TurnAnalysis search_turn(Analyzer *analyzer, const Timeline *timeline, int turn, int node_count,
                                RankingScope scope) {
    const Action *actions = timeline->actions[turn];
    TurnAnalysis result = {.table =
                               move_table_create(analyzer, &timeline->views[turn].state, actions, node_count, scope)};
    result.luck = compute_turn_luck(analyzer, timeline, turn);
    for (int seat = 0; seat < 2; seat++)
        result.mistakes[seat] = result.charged_kinds[seat] =
            classify_action(&result.table.rankings[seat], &actions[seat], seat);
    return result;
}

// Replaces the mistakes within a deadlock by one. `turns` holds `count` turns from index `first`.
static void mark_deadlocks(TurnAnalysis *turns, const Timeline *timeline, int first, int count) {
    for (int seat = 0; seat < 2; seat++) {
        bool is_deadlocked[MAX_TURNS] = {0};
        find_deadlocks(timeline, seat, is_deadlocked);
        for (int turn = first; turn < first + count; turn++) {
            if (!is_deadlocked[turn]) continue;
            turns[turn - first].charged_kinds[seat] = MISTAKE_DEADLOCK;
            turns[turn - first].mistakes[seat] = turn && is_deadlocked[turn - 1] ? MISTAKE_NONE : MISTAKE_DEADLOCK;
        }
    }
}

TurnAnalysis analyze_turn(const Timeline *timeline, int turn, int node_count) {
    Analyzer *analyzer = analyzer_create();
    TurnAnalysis result = search_turn(analyzer, timeline, turn, node_count, RANK_ALL_MOVES);
    analyzer_free(analyzer);
    mark_deadlocks(&result, timeline, turn, 1);
    return result;
}

static void *run_worker(void *shared) {
    Batch *batch = shared;
    bool shows_progress = !atomic_exchange(&batch->progress_claimed, true);
    ProgressBar bar = progress_start();
    Analyzer *analyzer = analyzer_create();
    for (int chunk; (chunk = batch->next_chunk++) < batch->game_count * CHUNKS_PER_GAME;) {
        GameAnalysis *analysis = &batch->analyses[chunk / CHUNKS_PER_GAME];
        int first = chunk % CHUNKS_PER_GAME * TURNS_PER_CHUNK;
        int end = clamp(analysis->timeline->turn_count, first, first + TURNS_PER_CHUNK);
        for (int turn = first; turn < end; turn++)
            analysis->turns[turn] = search_turn(analyzer, analysis->timeline, turn, batch->node_count, RANK_CANDIDATES);
        batch->finished_turn_count += end - first;
        ProgressCount count = {"analyzing: ", "turns", .done = batch->finished_turn_count, .total = batch->turn_count};
        if (shows_progress && progress_is_due(&bar)) progress_report(&bar, count, NULL);
    }
    progress_erase(&bar);
    analyzer_free(analyzer);
    return NULL;
}

static PositionValue compute_final_value(const GameAnalysis *analysis) {
    const Timeline *timeline = analysis->timeline;
    PositionValue value = get_final_value(timeline->scores[0] - timeline->scores[1]);
    if (!timeline->turn_count) return value;
    PositionValue last = get_turn_value(analysis, timeline->turn_count - 1);
    const Action *actions = timeline->actions[timeline->turn_count - 1];
    if (timeline->is_log) return last;
    if (actions[0].fault && !actions[1].fault) value.lead = fminf(value.lead, last.lead);
    if (actions[1].fault && !actions[0].fault) value.lead = fmaxf(value.lead, last.lead);
    return value;
}

static int compare_events(const void *left_pointer, const void *right_pointer) {
    const GameEvent *left = left_pointer, *right = right_pointer;
    int severity = max((int)right->kind, MISTAKE_WASTED_TURN) - max((int)left->kind, MISTAKE_WASTED_TURN);
    if (severity) return severity;
    if (left->kind != MISTAKE_DISQUALIFIED && left->cost != right->cost) return left->cost < right->cost ? 1 : -1;
    if (left->turn != right->turn) return left->turn - right->turn;
    return left->seat != right->seat ? left->seat - right->seat : (int)left->kind - (int)right->kind;
}

static GameEvent get_mistake_event(const GameAnalysis *analysis, int turn, int seat) {
    const TurnAnalysis *turns = analysis->turns;
    GameEvent event = {turn, 1, seat, turns[turn].mistakes[seat], get_move_cost(&turns[turn], seat)};
    while (event.kind == MISTAKE_DEADLOCK && ++turn < analysis->timeline->turn_count &&
           turns[turn].charged_kinds[seat] == MISTAKE_DEADLOCK)
        event.turn_count++, event.cost += get_move_cost(&turns[turn], seat);
    return event;
}

// A good spell that both seats leave in the tome costs each of them in every turn, but can be gained only once.
static void mark_repeated_skips(GameAnalysis *analysis, int seat) {
    uint64_t skipped_spells = 0;
    for (TurnAnalysis *turn = analysis->turns; turn < analysis->turns + analysis->timeline->turn_count; turn++) {
        if (turn->mistakes[seat] != MISTAKE_LEARNING_TOO_BRIEFLY) continue;
        uint64_t spell = BIT(get_best_move(turn, seat)->move.card);
        if (skipped_spells & spell) turn->charged_kinds[seat] = MISTAKE_REPEATED_SKIP;
        skipped_spells |= spell;
    }
}

// Fills in all of `analysis` that follows from its turns.
static void summarize_game(GameAnalysis *analysis) {
    int turn_count = analysis->timeline->turn_count;
    mark_deadlocks(analysis->turns, analysis->timeline, 0, turn_count);
    for (int seat = 0; seat < 2; seat++) mark_repeated_skips(analysis, seat);
    analysis->final_value = compute_final_value(analysis);
    GameEvent *events = analysis->events = allocate(3 * (size_t)turn_count * sizeof *events);
    for (int turn = 0; turn < turn_count; turn++) {
        const TurnAnalysis *current = &analysis->turns[turn];
        analysis->total_luck += current->luck;
        if (is_notable(fabsf(current->luck)))
            events[analysis->event_count++] =
                (GameEvent){turn, 1, current->luck > 0, MISTAKE_NONE, fabsf(current->luck)};
        for (int seat = 0; seat < 2; seat++) {
            analysis->total_costs[seat] += fmaxf(get_move_cost(current, seat), 0);
            if (current->mistakes[seat] && current->charged_kinds[seat] != MISTAKE_REPEATED_SKIP)
                events[analysis->event_count++] = get_mistake_event(analysis, turn, seat);
        }
    }
    qsort(events, (size_t)analysis->event_count, sizeof *events, compare_events);
    for (int i = 0; i < min(analysis->event_count, MAX_TURNING_POINTS); i++)
        analysis->turning_point_count += events[i].kind > MISTAKE_WASTED_TURN || is_notable(events[i].cost);
}

GameAnalysis *analyze_games(const Timeline *const *timelines, int count, int node_count) {
    Batch batch = {allocate((size_t)count * sizeof(GameAnalysis)), count, .node_count = node_count};
    for (int game = 0; game < count; game++) {
        batch.analyses[game].timeline = timelines[game];
        batch.analyses[game].turns = allocate((size_t)timelines[game]->turn_count * sizeof(TurnAnalysis));
        batch.turn_count += timelines[game]->turn_count;
    }
    run_threads(min(min(batch.turn_count / TURNS_PER_CHUNK + 1, count_available_cpus()), MAX_THREADS), run_worker,
                &batch);
    for (int game = 0; game < count; game++) summarize_game(&batch.analyses[game]);
    return batch.analyses;
}

void analyses_free(GameAnalysis *analyses, int count) {
    for (GameAnalysis *analysis = analyses; analysis < analyses + count; analysis++) {
        for (int turn = 0; turn < analysis->timeline->turn_count; turn++) move_table_free(&analysis->turns[turn].table);
        free(analysis->turns);
        free(analysis->events);
    }
    free(analyses);
}
