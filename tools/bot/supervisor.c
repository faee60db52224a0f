#include "tools/bot/supervisor.h"

#include "tools/util/error.h"
#include "tools/util/linux.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc and musl declare it

static volatile pid_t bot_pids[2];

// Never written to. Children read end-of-file from it when this process exits, for whatever reason.
static int parent_death_pipe[2] = {-1, -1};

static sigset_t block_signals(void) {
    sigset_t all_signals, previous_mask;
    sigfillset(&all_signals);
    pthread_sigmask(SIG_SETMASK, &all_signals, &previous_mask);
    return previous_mask;
}

pid_t supervisor_spawn_bot(char *const *argv, const int streams[3]) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawn_file_actions_init(&actions);
    for (int stream = 0; stream < 3; stream++) posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
    posix_spawnattr_init(&attributes);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    signals = block_signals(); // until bot_pids has the bot
    pid_t bot = 0;
    int error = posix_spawn(&bot, argv[0], &actions, &attributes, argv, environ);
    if (!error) bot_pids[bot_pids[0] != 0] = bot;
    pthread_sigmask(SIG_SETMASK, &signals, NULL);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    return error ? -1 : bot;
}

void supervisor_kill_bot(pid_t bot) {
    kill(-bot, SIGKILL);
    kill(bot, SIGKILL); // in case it left its group
    bot_pids[bot_pids[0] != bot] = 0;
    waitpid(bot, NULL, 0);
}

// The children of each killed process are reparented to this one, so the loop reaches every generation.
void kill_descendants(void) {
    for (int i = 0; i < 2; i++)
        if (bot_pids[i]) supervisor_kill_bot(bot_pids[i]);
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped) continue;
        if (!linux_kill_children()) return;
        waitpid(-1, NULL, 0);
    }
}

static void handle_termination(int signal_number) {
    kill_descendants();
    _exit(128 + signal_number);
}

static void *watch_parent(void *read_end) {
    char byte;
    while (read(*(int *)read_end, &byte, 1) < 0 && errno == EINTR) continue;
    kill(getpid(), SIGTERM);
    return NULL;
}

// Call with all signals blocked. The watcher thread inherits that mask, so the main thread handles every signal.
static void become_supervised(void) {
    static int inherited_read_end;
    inherited_read_end = parent_death_pipe[0];
    close(parent_death_pipe[1]);
    parent_death_pipe[0] = parent_death_pipe[1] = -1;
    setpgid(0, 0); // so that it can still kill its bots after the parent's whole group is killed
    signal(SIGTTOU, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    struct sigaction termination = {.sa_handler = handle_termination};
    sigfillset(&termination.sa_mask);
    sigaction(SIGTERM, &termination, NULL);
    sigaction(SIGINT, &termination, NULL);
    sigaction(SIGHUP, &termination, NULL);
    linux_become_subreaper();
    atexit(kill_descendants);
    pthread_t watcher;
    int error = pthread_create(&watcher, NULL, watch_parent, &inherited_read_end);
    if (error) fail("cannot start a thread: %s", strerror(error));
    pthread_detach(watcher);
}

pid_t supervisor_fork(void) {
    signal(SIGCHLD, SIG_DFL); // if the caller left it ignored, no child's status could be read
    linux_become_subreaper();
    if (parent_death_pipe[0] < 0 && pipe(parent_death_pipe)) fail("cannot create a pipe: %s", strerror(errno));
    for (int end = 0; end < 2; end++) fcntl(parent_death_pipe[end], F_SETFD, FD_CLOEXEC);
    fflush(NULL);
    sigset_t blocked = block_signals();
    pid_t child = fork();
    if (child < 0) fail("cannot start a process: %s", strerror(errno));
    if (!child) {
        become_supervised();
        sigemptyset(&blocked);
    }
    pthread_sigmask(SIG_SETMASK, &blocked, NULL);
    return child;
}

int supervisor_wait(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0)
        if (errno != EINTR) fail("cannot wait for a process: %s", strerror(errno));
    if (WIFEXITED(status)) return WEXITSTATUS(status);
    kill_descendants();
    return 128 + WTERMSIG(status);
}

void supervisor_continue_in_child(void) {
    pid_t child = supervisor_fork();
    if (child) _exit(supervisor_wait(child));
}
