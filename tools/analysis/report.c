#include "tools/analysis/report.h"

#include "tools/util/memory.h"

enum { MAX_HIGHLIGHTS_PER_KIND = 2 };

#define ALL_BITS UINT64_MAX

// Selects moves by bit sets of kinds and phases.
typedef struct {
    uint64_t kinds, phases;
    bool is_opponent;
} MoveFilter;

static bool matches_filter(const MoveFilter *filter, const AnalyzedGame *game, int turn, MistakeKind kind) {
    return filter->kinds & BIT(kind) && filter->phases & BIT(get_phase(&game->game->timeline->views[turn].state));
}

static double measure_cost(const AnalyzedGame *game, const void *filter) {
    int seat = game->game->seat ^ ((const MoveFilter *)filter)->is_opponent;
    double cost = 0;
    for (int turn = 0; turn < game->game->timeline->turn_count; turn++) {
        const TurnAnalysis *current = &game->analysis->turns[turn];
        if (matches_filter(filter, game, turn, current->charged_kinds[seat]))
            cost += fmaxf(get_move_cost(current, seat), 0);
    }
    return cost;
}

static bool ends_by_forfeit(const Timeline *timeline) {
    const Action *actions = timeline->actions[max(timeline->turn_count - 1, 0)];
    return actions[0].fault || actions[1].fault;
}

static double measure_margin(const AnalyzedGame *game, const void *unused) {
    (void)unused;
    int end = game->game->timeline->turn_count - ends_by_forfeit(game->game->timeline);
    return orient_lead(game->game->seat,
                       get_turn_value(game->analysis, end).lead - get_turn_value(game->analysis, 0).lead);
}

static double measure_luck(const AnalyzedGame *game, const void *unused) {
    (void)unused;
    return orient_lead(game->game->seat, game->analysis->total_luck);
}

static double measure_play(const AnalyzedGame *game, const void *unused) {
    (void)unused;
    return game->analysis->total_costs[!game->game->seat] - game->analysis->total_costs[game->game->seat];
}

static double measure_unexplained(const AnalyzedGame *game, const void *unused) {
    return measure_margin(game, unused) - measure_luck(game, unused) - measure_play(game, unused);
}

// Starts zeroed.
typedef struct {
    int game_index, event_index;
    Example example;
} MistakeIterator;

// Sets the iterator's `example` to the bot's next mistake in `sample`. Returns false after the last.
static bool find_next_mistake(MistakeIterator *iterator, const GameSample *sample) {
    for (; iterator->game_index < sample->count; iterator->game_index++, iterator->event_index = 0) {
        const AnalyzedGame *game = &sample->games[iterator->game_index];
        while (iterator->event_index < game->analysis->event_count) {
            iterator->example = (Example){game, game->analysis->events[iterator->event_index++]};
            if (iterator->example.event.kind && iterator->example.event.seat == game->game->seat) return true;
        }
    }
    return false;
}

static CostRow compute_row(const Report *report, uint64_t kinds, uint64_t phases) {
    const GameSample *sample = &report->sample;
    const MoveFilter own = {kinds, phases, false}, opponents = {kinds, phases, true};
    CostRow row = {estimate_mean(sample, measure_cost, &own), estimate_mean(sample, measure_cost, &opponents),
                   .change = estimate_change(sample, &report->previous_sample, measure_cost, &own)};
    if (kinds == BIT(MISTAKE_DISQUALIFIED)) row.own = row.opponents = row.change = (MeanEstimate){NAN, NAN};
    for (MistakeIterator iterator = {0}; find_next_mistake(&iterator, sample);) {
        Example example = iterator.example;
        if (!matches_filter(&own, example.source, example.event.turn, example.event.kind)) continue;
        row.mistakes_per_game += 1.0 / sample->count;
        keep_costlier_example(&row.example, example);
    }
    return row;
}

static double get_sort_key(const KindCosts *costs) {
    if (costs->kind == MISTAKE_DISQUALIFIED) return costs->total.example.source ? INFINITY : 0;
    return costs->kind > MISTAKE_REPEATED_SKIP ? costs->total.own.mean : (int)costs->kind - 2;
}

static int compare_kinds(const void *left, const void *right) {
    double left_key = get_sort_key(left), right_key = get_sort_key(right);
    if (left_key != right_key) return left_key < right_key ? 1 : -1;
    return (int)((const KindCosts *)left)->kind - (int)((const KindCosts *)right)->kind;
}

static void compute_costs(Report *report) {
    report->moves = compute_row(report, ALL_BITS, ALL_BITS);
    for (int phase = 0; phase < PHASE_COUNT; phase++) report->phases[phase] = compute_row(report, ALL_BITS, BIT(phase));
    for (MistakeKind kind = 0; kind < MISTAKE_KIND_COUNT; kind++)
        report->kinds[kind] = (KindCosts){kind, compute_row(report, BIT(kind), ALL_BITS),
                                          compute_row(report, BIT(kind), BIT(PHASE_DRAFT)),
                                          compute_row(report, BIT(kind), ~BIT(PHASE_DRAFT))};
    qsort(report->kinds, MISTAKE_KIND_COUNT, sizeof *report->kinds, compare_kinds);
}

