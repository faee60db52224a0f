#include "tools/replay/timeline.h"

#include "tools/util/error.h"

// Sets `mismatch`, and returns false, at the first board that differs from the recorded one.
static bool check_board(Timeline *timeline, const Game *game, StringBuffer *scratch) {
    static const char *const PARTS[] = {
        "the scores", "the tome", "the orders", "player 0's inventory", "player 1's inventory", "the castable spells"};
    const char *recorded = buffer_get_string(&timeline->recording.boards[timeline->turn_count]);
    if (!*recorded || timeline->mismatch.length) return true;
    buffer_clear(scratch);
    game_format_board(scratch, game);
    const char *simulated = scratch->data;
    for (int part = 0; part < 6; part++) {
        int length = (int)strcspn(simulated, "|");
        if (strncmp(simulated, recorded, (size_t)length + 1) != 0) {
            if (timeline->turn_count)
                buffer_appendf(&timeline->mismatch, "turn %d differs", timeline->turn_count);
            else
                buffer_append_string(&timeline->mismatch, "the deal differs at turn 1");
            buffer_appendf(&timeline->mismatch, " in %s: recorded '%.*s', but the rules give '%.*s'", PARTS[part],
                           min((int)strcspn(recorded, "|"), 300), recorded, length, simulated);
            return false;
        }
        simulated += length + 1;
        recorded += length + 1;
    }
    return true;
}

static Action judge_response(const Timeline *timeline, const Game *game, int seat) {
    const Recording *recording = &timeline->recording;
    const Response *response = &recording->responses[timeline->turn_count][seat];
    const FaultInfo *fault_info = &recording->fault_info[seat];
    Action action = game_judge(&game->view, seat, response->answered ? buffer_get_string(&response->line) : NULL);
    // The site can record a response that arrived after the timeout; only the score then shows the timeout.
    bool is_last_turn = timeline->turn_count == recording->turn_count - 1;
    if (is_last_turn && !action.fault && !recording->league && recording->scores[seat] == DISQUALIFIED_SCORE)
        action = game_judge(&game->view, seat, NULL);
    if (action.fault && fault_info->fault && fault_info->error_message.length) {
        action.fault = fault_info->fault;
        action.error_message = fault_info->error_message.data;
    }
    return action;
}

static void check_ending(Timeline *timeline, const Game *game) {
    const Recording *recording = &timeline->recording;
    StringBuffer *mismatch = &timeline->mismatch;
    if (timeline->turn_count < recording->turn_count)
        buffer_appendf(mismatch, "the game ends with turn %d, but %d turns are recorded", timeline->turn_count,
                       recording->turn_count);
    else if (!game_is_over(game))
        buffer_appendf(mismatch, "the replay stops after turn %d, but the game is not over", timeline->turn_count);
    else if (timeline->scores[0] != recording->scores[0] || timeline->scores[1] != recording->scores[1])
        buffer_appendf(mismatch, "the score differs: recorded %d to %d, but the rules give %d to %d",
                       recording->scores[0], recording->scores[1], timeline->scores[0], timeline->scores[1]);
}

// Returns a score of how well `league` fits the recording; higher is better.
static int simulate_league(Timeline *timeline, int league) {
    Game game;
    StringBuffer scratch = {0};
    game_start(&game, timeline->recording.seed, league);
    buffer_clear(&timeline->mismatch);
    timeline->league = league;
    timeline->turn_count = 0;
    timeline->views[0] = game.view;
    int fit = check_board(timeline, &game, &scratch) ? 4 * MAX_TURNS : 0;
    while (timeline->turn_count < timeline->recording.turn_count && !game_is_over(&game)) {
        Action *actions = timeline->actions[timeline->turn_count];
        for (int seat = 0; seat < 2; seat++) {
            actions[seat] = judge_response(timeline, &game, seat);
            fit += !actions[seat].error_message;
        }
        game_play(&game, actions);
        timeline->views[++timeline->turn_count] = game.view;
        check_board(timeline, &game, &scratch);
    }
    for (int seat = 0; seat < 2; seat++) timeline->scores[seat] = game_get_final_score(&game, seat);
    if (!timeline->mismatch.length) check_ending(timeline, &game);
    buffer_free(&scratch);
    return fit;
}

