// Turn logs: line formats, truncation, the old protocol, and what can be inferred from a mid-game start.
#include "tests/properties/check.h"
#include "tools/replay/infer_history.h"
#include "tools/replay/load.h"

typedef struct {
    StringBuffer inputs[MAX_TURNS];
    State states[MAX_TURNS];
    int turn_count;
} PlayedGame;

// Plays BREW whenever it is legal, because random moves rarely do.
static void play_random_game(PlayedGame *played, Random *random) {
    Game game;
    played->turn_count = 0;
    for (random_game(&game, random); !game_is_over(&game); played->turn_count++) {
        played->states[played->turn_count] = game.view.state;
        buffer_clear(&played->inputs[played->turn_count]);
        game_format_input(&played->inputs[played->turn_count], &game.view, 0);
        Action actions[2] = {0};
        for (int seat = 0; seat < 2; seat++) {
            Move moves[MAX_MOVES];
            int count = rules_list_moves(&game.view.state, seat, moves), choice = random_next_below(random, count);
            if (moves[0].verb == BREW || (moves[choice].verb == LEARN && played->turn_count > 8)) choice = 0;
            actions[seat].move = moves[choice];
        }
        game_play(&game, actions);
    }
}

static void free_played_game(PlayedGame *played) {
    for (int turn = 0; turn < MAX_TURNS; turn++) buffer_free(&played->inputs[turn]);
}

static Timeline *parse_log(StringBuffer *log) {
    StringBuffer error = {0};
    Timeline *timeline = replay_parse(log->data, &error);
    if (!timeline) fail("a log was refused: %s", error.data);
    buffer_free(&error);
    buffer_free(log);
    return timeline;
}

// Frees `timeline`.
static void check_inputs(Timeline *timeline, const PlayedGame *played, int turn_count) {
    CHECK_STRING(buffer_get_string(&timeline->warnings), "");
    CHECK_STRING(buffer_get_string(&timeline->mismatch), "");
    CHECK_COMPARE(timeline->turn_count, ==, turn_count);
    for (int turn = 0; turn < turn_count; turn++) CHECK_STRING(timeline->inputs[turn].data, played->inputs[turn].data);
    CHECK(!timeline->next);
    timeline_free(timeline);
}

typedef struct {
    const char *prefix, *space, *suffix, *separator, *line_end;
    bool has_timestamps, has_debug_lines, has_card_count;
} LogStyle;

#define PICK(random, choices) (choices)[random_next_below(random, sizeof(choices) / sizeof *(choices))]

static LogStyle create_random_style(Random *random) {
    static const char *const PREFIXES[] = {"", "", "-- ", "-", "[P1] in: ", "DEBUG", "\033[31m", "  ", "{\"m\":\""};
    static const char *const SPACES[] = {" ", " ", "\t", "\xc2\xa0", ", ", ";"};
    static const char *const SUFFIXES[] = {"", "", "\xc2\xa0", "\"}", " (main.c:12)"};
    static const char *const SEPARATORS[] = {NULL, NULL, NULL, "|", " ", "\\n", " / ", "<br>"};
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r", "\n\n"};
    LogStyle style = {PICK(random, PREFIXES),
                      PICK(random, SPACES),
                      PICK(random, SUFFIXES),
                      PICK(random, SEPARATORS),
                      PICK(random, LINE_ENDS),
                      false,
                      false,
                      false};
    style.has_timestamps = !random_next_below(random, 3);
    style.has_debug_lines = random_next_below(random, 2);
    style.has_card_count = random_next_below(random, 5);
    return style;
}

static void start_line(StringBuffer *log, const LogStyle *style, Random *random) {
    static const char *const DEBUG_LINES[] = {"3 spells ready",
                                              "Standard Error Stream:",
                                              "best 1 0 2 0 9 at depth 4",
                                              "depth 7 line LEARN 3, CAST 78 1, BREW 50",
                                              "1 -1 0 0 0",
                                              "1 2 3 4 5",
                                              "1.5 0.2 30",
                                              "1:02:03 2/15"};
    if (style->has_debug_lines && !random_next_below(random, 8))
        buffer_appendf(log, "%s%s", PICK(random, DEBUG_LINES), style->line_end);
    if (style->has_timestamps)
        buffer_appendf(log, "12:%02d:%d ", random_next_below(random, 60), random_next_below(random, 60000));
    buffer_append_string(log, style->prefix);
}

