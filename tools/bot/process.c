#include "tools/bot/process.h"

#include "src/clock.h"
#include "tools/bot/affinity.h"
#include "tools/bot/lookup.h"
#include "tools/bot/supervisor.h"
#include "tools/util/error.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_WAIT_MS = 50, SHELL_STATUS_NOT_EXECUTABLE = 126, SHELL_STATUS_NOT_FOUND = 127 };

// A wait that overruns by MIN_PAUSE_MS shows that this process was not running. After a pause of SUSPENSION_MS the bot
// gets as long again, since its processes may be continued later than this one.
enum { MAX_POLL_MS = 10, MIN_PAUSE_MS = 20, SUSPENSION_MS = 250 };

static void open_pipe(int ends[2]) {
    if (pipe(ends)) fail("cannot create a pipe: %s", strerror(errno));
    for (int end = 0; end < 2; end++) fcntl(ends[end], F_SETFD, FD_CLOEXEC);
}

void bot_start(BotProcess *bot, const BotConfig *config) {
    int input[2], output[2], errors[2];
    open_pipe(input);
    open_pipe(output);
    open_pipe(errors);
    *bot = (BotProcess){.config = config, .stdin_pipe = input[1], .stdout_pipe = output[0], .stderr_pipe = errors[0]};
    const int child_streams[3] = {input[0], output[1], errors[1]};
    bot->pid = supervisor_spawn_bot(config->argv, child_streams);
    if (bot->pid < 0)
        fail_to_run(config->command, errno == ENOEXEC  ? "it is neither a binary for this system nor a #! script"
                                     : errno == ENOENT ? "it or the interpreter on its #! line was not found"
                                                       : strerror(errno));
    for (int stream = 0; stream < 3; stream++) close(child_streams[stream]);
    fcntl(bot->stdin_pipe, F_SETFL, O_NONBLOCK);
}

static void close_pipe(int *descriptor) {
    if (*descriptor >= 0) close(*descriptor);
    *descriptor = -1;
}

static void remove_prefix(StringBuffer *buffer, size_t count) {
    buffer->length -= count;
    memmove(buffer->data, buffer->data + count, buffer->length + 1);
}

// Never blocks: what the pipe cannot take stays in `pending_input`.
static void write_input(BotProcess *bot) {
    StringBuffer *input = &bot->pending_input;
    if (!input->length) return;
    ssize_t count = write(bot->stdin_pipe, input->data, input->length);
    if (count >= 0 || errno != EAGAIN) remove_prefix(input, count < 0 ? input->length : (size_t)count);
}

// Returns the byte count, and closes the pipe at its end. A NUL becomes 0xff, which is equally invalid as text.
static size_t read_pipe(int *descriptor, char *bytes, size_t capacity) {
    ssize_t count = read(*descriptor, bytes, capacity);
    if (count <= 0) close_pipe(descriptor);
    for (ssize_t i = 0; i < count; i++)
        if (!bytes[i]) bytes[i] = '\xff';
    return count > 0 ? (size_t)count : 0;
}

// Queues only as much as the turns of a game could record.
static void read_stderr(BotProcess *bot) {
    char chunk[1 << 16];
    size_t count = read_pipe(&bot->stderr_pipe, chunk, sizeof chunk);
    metric_filter_feed(&bot->metric_filter, chunk, count);
    if (bot->pending_stderr.length < MAX_TURNS * MAX_STDERR_BYTES_PER_TURN)
        buffer_append(&bot->pending_stderr, chunk, count);
    size_t new_length = (size_t)min((int)count, STDERR_TAIL_BYTES), old_length = strlen(bot->stderr_tail);
    size_t kept_length = (size_t)min((int)old_length, STDERR_TAIL_BYTES - (int)new_length);
    memmove(bot->stderr_tail, bot->stderr_tail + old_length - kept_length, kept_length);
    memcpy(bot->stderr_tail + kept_length, chunk + count - new_length, new_length);
    bot->stderr_tail[kept_length + new_length] = '\0';
}

static void dequeue_stderr(BotProcess *bot, Response *response) {
    int count = min((int)bot->pending_stderr.length, MAX_STDERR_BYTES_PER_TURN - (int)response->stderr_text.length);
    if (!count) return;
    buffer_append(&response->stderr_text, bot->pending_stderr.data, (size_t)count);
    remove_prefix(&bot->pending_stderr, (size_t)count);
}

