#include "tools/replay/turn_log.h"

#include "tools/replay/infer_history.h"
#include "tools/replay/log_scan.h"
#include "tools/util/memory.h"

enum { MAX_WARNINGS = 5 };

typedef struct {
    LogScanner scanner;
    LoggedTurn turn;
    Reader reader;
    StringBuffer input, warnings, *error;
    Timeline *game; // the one being read
    int game_index, skipped_turn_count, first_turn_number;
    const char *previous_turn_end;
} LogParser;

bool turn_log_has_cards(const char *source) {
    LogScanner scanner;
    log_scan_init(&scanner, source);
    return scanner.has_next_card;
}

static bool is_same_witch(const Witch *a, const Witch *b) {
    return a->known == b->known && a->ready == b->ready && a->inventory == b->inventory && a->score == b->score;
}

// Any card may fill a slot that the moves leave undrawn.
static bool is_successor(State state, Move first, Move second, const State *next) {
    rules_play(&state, first, second);
    bool matches = is_same_witch(&state.witch[0], &next->witch[0]) && is_same_witch(&state.witch[1], &next->witch[1]) &&
                   state.threes_left == next->threes_left && state.ones_left == next->ones_left;
    for (int slot = 0; slot < ORDER_SLOTS; slot++)
        matches &= state.orders[slot] == NO_CARD || state.orders[slot] == next->orders[slot];
    for (int slot = 0; slot < TOME_SLOTS; slot++) {
        matches &= state.tome[slot] == NO_CARD || state.tome[slot] == next->tome[slot];
        matches &= next->tome[slot] == NO_CARD || state.tax[slot] == next->tax[slot];
    }
    return matches;
}

// Lists the moves that produce the change in the witch at `seat`, ignoring the board. Returns their count.
static int list_candidate_moves(Move moves[MAX_MOVES + 1], const State *state, int seat, const State *next) {
    const Move wait = {WAIT, 0, 1};
    int move_count = rules_list_moves(state, seat, moves), candidate_count = 0;
    if (moves[move_count - 1].verb != WAIT) moves[move_count++] = wait;
    for (int i = 0; i < move_count; i++) {
        State after = *state;
        rules_play(&after, seat ? wait : moves[i], seat ? moves[i] : wait);
        if (is_same_witch(&after.witch[seat], &next->witch[seat])) moves[candidate_count++] = moves[i];
    }
    return candidate_count;
}

// Sets each action that has exactly one candidate. Returns NULL, or the part of `next` that no moves produce.
static const char *infer_moves(Action actions[2], const State *state, const State *next) {
    Move moves[2][MAX_MOVES + 1];
    int counts[2];
    for (int seat = 0; seat < 2; seat++) counts[seat] = list_candidate_moves(moves[seat], state, seat, next);
    bool is_reachable = false;
    for (int i = 0; i < counts[0] * counts[1]; i++)
        is_reachable |= is_successor(*state, moves[0][i % counts[0]], moves[1][i / counts[0]], next);
    if (!is_reachable) return !counts[0] ? "player 0" : !counts[1] ? "player 1" : "the board";
    for (int seat = 0; seat < 2; seat++) {
        if (counts[seat] != 1) continue;
        actions[seat] = (Action){.move = moves[seat][0], .message = ""};
        if (moves[seat][0].verb == WAIT) actions[seat].message = "(or a wasted turn, which looks the same)";
    }
    return NULL;
}

// Returns true if `next` could be any number of turns after `state`.
static bool can_follow(const State *state, const State *next) {
    bool is_possible =
        next->league == state->league && next->threes_left <= state->threes_left && next->ones_left <= state->ones_left;
    for (int seat = 0; seat < 2; seat++)
        is_possible &= next->witch[seat].score >= state->witch[seat].score &&
                       !(state->witch[seat].known & ~next->witch[seat].known);
    return is_possible;
}

// For a `next` that no moves lead to. If it shares most of the orders, it is more likely a corrupted turn.
static bool starts_another_game(const State *state, const State *next) {
    int shared_count = 0;
    for (int slot = 0; slot < ORDER_SLOTS; slot++)
        shared_count += !!memchr(next->orders, state->orders[slot], ORDER_SLOTS);
    return history_is_initial_state(next) || (!can_follow(state, next) && 2 * shared_count < ORDER_SLOTS);
}

static long get_turn_line_number(LogParser *parser) {
    return log_scan_get_line_number(&parser->scanner, parser->turn.text.start);
}

static void format_line_range(StringBuffer *output, LogParser *parser, Span span) {
    long first = log_scan_get_line_number(&parser->scanner, span.start);
    long last = log_scan_get_line_number(&parser->scanner, span.end);
    buffer_appendf(output, first == last ? "line %ld" : "lines %ld to %ld", first, last);
}

