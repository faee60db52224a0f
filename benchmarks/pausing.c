// usage: pausing BOT [ARGUMENT...]
// Runs a bot, and stops it for 12 ms at a random moment of each turn, as CodinGame's machines can.
#include "tools/util/random.h"

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

enum { PAUSE_US = 12000, MAX_OFFSET_MS = 34, MIN_OFFSET_MS = -4 };

static bool has_input_within(int wait_ms) {
    return poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, wait_ms) > 0;
}

int main(int argc, char **argv) {
    int pipe_descriptors[2];
    if (argc < 2 || pipe(pipe_descriptors)) return 2;
    pid_t bot = fork();
    if (bot < 0) return 2;
    if (!bot) {
        dup2(pipe_descriptors[0], STDIN_FILENO);
        close(pipe_descriptors[1]);
        execvp(argv[1], argv + 1);
        return 127;
    }
    Random random = {(uint64_t)bot};
    char turn[1 << 16];
    bool already_paused = false;
    for (ssize_t size; (size = read(STDIN_FILENO, turn, sizeof turn)) > 0;) {
        // An offset below 0 stops the bot before it has seen the input, so its own clock misses the pause.
        int offset_ms = MIN_OFFSET_MS + random_next_below(&random, MAX_OFFSET_MS - MIN_OFFSET_MS);
        if (offset_ms < 0 && !already_paused) kill(bot, SIGSTOP);
        if (write(pipe_descriptors[1], turn, (size_t)size) != size) return 2;
        bool pausing = !already_paused && (offset_ms < 0 || !has_input_within(offset_ms));
        if (pausing) {
            kill(bot, SIGSTOP);
            usleep(PAUSE_US);
            kill(bot, SIGCONT);
        }
        already_paused = pausing && has_input_within(0); // the pause ran into the next turn
    }
    return 0;
}