static void discard_output(BotProcess *bot, size_t count) {
    bot->output_length -= count;
    memmove(bot->output, bot->output + count, bot->output_length + 1);
}

// CR, LF and CRLF each end a line. Any further output is the next turn's response.
static bool dequeue_line(BotProcess *bot, StringBuffer *line) {
    if (bot->follows_carriage_return && bot->output_length) {
        if (bot->output[0] == '\n') discard_output(bot, 1);
        bot->follows_carriage_return = false;
    }
    size_t length = strcspn(bot->output, "\r\n");
    if (length == bot->output_length) return false;
    buffer_append(line, bot->output, length);
    bot->follows_carriage_return = bot->output[length] == '\r';
    discard_output(bot, length + 1);
    return true;
}

// poll() counts in milliseconds, so a shorter wait is a sleep.
static void poll_pipes(BotProcess *bot, double wait_ms) {
    struct pollfd pipes[3] = {{bot->stdout_pipe, POLLIN, 0},
                              {bot->stderr_pipe, POLLIN, 0},
                              {bot->pending_input.length ? bot->stdin_pipe : -1, POLLOUT, 0}};
    if (wait_ms > 0 && wait_ms < 1) nanosleep(&(struct timespec){.tv_nsec = (long)(wait_ms * 1e6)}, NULL);
    if (poll(pipes, 3, (int)wait_ms) <= 0) return;
    if (pipes[0].revents) {
        size_t capacity = MAX_RESPONSE_BYTES - bot->output_length;
        bot->output_length += read_pipe(&bot->stdout_pipe, bot->output + bot->output_length, capacity);
        bot->output[bot->output_length] = '\0';
    }
    if (pipes[1].revents) read_stderr(bot);
    if (pipes[2].revents) write_input(bot);
}

static int get_timeout_ms(const BotProcess *bot) {
    return bot->request_count > 1 ? bot->config->turn_ms : bot->config->first_ms;
}

// Measures a bot's time, less the pauses of this process: SIGSTOP, or system sleep on macOS.
typedef struct {
    double previous_ms, elapsed_ms, grace_ms;
} TurnTimer;

// `max_wait_ms` is how long the process intended to wait since the previous call.
static void advance_timer(TurnTimer *timer, double max_wait_ms) {
    double now_ms = get_time_ms(), step_ms = now_ms - timer->previous_ms, pause_ms = step_ms - max_wait_ms;
    timer->previous_ms = now_ms;
    timer->elapsed_ms += pause_ms < MIN_PAUSE_MS ? step_ms : max_wait_ms;
    if (pause_ms >= SUSPENSION_MS) timer->grace_ms = SUSPENSION_MS;
}

void bot_request_move(BotProcess *bot, const StringBuffer *input, Response *response) {
    buffer_clear(&response->line);
    buffer_clear(&response->stderr_text);
    buffer_append(&bot->pending_input, input->data, input->length);
    bot->request_count++;
    TurnTimer timer = {.previous_ms = get_time_ms()};
    write_input(bot);
    advance_timer(&timer, 0);
    double timeout_ms = timer.elapsed_ms + get_timeout_ms(bot);
    // The pipes are polled once more after the timeout, so that a delay of this process never costs the bot.
    for (bool is_expired = false; !(response->answered = dequeue_line(bot, &response->line));) {
        double remaining_ms = timeout_ms + timer.grace_ms - timer.elapsed_ms;
        if ((is_expired && remaining_ms <= 0) || bot->stdout_pipe < 0 || bot->output_length == MAX_RESPONSE_BYTES)
            break;
        is_expired = remaining_ms <= 0;
        double pinned_ms = get_affinity_timeout_ms(get_timeout_ms(bot)) - timer.elapsed_ms;
        if (pinned_ms <= 0) affinity_unpin();
        double wait_ms = fmax(fmin(remaining_ms, affinity_is_pinned() ? ceil(pinned_ms) : MAX_POLL_MS), 0);
        poll_pipes(bot, wait_ms);
        advance_timer(&timer, wait_ms);
    }
    response->microseconds = (int)(timer.elapsed_ms * 1000);
    dequeue_stderr(bot, response);
}

// Does not reap the process, so that its ID stays reserved until bot_stop.
static bool wait_for_exit(BotProcess *bot, siginfo_t *exit_info, int wait_ms) {
    close_pipe(&bot->stdout_pipe);
    for (double deadline_ms = get_time_ms() + wait_ms;; poll_pipes(bot, 1)) {
        exit_info->si_pid = 0;
        waitid(P_PID, (id_t)bot->pid, exit_info, WEXITED | WNOHANG | WNOWAIT);
        if (exit_info->si_pid || get_time_ms() >= deadline_ms) break;
    }
    poll_pipes(bot, 0);
    return exit_info->si_pid;
}

