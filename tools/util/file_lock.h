// Exclusive advisory locks, so that two runs never write one file. A lock ends with its process, even after SIGKILL,
// and children do not inherit it. Both functions exit with EXIT_ERROR if another process holds the lock.
#pragma once

// Locks a file that is modified in place. `descriptor` must be open for writing; `path` is for the error message.
// Closing any descriptor of the file releases the lock.
void lock_descriptor(int descriptor, const char *path);

// Locks `path` until exit, even if the file does not exist yet or is replaced by write_file_atomically. The lock is on
// PATH.lock, which is removed at exit. A process may lock one path.
void lock_path(const char *path);