static void format_turn(StringBuffer *log, const char *input, const LogStyle *style, Random *random) {
    start_line(log, style, random);
    for (const char *byte = style->has_card_count ? input : strchr(input, '\n') + 1; *byte; byte++) {
        if (*byte != '\n') {
            buffer_append_string(log, *byte == ' ' ? style->space : (char[]){*byte, 0});
        } else if (style->separator && byte[1]) {
            buffer_append_string(log, style->separator);
        } else {
            buffer_appendf(log, "%s%s", style->suffix, style->line_end);
            if (byte[1]) start_line(log, style, random);
        }
    }
}

PROPERTY(a_log_parses_the_same_in_any_line_format) {
    PlayedGame played = {0};
    for (int iteration = 0; iteration < 600; iteration++) {
        if (iteration % 10 == 0) play_random_game(&played, random);
        LogStyle style = create_random_style(random);
        StringBuffer log = {0};
        int turn_count = min(played.turn_count, 1 + random_next_below(random, 12));
        for (int turn = 0; turn < turn_count; turn++) format_turn(&log, played.inputs[turn].data, &style, random);
        set_property_context("iteration %d", iteration);
        check_inputs(parse_log(&log), &played, turn_count);
    }
    free_played_game(&played);
}

PROPERTY(a_log_truncated_anywhere_keeps_only_its_complete_turns) {
    PlayedGame played = {0};
    for (int iteration = 0; iteration < 600; iteration++) {
        if (iteration % 10 == 0) play_random_game(&played, random);
        if (played.turn_count < 3) continue;
        const StringBuffer *inputs = played.inputs + random_next_below(random, played.turn_count - 2);
        const char *second_card = strchr(strchr(inputs[0].data, '\n') + 1, '\n');
        StringBuffer log = {0};
        buffer_append_string(&log, second_card + random_next_below(random, (int)strlen(second_card)));
        buffer_append_string(&log, inputs[1].data);
        // A last score that loses a digit is only noticed if it then falls, so the cut comes before it.
        buffer_append(&log, inputs[2].data,
                      (size_t)random_next_below(random, (int)(strrchr(inputs[2].data, ' ') - inputs[2].data)));
        Timeline *timeline = parse_log(&log);
        CHECK_COMPARE(timeline->turn_count, ==, 1);
        CHECK_STRING(timeline->inputs[0].data, inputs[1].data);
        CHECK(!timeline->next);
        timeline_free(timeline);
    }
    free_played_game(&played);
}

PROPERTY(a_log_parses_the_same_with_any_whitespace_between_fields) {
    static const char *const WHITESPACE[] = {"\n", "\r\n", "\t", " \n  ", "\n\n"};
    PlayedGame played = {0};
    for (int iteration = 0; iteration < 400; iteration++) {
        if (iteration % 10 == 0) play_random_game(&played, random);
        int turn_count = min(played.turn_count, 1 + random_next_below(random, 30)),
            percent = 1 + random_next_below(random, 100);
        if (iteration % 2) percent = 1 + percent / 20;
        bool keeps_line_breaks = random_next_below(random, 2);
        set_property_context("iteration %d, %d turns, %d%% of spaces replaced", iteration, turn_count, percent);
        StringBuffer log = {0};
        for (int turn = 0; turn < turn_count; turn++)
            for (const char *byte = played.inputs[turn].data; *byte; byte++) {
                if (*byte != ' ' && (*byte != '\n' || keeps_line_breaks))
                    buffer_append(&log, byte, 1);
                else
                    buffer_append_string(&log,
                                         random_next_below(random, 100) < percent ? PICK(random, WHITESPACE) : " ");
            }
        check_inputs(parse_log(&log), &played, turn_count);
    }
    free_played_game(&played);
}

// Replaces each order's two bonus fields with -1.
static void format_in_old_protocol(StringBuffer *log, const char *input) {
    for (const char *line = input, *end; (end = strchr(line, '\n')); line = end + 1) {
        int length = 0;
        sscanf(line, "%*s BREW %*s %*s %*s %*s %*s%n", &length);
        if (length)
            buffer_appendf(log, "%.*s -1 -1 0 0\n", length, line);
        else
            buffer_append(log, line, (size_t)(end + 1 - line));
    }
}