static void count_results(Report *report) {
    for (const ReplayGame *game = report->player->games; game < report->player->games + report->sample.count; game++) {
        int margin = game->timeline->scores[game->seat] - game->timeline->scores[!game->seat];
        report->forfeit_count += ends_by_forfeit(game->timeline);
        if (game->timeline->is_log)
            report->unfinished_count++;
        else
            ++*(margin > 0 ? &report->win_count : margin < 0 ? &report->loss_count : &report->draw_count);
    }
}

static void add_incident(Report *report, Example incident) {
    Example *last = report->incident_count ? &report->incidents[report->incident_count - 1] : NULL;
    if (last && last->source == incident.source && last->event.kind == MISTAKE_WASTED_TURN) {
        last->event.turn = min(last->event.turn, incident.event.turn);
        last->event.turn_count++;
        last->event.cost += incident.event.cost;
        return;
    }
    report->incidents = reallocate(report->incidents, (size_t)(report->incident_count + 1) * sizeof incident);
    report->incidents[report->incident_count++] = incident;
}

static void list_incidents(Report *report) {
    for (MistakeKind kind = MISTAKE_DISQUALIFIED; is_incident(kind); kind--)
        for (MistakeIterator iterator = {0}; find_next_mistake(&iterator, &report->sample);)
            if (iterator.example.event.kind == kind) add_incident(report, iterator.example);
}

// Limits the highlights of one kind, and those of one deal to its share. A deal's turn appears once.
static bool adds_variety(const Report *report, const Example *candidate) {
    int same_kind_count = 0, same_deal_count = 0;
    for (const Example *listed = report->highlights; listed < report->highlights + report->highlight_count; listed++) {
        bool is_same_deal = listed->source->deal_index == candidate->source->deal_index;
        if (is_same_deal && listed->event.turn == candidate->event.turn) return false;
        same_kind_count += listed->event.kind == candidate->event.kind;
        same_deal_count += is_same_deal;
    }
    return same_kind_count < MAX_HIGHLIGHTS_PER_KIND && same_deal_count * report->sample.count < MAX_HIGHLIGHTS;
}

// Disqualifications and deadlocks are left to the incidents.
static void list_highlights(Report *report) {
    for (; report->highlight_count < MAX_HIGHLIGHTS; report->highlight_count++) {
        Example *costliest = &report->highlights[report->highlight_count];
        for (MistakeIterator iterator = {0}; find_next_mistake(&iterator, &report->sample);) {
            const GameEvent *event = &iterator.example.event;
            if (event->kind <= MISTAKE_WASTED_TURN && is_notable(event->cost) &&
                adds_variety(report, &iterator.example))
                keep_costlier_example(costliest, iterator.example);
        }
        if (!costliest->source) return;
    }
}

static void analyze_samples(Report *report, int node_count) {
    const PlayerGames *player = report->player;
    int count = player->game_count + player->previous_game_count;
    AnalyzedGame *games = allocate((size_t)count * sizeof *games);
    const Timeline **timelines = allocate((size_t)count * sizeof(Timeline *));
    for (int i = 0; i < count; i++) {
        games[i].game = i < player->game_count ? &player->games[i] : &player->previous_games[i - player->game_count];
        timelines[i] = games[i].game->timeline;
    }
    report->analyses = analyze_games(timelines, count, node_count);
    free(timelines);
    for (int i = 0; i < count; i++) games[i].analysis = &report->analyses[i];
    int deal_count = assign_deal_indices(games, count);
    report->sample = (GameSample){games, player->game_count, deal_count};
    report->previous_sample = (GameSample){games + player->game_count, player->previous_game_count, deal_count};
}

Report *report_create(const PlayerGames *player, int node_count) {
    Report *report = allocate(sizeof *report);
    report->player = player;
    analyze_samples(report, node_count);
    count_results(report);
    report->margin = estimate_mean(&report->sample, measure_margin, NULL);
    report->margin_change = estimate_change(&report->sample, &report->previous_sample, measure_margin, NULL);
    report->luck = estimate_mean(&report->sample, measure_luck, NULL);
    report->play = estimate_mean(&report->sample, measure_play, NULL);
    report->unexplained = estimate_mean(&report->sample, measure_unexplained, NULL);
    compute_costs(report);
    report->spell_habit_count = find_spell_habits(report->spell_habits, &report->sample);
    list_incidents(report);
    list_highlights(report);
    return report;
}

void report_free(Report *report) {
    analyses_free(report->analyses, report->sample.count + report->previous_sample.count);
    free(report->sample.games);
    free(report->incidents);
    free(report);
}
