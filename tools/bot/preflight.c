#include "tools/bot/preflight.h"

#include "src/clock.h"
#include "tools/bot/process.h"
#include "tools/bot/supervisor.h"
#include "tools/util/error.h"

#include <stdlib.h>
#include <unistd.h>

// A bot may fail on one seed, or start slowly from a cold disk cache, and still work.
enum { MAX_ATTEMPTS = 3, PREFLIGHT_TIMEOUT_MS = 3000 };

// Plays against an opponent that only waits. Returns whether the first response was valid.
static bool play_preflight_game(const BotConfig *config, int64_t seed, int league, FaultInfo *fault_info) {
    static Response response;
    static StringBuffer input;
    BotProcess bot;
    Game game;
    bot_start(&bot, config);
    game_start(&game, seed, league);
    do {
        buffer_clear(&input);
        game_format_input(&input, &game.view, 0);
        bot_request_move(&bot, &input, &response);
        Action action = bot_judge_response(&bot, &game.view, 0, &response, fault_info);
        game_play(&game, (Action[]){action, {.move = {WAIT, 0, 1}}});
    } while (!game_is_over(&game) && fingerprint_has_data_files(&config->fingerprint));
    bot_stop(&bot);
    kill_descendants();
    return !game.disqualified[0] || bot.request_count > 1;
}

__attribute__((noreturn)) static void run_attempts(const BotConfig *config, int league) {
    static FaultInfo fault_info;
    static StringBuffer stderr_lines;
    double deadline_ms = get_time_ms() + (double)PREFLIGHT_TIMEOUT_MS;
    for (int seed = 1; seed <= MAX_ATTEMPTS && get_time_ms() < deadline_ms; seed++)
        if (play_preflight_game(config, seed, league, &fault_info)) _exit(EXIT_SUCCESS);
    print_warning("'%s' never gives a first answer: %s%s", config->command, fault_info.error_message.data,
                  fault_info.fault == FAULT_TIMEOUT ? "; if it is slow to start, raise --first-ms" : "");
    buffer_append_sanitized_lines(&stderr_lines, "  stderr: ", buffer_get_string(&fault_info.stderr_tail));
    fputs(buffer_get_string(&stderr_lines), stderr);
    _exit(EXIT_ERROR);
}

void run_preflight_check(const BotConfig *config, int league) {
    pid_t child = supervisor_fork();
    if (!child) run_attempts(config, league);
    int status = supervisor_wait(child);
    if (status) exit(status);
}
