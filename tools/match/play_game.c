#include "tools/match/play_game.h"

#include "tools/bot/affinity.h"
#include "tools/bot/process.h"
#include "tools/bot/supervisor.h"
#include "tools/util/error.h"

#include <time.h>

static int64_t get_unix_time_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void record_board(Recording *recording, const Game *game) {
    buffer_clear(&recording->boards[recording->turn_count]);
    game_format_board(&recording->boards[recording->turn_count], game);
}

static void request_move(BotProcess *process, const View *view, int seat, Response *response) {
    static StringBuffer input;
    buffer_clear(&input);
    game_format_input(&input, view, seat);
    bot_request_move(process, &input, response);
}

static void start_seat(BotProcess *process, const BotConfig *bot, Recording *recording, int seat) {
    FaultInfo *fault_info = &recording->fault_info[seat];
    fault_info->fault = FAULT_NONE;
    fault_info->wasted_turn_count = 0;
    buffer_clear(&fault_info->error_message);
    buffer_clear(&recording->stderr_metrics[seat]);
    buffer_set(&recording->names[seat], bot->command);
    buffer_set(&recording->build_ids[seat], bot->build_id);
    bot_start(process, bot);
    process->metric_filter.output = &recording->stderr_metrics[seat];
}

static void send_past_turns(BotProcess *process, int seat, const ResumePoint *start, Recording *recording) {
    Response *response = &recording->responses[recording->turn_count][seat];
    for (int turn = 0; turn < start->past_turn_count; turn++) {
        request_move(process, &start->past[turn], seat, response);
        if (response->answered) continue;
        bot_judge_response(process, &start->past[turn], seat, response, &recording->fault_info[seat]);
        fail("'%s' failed in turn %d, before the turn to resume from: %s", process->config->command, turn + 1,
             recording->fault_info[seat].error_message.data);
    }
}

void resume_game(Recording *recording, const BotConfig *const bots[2], const ResumePoint *start,
                 TurnCallback *on_turn) {
    BotProcess processes[2];
    Game game = start->game;
    recording->recorded_at_ms = get_unix_time_ms();
    recording->league = game.view.state.league;
    recording->turn_count = game.view.state.turn;
    for (int seat = 0; seat < 2; seat++) start_seat(&processes[seat], bots[seat], recording, seat);
    for (int seat = 0; seat < 2; seat++) send_past_turns(&processes[seat], seat, start, recording);
    record_board(recording, &game);
    while (!game_is_over(&game)) {
        // The bots move sequentially, as on CodinGame, so a game needs only one core.
        Action actions[2];
        for (int seat = 0; seat < 2; seat++) {
            Response *response = &recording->responses[recording->turn_count][seat];
            request_move(&processes[seat], &game.view, seat, response);
            affinity_record_response(response->microseconds);
            actions[seat] =
                bot_judge_response(&processes[seat], &game.view, seat, response, &recording->fault_info[seat]);
        }
        View before = game.view;
        game_play(&game, actions);
        recording->turn_count++;
        record_board(recording, &game);
        if (on_turn) on_turn(recording, &before, actions, &game.view);
    }
    affinity_end_game();
    for (int seat = 0; seat < 2; seat++) {
        recording->scores[seat] = game_get_final_score(&game, seat);
        bot_stop(&processes[seat]);
    }
    kill_descendants();
}

void play_game(Recording *recording, const BotConfig *const bots[2], int64_t seed, int league, TurnCallback *on_turn) {
    ResumePoint start = {0};
    game_start(&start.game, seed, league);
    recording->seed = seed;
    resume_game(recording, bots, &start, on_turn);
}

void record_build_ids(Recording *recording, BotConfig bots[2]) {
    finish_bot_fingerprints(bots, 2);
    for (int seat = 0; seat < 2; seat++) buffer_set(&recording->build_ids[seat], bots[seat].build_id);
}
