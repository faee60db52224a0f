// Ensures that no bot outlives its game, however this program ends. Each bot leads a process group, which is killed as
// a whole. On Linux, processes that left the group are killed too.
#pragma once

#include <sys/types.h>

// Like fork(), but exits with an error on failure. The child is a supervised process: it kills its bots when it exits,
// receives SIGTERM, SIGINT or SIGHUP, or loses its parent.
pid_t supervisor_fork(void);

// Waits for a supervised `child`. Returns its exit status, or 128 plus the number of the signal that killed it.
int supervisor_wait(pid_t child);

// Returns only in a new supervised child. The calling process waits for the child, and exits with its status.
void supervisor_continue_in_child(void);

// Starts `argv` with `streams` as its stdin, stdout and stderr. Returns its PID, or -1 with errno set.
// At most two bots can run at a time.
pid_t supervisor_spawn_bot(char *const *argv, const int streams[3]);

// Kills and reaps a bot, with its process group.
void supervisor_kill_bot(pid_t bot);

// Kills and reaps every descendant. Async-signal-safe.
void kill_descendants(void);