// A single card that is not at either end of the log is debug output, and gets no warning.
static void warn_of_incomplete_turn(LogParser *parser) {
    const LoggedTurn *turn = &parser->turn;
    if (turn->card_count == 1 && parser->game->turn_count && parser->scanner.has_next_card) return;
    if (parser->skipped_turn_count++ == MAX_WARNINGS)
        buffer_append_string(&parser->warnings, "left out more incomplete turns\n");
    if (parser->skipped_turn_count > MAX_WARNINGS) return;
    buffer_append_string(&parser->warnings, "left out the turn on ");
    format_line_range(&parser->warnings, parser, turn->text);
    buffer_appendf(&parser->warnings, ": %s\n", turn->error);
}

// Normalizes the scanned turn into `input`, and reads it into `reader`.
static bool decode_turn(LogParser *parser) {
    const LoggedTurn *turn = &parser->turn;
    buffer_clear(&parser->input);
    for (int i = 0; i <= turn->card_count + 2; i++) {
        size_t offset = parser->input.length;
        log_scan_format_line(&parser->input, turn, i);
        const char *line = parser->input.data + offset;
        if (protocol_read_line(&parser->reader, line) != READ_ERROR) continue;
        format_line_range(parser->error, parser, i && i <= turn->card_count ? turn->cards[i - 1].text : turn->text);
        buffer_appendf(parser->error, ", '%.*s': %s", (int)strcspn(line, "\n"), line, parser->reader.error);
        if (strstr(line, "LEARN -1 0 -1 1 ") || strstr(line, "CAST -1 0 -1 1 "))
            buffer_append_string(parser->error, " (spell 18 had it in the contest's first days, and is now -1 -1 0 1)");
        return false;
    }
    return true;
}

static bool has_logged_prices(const State *state, const LoggedTurn *turn) {
    int slot = 0;
    for (const LoggedCard *card = turn->cards; card < turn->cards + turn->card_count; card++)
        if (card->type == CARD_BREW && card->fields[FIELD_PRICE] != rules_get_price(state, slot++)) return false;
    return true;
}

// Before 16 November 2020, an order's price included its bonus, but its bonus fields were -1. For such a turn, sets
// the remaining bonus uses from the prices and `previous`, which may be NULL. Returns false if they are ambiguous.
static bool infer_bonus_uses(State *state, const State *previous, const LoggedTurn *turn) {
    if (state->league != 3 || turn->cards[0].fields[FIELD_TAX_COUNT] != -1) return true;
    state->threes_left = state->ones_left = BONUS_USES;
    if (!state->witch[0].score && !state->witch[1].score) return true;
    for (int threes = BONUS_USES; threes >= 0; threes--)
        for (int ones = BONUS_USES; ones >= 0; ones--) {
            state->threes_left = (uint8_t)threes;
            state->ones_left = (uint8_t)ones;
            if (previous && !infer_moves((Action[2]){0}, previous, state)) return true;
        }
    return has_logged_prices(state, turn); // with no uses left
}

// Stores the log's text from the previous turn up to `end` as that turn's stderr.
static void store_stderr(LogParser *parser, const char *end) {
    if (!parser->game->turn_count) return;
    StringBuffer *text = &parser->game->recording.responses[parser->game->turn_count - 1][0].stderr_text;
    for (const char *line = parser->previous_turn_end; line < end && text->length < MAX_STDERR_BYTES_PER_TURN;) {
        line += strspn(line, " \t\r\n");
        const char *line_end = line;
        while (line_end < end && *line_end != '\r' && *line_end != '\n') line_end++;
        if (line_end > line)
            buffer_appendf(text, "%.*s\n", min((int)(line_end - line), MAX_STDERR_BYTES_PER_TURN), line);
        line = line_end;
    }
}

static void finish_game(Timeline *game) {
    const View *last = &game->views[game->turn_count - 1];
    game->views[game->turn_count] = *last;
    game->is_log = true;
    game->league = last->state.league;
    for (int seat = 0; seat < 2; seat++) {
        buffer_set(&game->recording.names[seat], seat ? "opponent" : "you");
        game->scores[seat] = last->state.witch[seat].score;
    }
    history_infer_potions(game, NULL);
}

static void record_gap(LogParser *parser, const char *unexplained_part) {
    Timeline *game = parser->game;
    int last_index = game->turn_count - 1, turn_number = timeline_get_turn_number(game, last_index);
    game->has_gap_after[last_index] = true;
    if (game->mismatch.length) return;
    if (can_follow(&game->views[last_index].state, &parser->reader.view.state))
        buffer_appendf(&game->mismatch, "a turn is missing after turn %d, or several: ", turn_number);
    buffer_appendf(&game->mismatch,
                   "no legal moves lead from turn %d to the next, on line %ld; none explains the change in %s",
                   turn_number, get_turn_line_number(parser), unexplained_part);
}

