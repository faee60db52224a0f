// `cauldron replay rerun`: compares a bot with the recorded moves.
#include "tools/cli/commands.h"

#include "tools/bot/process.h"
#include "tools/bot/supervisor.h"
#include "tools/cli/replay_flags.h"
#include "tools/match/match_options.h"
#include "tools/render/format.h"

static struct {
    ReplayOptions replay;
    MatchOptions match;
    const char *player;
} options = {.match = {.league = 3, .first_ms = "10000", .turn_ms = "10000"}};

static const Flag FLAGS[] = {
    SEAT_FLAG(options.player),
    GAME_FLAG(options.replay),
    STRING_FLAG("--first-ms", "MS", &options.match.first_ms, "timeout for the first turn (10000)"),
    STRING_FLAG("--turn-ms", "MS", &options.match.turn_ms, "timeout for each later turn (10000)"),
    {0},
};

// Prints each turn in which the bot plays differently from `seat`. Returns false if the bot stops responding.
static bool compare_moves(const Timeline *timeline, int seat, const BotConfig *bot) {
    BotProcess process;
    Response response = {.answered = true};
    StringBuffer input = {0}, report = {0}, error = {0};
    int compared_count = 0, difference_count = 0;
    bot_start(&process, bot);
    for (int turn = 0; turn < timeline->turn_count && response.answered; turn++) {
        const View *view = &timeline->views[turn];
        const Action *recorded = &timeline->actions[turn][seat];
        buffer_clear(&input);
        timeline_format_input(&input, timeline, turn, seat);
        bot_request_move(&process, &input, &response);
        Action action = game_judge(view, seat, response.answered ? buffer_get_string(&response.line) : NULL);
        if (!response.answered) {
            bot_diagnose_no_response(&process, &response, &error);
            action.error_message = error.data;
        }
        if (recorded->is_unknown && response.answered) continue;
        compared_count++;
        if (response.answered && action.fault == recorded->fault && rules_is_same_move(action.move, recorded->move))
            continue;
        difference_count++;
        buffer_appendf(&report, "turn %d: recorded ", timeline_get_turn_number(timeline, turn));
        format_action(&report, view, seat, recorded);
        buffer_append_string(&report, ", now ");
        format_action(&report, view, seat, &action);
        buffer_append_string(&report, "\n");
    }
    if (!response.answered) buffer_append_sanitized_lines(&report, "  stderr: ", process.stderr_tail);
    bot_stop(&process);
    printf("%s%d of %d turns differ\n", buffer_get_string(&report), difference_count, compared_count);
    StringBuffer *buffers[] = {&input, &report, &error, &response.line, &response.stderr_text};
    for (size_t i = 0; i < sizeof buffers / sizeof buffers[0]; i++) buffer_free(buffers[i]);
    return response.answered;
}

static int run_replay_rerun_command(char **operands) {
    Timeline *timeline = replay_load_game(operands[0], &options.replay);
    int seat = replay_find_seat(timeline, options.player);
    static BotConfig bot;
    check_bot_operands(operands + 1, 1);
    supervisor_continue_in_child();
    configure_bots(&options.match, &bot, (const char *[]){operands[1]}, 1);
    bool answered = compare_moves(timeline, seat, &bot);
    return replay_close(timeline) || !answered;
}

const CliCommand REPLAY_RERUN_COMMAND = {
    .name = "rerun",
    .summary = "see where another bot would play differently",
    .synopsis = "FILE --player P CMD [OPTIONS]",
    .description = "Feeds a player's recorded turns to a bot, and lists where it would play differently.",
    .examples = {{"cauldron replay rerun game.json --player 0 ./mine",
                  "list the turns in which a new build plays differently"}},
    .flags = FLAGS,
    .min_operands = 2,
    .max_operands = 2,
    .run = run_replay_rerun_command,
};
