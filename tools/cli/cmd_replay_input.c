// `cauldron replay input`: prints the input that a player was sent.
#include "tools/cli/commands.h"

#include "tools/cli/replay_flags.h"
#include "tools/util/error.h"

static struct {
    ReplayOptions replay;
    const char *player;
    int turn_number, last_turn_number;
} options;

static const Flag FLAGS[] = {
    SEAT_FLAG(options.player),
    GAME_FLAG(options.replay),
    INT_FLAG("--turn", "T", &options.turn_number, 1, MAX_TURNS, "only this turn, counted from 1"),
    INT_FLAG("--until", "T", &options.last_turn_number, 1, MAX_TURNS,
             "the turns up to this one, for a bot that keeps state"),
    {0},
};

static int run_replay_input_command(char **operands) {
    if (options.turn_number && options.last_turn_number) fail("give --turn or --until, not both");
    Timeline *timeline = replay_load_game(operands[0], &options.replay);
    int seat = replay_find_seat(timeline, options.player);
    int last_index = options.turn_number || options.last_turn_number
                         ? timeline_get_turn_index(timeline, max(options.turn_number, options.last_turn_number))
                         : timeline->turn_count - 1;
    StringBuffer output = {0};
    for (int turn = options.turn_number ? last_index : 0; turn <= last_index; turn++)
        timeline_format_input(&output, timeline, turn, seat);
    fputs(output.data, stdout);
    buffer_free(&output);
    return replay_close(timeline);
}

const CliCommand REPLAY_INPUT_COMMAND = {
    .name = "input",
    .summary = "print what a player was sent",
    .synopsis = "FILE --player P [OPTIONS]",
    .description = "Prints the exact bytes that a player was sent, to pipe into a bot.",
    .examples = {{"cauldron replay input game.json --player 0 --turn 12 | ./mine",
                  "run a bot on the input of turn 12"}},
    .flags = FLAGS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run_replay_input_command,
};