static bool start_next_game(LogParser *parser) {
    if (++parser->game_index == MAX_GAMES_PER_LOG) {
        buffer_appendf(parser->error, "more than the limit of %d games in a log", MAX_GAMES_PER_LOG);
        return false;
    }
    finish_game(parser->game);
    parser->game = parser->game->next = allocate(sizeof(Timeline));
    parser->reader = (Reader){0};
    return decode_turn(parser) && infer_bonus_uses(&parser->reader.view.state, NULL, &parser->turn);
}

// The first turn's heading numbers a log that starts in mid-game, unless the second turn's heading contradicts it.
static void apply_heading(LogParser *parser) {
    Timeline *game = parser->game;
    int number = parser->turn.heading_number;
    if (game->turn_count == 1) parser->first_turn_number = history_is_initial_state(&game->views[0].state) ? 0 : number;
    if (game->turn_count == 2 && number && number != parser->first_turn_number + 1) parser->first_turn_number = 0;
    if (!parser->first_turn_number || !history_set_first_turn(game, parser->first_turn_number)) game->turn_offset = 0;
}

static bool append_turn(LogParser *parser) {
    Timeline *game = parser->game;
    if (game->turn_count == MAX_TURNS) {
        buffer_appendf(parser->error, "more than %d turns in a game, on line %ld", MAX_TURNS,
                       get_turn_line_number(parser));
        return false;
    }
    if (!game->turn_count) game->first_line = get_turn_line_number(parser);
    for (int seat = 0; seat < 2; seat++) {
        game->actions[game->turn_count][seat] = (Action){.move = {WAIT, 0, 1}, .message = "", .is_unknown = true};
        game->recording.responses[game->turn_count][seat].microseconds = NO_TIME;
    }
    buffer_set(&game->inputs[game->turn_count], parser->input.data);
    game->views[game->turn_count++] = parser->reader.view;
    parser->previous_turn_end = parser->turn.text.end;
    apply_heading(parser);
    return true;
}

// Returns false on an error that ends the parse.
static bool process_turn(LogParser *parser) {
    Timeline *game = parser->game;
    if (!decode_turn(parser)) return false;
    State *state = &parser->reader.view.state;
    const State *previous = game->turn_count ? &game->views[game->turn_count - 1].state : NULL;
    if (previous && parser->turn.text.end == parser->scanner.end && state->witch[1].score < previous->witch[1].score &&
        !history_is_initial_state(state)) {
        parser->turn.error = "its last score is cut off";
        return true;
    }
    if (!infer_bonus_uses(state, previous, &parser->turn)) {
        buffer_appendf(parser->error,
                       "the turn on line %ld is in the old protocol, from before 16 November 2020, which omits the "
                       "remaining bonus uses; they can be inferred only from every turn since the first brew",
                       get_turn_line_number(parser));
        return false;
    }
    if (!previous) return append_turn(parser);
    const char *unexplained_part = infer_moves(game->actions[game->turn_count - 1], previous, state);
    store_stderr(parser, parser->turn.text.start);
    if (unexplained_part && starts_another_game(previous, state)) return start_next_game(parser) && append_turn(parser);
    if (unexplained_part) record_gap(parser, unexplained_part);
    return append_turn(parser);
}

bool turn_log_parse(Timeline *timeline, const char *source, StringBuffer *error) {
    LogParser parser = {.game = timeline, .error = error};
    const char *incomplete_turn_start = NULL;
    buffer_clear(error);
    log_scan_init(&parser.scanner, source);
    while (log_scan_next_turn(&parser.scanner, &parser.turn) && (parser.turn.error || process_turn(&parser))) {
        incomplete_turn_start = parser.turn.error ? parser.turn.text.start : NULL;
        if (parser.turn.error) warn_of_incomplete_turn(&parser);
    }
    timeline->warnings = parser.warnings;
    buffer_free(&parser.input);
    if (error->length) return false;
    if (!timeline->turn_count) {
        const char *warnings = buffer_get_string(&timeline->warnings);
        buffer_appendf(
            error, *warnings ? "the log has no complete turn; %.*s" : "neither a JSON replay nor a log of turn input",
            (int)strcspn(warnings, "\n"), warnings);
        return false;
    }
    store_stderr(&parser, incomplete_turn_start ? incomplete_turn_start : parser.scanner.end);
    finish_game(parser.game);
    return true;
}