// CodinGame's files omit the league, so this uses the one that verifies, or else the best fit.
static void simulate_best_league(Timeline *timeline) {
    int best_league = timeline->recording.league, best_fit = -1;
    for (int league = 3; league >= 1 && !timeline->recording.league; league--) {
        int fit = simulate_league(timeline, league);
        if (!timeline->mismatch.length) return;
        if (fit > best_fit) best_league = league, best_fit = fit;
    }
    simulate_league(timeline, best_league);
}

static void truncate_to_tail(StringBuffer *text) {
    enum { MAX_LINES = 6, MAX_BYTES = 1000 };
    if (!text->length) return;
    const char *end = text->data + text->length, *start = end - 1;
    for (int line_count = 0;
         start > text->data && end - start < MAX_BYTES && (start[-1] != '\n' || ++line_count < MAX_LINES);)
        start--;
    text->length = (size_t)(end - start);
    memmove(text->data, start, text->length + 1);
}

// CodinGame's files show a disqualification only through the responses and the score.
static void record_faults(Timeline *timeline) {
    for (int seat = 0; seat < 2; seat++) {
        FaultInfo *fault_info = &timeline->recording.fault_info[seat];
        fault_info->fault = timeline->actions[timeline->turn_count - 1][seat].fault;
        bool needs_tail = fault_info->fault && !fault_info->stderr_tail.length;
        for (int turn = 0; needs_tail && turn < timeline->turn_count; turn++)
            buffer_append_string(&fault_info->stderr_tail,
                                 buffer_get_string(&timeline->recording.responses[turn][seat].stderr_text));
        truncate_to_tail(&fault_info->stderr_tail);
    }
}

void timeline_simulate(Timeline *timeline) {
    simulate_best_league(timeline);
    record_faults(timeline);
}

bool timeline_is_same_game(const Timeline *first, const Timeline *second) {
    if (first->is_log != second->is_log || first->league != second->league || first->turn_count != second->turn_count ||
        first->recording.seed != second->recording.seed)
        return false;
    if (!first->is_log) return recording_hash_game(&first->recording) == recording_hash_game(&second->recording);
    for (int turn = 0; turn < first->turn_count; turn++)
        if (strcmp(first->inputs[turn].data, second->inputs[turn].data) != 0) return false;
    return true;
}

void timeline_free(Timeline *timeline) {
    for (Timeline *next; timeline; timeline = next) {
        next = timeline->next;
        recording_free(&timeline->recording);
        for (int turn = 0; turn < MAX_TURNS; turn++) buffer_free(&timeline->inputs[turn]);
        buffer_free(&timeline->warnings);
        buffer_free(&timeline->mismatch);
        buffer_free(&timeline->potion_count_error);
        free(timeline);
    }
}

void timeline_format_input(StringBuffer *output, const Timeline *timeline, int turn_index, int seat) {
    if (timeline->is_log && seat == 0)
        buffer_append_string(output, buffer_get_string(&timeline->inputs[turn_index]));
    else
        game_format_input(output, &timeline->views[turn_index], seat);
}

void timeline_require_potion_counts(const Timeline *timeline) {
    if (timeline->potion_count_error.length) fail("%s", timeline->potion_count_error.data);
}

int timeline_get_turn_index(const Timeline *timeline, int turn_number) {
    int first = timeline_get_turn_number(timeline, 0),
        last = timeline_get_turn_number(timeline, timeline->turn_count - 1);
    if (turn_number < first || turn_number > last) {
        if (first == 1) fail("there is no turn %d: the game has %d", turn_number, last);
        fail("there is no turn %d: the log has turns %d to %d", turn_number, first, last);
    }
    return turn_number - first;
}
