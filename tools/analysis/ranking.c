#include "tools/analysis/ranking.h"

#include "src/search/node.h"
#include "tools/util/memory.h"

// Each row's search gets this fraction of the root search's nodes.
enum { ROOT_NODES_PER_ROW_NODE = 4 };

// A smaller difference in win probability is within the search's noise.
static const float MIN_NOTABLE_PROBABILITY = 0.095F;

typedef struct {
    Analyzer *analyzer;
    const State *state;
    int row_node_count;
    Move best_moves[2];
    bool has_sure_win[2];
} TableContext;

static bool is_symmetric(const State *state) {
    State swapped = rules_swap_seats(*state);
    return rules_hash(state) == rules_hash(&swapped);
}

// If the two figures favor different seats, one that is within the noise of even is rounded to even.
static PositionValue round_value(PositionValue value) {
    value = (PositionValue){round_to_tenths(value.lead), roundf(100 * value.win_probability) / 100};
    if (!has_conflicting_figures(value)) return value;
    if (!is_notable(fabsf(value.lead)))
        value.lead = 0;
    else if (fabsf(value.win_probability - 0.5F) < MIN_NOTABLE_PROBABILITY)
        value.win_probability = 0.5F;
    return value;
}

static RankedMove search_row(const TableContext *context, int seat, Move move) {
    RankedMove row = {.move = move};
    Move moves[2] = {context->best_moves[0], context->best_moves[1]};
    moves[seat] = move;
    PositionValue value =
        analyzer_search_moves(context->analyzer, context->state, moves, context->row_node_count, &row.variation);
    if (is_symmetric(context->state) && rules_is_same_move(moves[0], moves[1])) value = get_final_value(0);
    row.value = orient_value(seat, round_value(value));
    return row;
}

// Sets the cost and the trade. The root search chose `best` with more nodes than a row has, so any other advantage of
// `row` over it is noise, and becomes a tie.
static void compare_with_best(RankedMove *row, PositionValue best, bool best_is_sure_win) {
    float lead_gain = round_to_tenths(row->value.lead - best.lead);
    float probability_gain = row->value.win_probability - best.win_probability;
    row->cost = lead_gain < 0 ? -lead_gain : 0;
    if (lead_gain > 0 && best_is_sure_win)
        row->trade = TRADE_DELAYS_WIN;
    else if (lead_gain > 0 && probability_gain < -MIN_NOTABLE_PROBABILITY)
        row->trade = TRADE_FOR_MARGIN;
    else if (lead_gain < 0 && probability_gain > MIN_NOTABLE_PROBABILITY)
        row->trade = TRADE_FOR_WIN_PROBABILITY;
    else
        row->value =
            (PositionValue){fminf(row->value.lead, best.lead), fminf(row->value.win_probability, best.win_probability)};
}

static const RankedMove *find_row(const Ranking *ranking, Move move) {
    for (int i = 0; i < ranking->count; i++)
        if (rules_is_same_move(ranking->moves[i].move, move)) return &ranking->moves[i];
    return NULL;
}

// Inserts a row for `move`, unless it has one, after the first row and after those with at least its lead.
static void insert_row(Ranking *ranking, const TableContext *context, int seat, Move move) {
    if (find_row(ranking, move)) return;
    RankedMove *rows = ranking->moves, row = search_row(context, seat, move);
    compare_with_best(&row, rows[0].value, context->has_sure_win[seat]);
    int index = ranking->count++;
    for (; index > 1 && rows[index - 1].value.lead < row.value.lead; index--) rows[index] = rows[index - 1];
    rows[index] = row;
}

static Ranking rank_moves(const TableContext *context, int seat, RankedMove best_row, const Candidates *candidates,
                          const Action *action, RankingScope scope) {
    Move moves[MAX_MOVES];
    int move_count = scope == RANK_ALL_MOVES ? rules_list_moves(context->state, seat, moves) : 0;
    Ranking ranking = {allocate((size_t)(move_count + candidates->count + 2) * sizeof(RankedMove)), 1, NULL};
    ranking.moves[0] = best_row;
    for (int i = 0; i < candidates->count; i++) insert_row(&ranking, context, seat, candidates->moves[i]);
    for (int i = 0; i < move_count; i++) insert_row(&ranking, context, seat, moves[i]);
    if (action->is_unknown || action->fault) return ranking;
    insert_row(&ranking, context, seat, action->move);
    ranking.played = find_row(&ranking, action->move);
    return ranking;
}

MoveTable move_table_create(Analyzer *analyzer, const State *state, const Action actions[2], int node_count,
                            RankingScope scope) {
    TableContext context = {analyzer, state, .row_node_count = (node_count - 1) / ROOT_NODES_PER_ROW_NODE + 1};
    Candidates candidates[2];
    analyzer_find_candidates(analyzer, state, node_count, candidates);
    if (is_symmetric(state)) candidates[1] = candidates[0];
    for (int seat = 0; seat < 2; seat++) {
        Move sure_win = find_sure_win_for_seat(state, seat);
        context.has_sure_win[seat] = sure_win.verb == BREW;
        context.best_moves[seat] = context.has_sure_win[seat] ? sure_win : candidates[seat].moves[0];
    }
    RankedMove best_row = search_row(&context, 0, context.best_moves[0]);
    MoveTable table = {.value = best_row.value};
    for (int seat = 0; seat < 2; seat++) {
        best_row.move = context.best_moves[seat];
        best_row.value = orient_value(seat, table.value);
        table.rankings[seat] = rank_moves(&context, seat, best_row, &candidates[seat], &actions[seat], scope);
    }
    return table;
}

void move_table_free(MoveTable *table) {
    for (int seat = 0; seat < 2; seat++) free(table->rankings[seat].moves);
}