PROPERTY(bonus_uses_in_the_old_protocol_are_correct_or_the_protocol_is_named) {
    PlayedGame played = {0};
    int inferred_count = 0, refused_count = 0;
    for (int iteration = 0; iteration < 300; iteration++) {
        play_random_game(&played, random);
        int first = iteration % 2 ? random_next_below(random, played.turn_count) : 0;
        set_property_context("iteration %d, from turn index %d", iteration, first);
        StringBuffer log = {0}, error = {0};
        for (int turn = first; turn < played.turn_count; turn++) format_in_old_protocol(&log, played.inputs[turn].data);
        Timeline *timeline = replay_parse(log.data, &error);
        CHECK_MESSAGE(timeline || (first && strstr(error.data, "old protocol")), "%s", error.data);
        refused_count += !timeline;
        for (int turn = 0; timeline && turn < timeline->turn_count; turn++) {
            const State *state = &timeline->views[turn].state, *expected = &played.states[first + turn];
            CHECK_STRING(buffer_get_string(&timeline->mismatch), "");
            CHECK_COMPARE(state->threes_left, ==, expected->threes_left);
            CHECK_COMPARE(state->ones_left, ==, expected->ones_left);
            inferred_count += state->threes_left > 0 && state->threes_left < BONUS_USES;
        }
        timeline_free(timeline);
        buffer_free(&log);
        buffer_free(&error);
    }
    CHECK_COMPARE(inferred_count, >, 100);
    CHECK_COMPARE(refused_count, >, 5);
    free_played_game(&played);
}

static void check_potions(const Timeline *timeline, const State *states) {
    for (int turn = 0; turn < timeline->turn_count; turn++)
        for (int seat = 0; seat < 2; seat++)
            CHECK_COMPARE(timeline->views[turn].state.witch[seat].potions_left, ==,
                          states[turn].witch[seat].potions_left);
}

PROPERTY(potion_counts_before_a_log_are_correct_or_unknown) {
    PlayedGame played = {0};
    int inferred_count = 0, unknown_count = 0;
    for (int iteration = 0; iteration < 1500; iteration++) {
        if (iteration % 5 == 0) play_random_game(&played, random);
        int first = random_next_below(random, played.turn_count),
            end = min(first + 1 + random_next_below(random, 20), played.turn_count);
        const State *state = &played.states[first];
        StringBuffer log = {0};
        for (int turn = first; turn < end; turn++)
            buffer_appendf(&log, "Turn %d\n%s", turn + 1, played.inputs[turn].data);
        Timeline *timeline = parse_log(&log);
        CHECK(!timeline->mismatch.length);
        CHECK(history_is_initial_state(state) ||
              (timeline->turn_offset == first && timeline->views[0].state.turn == first));
        unknown_count += timeline->potion_count_error.length > 0;
        inferred_count += !timeline->potion_count_error.length && state->witch[0].score;
        if (!timeline->potion_count_error.length) check_potions(timeline, state);
        int goal = played.states[0].witch[0].potions_left;
        int brewed[2] = {goal - state->witch[0].potions_left, goal - state->witch[1].potions_left};
        CHECK(history_infer_potions(timeline, brewed));
        check_potions(timeline, state);
        timeline_free(timeline);
    }
    CHECK_COMPARE(inferred_count, >, 50);
    CHECK_COMPARE(unknown_count, >, 50);
    free_played_game(&played);
}

PROPERTY(potion_counts_across_a_gap_are_correct_or_unknown) {
    PlayedGame played = {0};
    for (int iteration = 0; iteration < 300; iteration++) {
        play_random_game(&played, random);
        int before = random_next_below(random, played.turn_count), after = before + 2 + random_next_below(random, 6);
        if (after >= played.turn_count || history_is_initial_state(&played.states[after])) continue;
        StringBuffer log = {0};
        for (int turn = 0; turn <= before; turn++) buffer_append_string(&log, played.inputs[turn].data);
        buffer_append_string(&log, played.inputs[after].data);
        Timeline *timeline = parse_log(&log);
        CHECK(!timeline->next && timeline->turn_count == before + 2);
        for (int seat = 0; seat < 2 && !timeline->potion_count_error.length; seat++)
            CHECK_COMPARE(timeline->views[before + 1].state.witch[seat].potions_left, ==,
                          played.states[after].witch[seat].potions_left);
        timeline_free(timeline);
    }
    free_played_game(&played);
}

PROPERTY(the_bot_does_not_take_a_mid_game_start_for_the_draft) {
    PlayedGame played = {0};
    for (int iteration = 0; iteration < 300; iteration++) {
        play_random_game(&played, random);
        int turn = iteration % 10 ? random_next_below(random, played.turn_count) : 0;
        Reader reader = {0};
        for (char *rest = played.inputs[turn].data; rest;) protocol_read_line(&reader, strsep(&rest, "\n"));
        const State *state = &reader.view.state;
        CHECK(reader.turns == 1 && !rules_is_over(state) && (turn || !state->turn));
        if (state->league == 3 && state->witch[0].score + state->witch[1].score) CHECK_COMPARE(state->turn, >=, 10);
    }
    free_played_game(&played);
}