// A shell or `env` reports a program that cannot be run only by its exit status. That is a usage error, not a loss.
static void check_exec_status(BotProcess *bot, int status) {
    const char *command = bot->config->command;
    if (bot->request_count > 1 || (status != SHELL_STATUS_NOT_EXECUTABLE && status != SHELL_STATUS_NOT_FOUND)) return;
    StringBuffer reason = {0}, name = {0};
    bool is_usage_error = bot->config->needs_shell || format_script_encoding_error(&reason, command);
    buffer_free(&reason);
    if (!is_usage_error) return;
    bot->stderr_tail[strcspn(bot->stderr_tail, "\n")] = '\0';
    if (*bot->stderr_tail) fail_to_run(command, bot->stderr_tail);
    // The shell's own message was redirected.
    buffer_append(&name, command, strcspn(command, " \t"));
    bool is_first_word = !strpbrk(command, ";&|()$=~'\"") && !is_listed(name.data, "command exec") &&
                         !find_program(&reason, name.data, getenv("PATH"));
    buffer_clear(&reason);
    buffer_appendf(&reason, "%s %s", is_first_word ? name.data : "its program",
                   status == SHELL_STATUS_NOT_FOUND ? "was not found" : "is not executable");
    fail_to_run(command, reason.data);
}

Fault bot_diagnose_no_response(BotProcess *bot, Response *response, StringBuffer *error_message) {
    if (bot->output_length == MAX_RESPONSE_BYTES) {
        buffer_appendf(error_message, "a line over %d bytes, including its newline", MAX_RESPONSE_BYTES);
        return FAULT_TIMEOUT;
    }
    bool closed_stdout = bot->stdout_pipe < 0;
    siginfo_t exit_info;
    bool has_exited = wait_for_exit(bot, &exit_info, closed_stdout ? EXIT_WAIT_MS : 0);
    dequeue_stderr(bot, response);
    if (has_exited && exit_info.si_code == CLD_EXITED) {
        check_exec_status(bot, exit_info.si_status);
        buffer_appendf(error_message, "exited with status %d", exit_info.si_status);
    } else if (has_exited && (closed_stdout || exit_info.si_status != SIGPIPE)) {
        buffer_appendf(error_message, "killed by signal %d (%s)", exit_info.si_status, strsignal(exit_info.si_status));
    } else if (closed_stdout) {
        buffer_append_string(error_message, "closed its output");
    } else {
        buffer_appendf(error_message, "no %s in %d ms", bot->output_length ? "end of line" : "answer",
                       get_timeout_ms(bot));
        if (bot->request_count == 1 && !bot->output_length)
            buffer_append_string(error_message,
                                 "; if it does not flush stdout, flush after each line or use stdbuf -oL");
        return FAULT_TIMEOUT;
    }
    return FAULT_CRASH;
}

Action bot_judge_response(BotProcess *bot, const View *view, int seat, Response *response, FaultInfo *fault_info) {
    const char *line = response->answered ? buffer_get_string(&response->line) : NULL;
    Action action = game_judge(view, seat, line);
    if (!action.fault) {
        fault_info->wasted_turn_count += action.error_message != NULL;
        return action;
    }
    StringBuffer *error_message = &fault_info->error_message;
    buffer_clear(error_message);
    if (line)
        buffer_appendf(error_message, "%s: '%.60s'", action.error_message, line);
    else
        action.fault = bot_diagnose_no_response(bot, response, error_message);
    format_script_encoding_error(error_message, bot->config->command);
    fault_info->fault = action.fault;
    action.error_message = error_message->data;
    buffer_set(&fault_info->stderr_tail, bot->stderr_tail);
    return action;
}

void bot_stop(BotProcess *bot) {
    supervisor_kill_bot(bot->pid);
    close_pipe(&bot->stdin_pipe);
    close_pipe(&bot->stdout_pipe);
    if (bot->metric_filter.output) { // it may have written metrics after its last response
        poll_pipes(bot, 0);
        metric_filter_feed(&bot->metric_filter, "\n", 1);
    }
    close_pipe(&bot->stderr_pipe);
    buffer_free(&bot->pending_input);
    buffer_free(&bot->pending_stderr);
}
