// Runs one function on several threads.
#pragma once

enum { MAX_JOBS = 256 };

// Returns the number of CPUs in this process's affinity mask, at most MAX_JOBS.
int count_available_cpus(void);

// Calls `work(shared)` on `count` threads, including the calling thread, and joins them.
void run_threads(int count, void *(*work)(void *shared), void *shared);
