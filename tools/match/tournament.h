// The tournament driver of arena, rate and tune. It plays jobs in parallel, and delivers their results in the order
// scheduled. Games that end early therefore cannot bias a stopping rule, and `job_count` changes only the speed.
#pragma once

#include "tools/match/deal_job.h"
#include "tools/util/progress.h"
#include "tools/util/threads.h"

typedef struct {
    int job_count; // worker processes, up to MAX_JOBS

    // The maximum number of jobs that are scheduled but not yet recorded; 0 for a multiple of `job_count`. After each
    // `record`, `schedule` is called until this many are pending, whether or not a worker is idle. So with a constant
    // here, the sequence of the two callbacks does not depend on `job_count`.
    int lookahead;

    size_t payload_size; // of the caller's own plain data for each job, which passes from `schedule` to `record`
    void *context; // passed to every callback

    // Fills in the next `job` and its `payload`, which start zeroed. The bots are copied before the next callback. A
    // job with no enabled game needs no bots, and is recorded in its turn without using a worker. Returns false if
    // there is no job until another is recorded; the tournament ends when none is pending either.
    bool (*schedule)(void *context, DealJob *job, void *payload);

    // Takes the result of the oldest pending job. Returns false to end the tournament and discard the later jobs.
    bool (*record)(void *context, const DealOutcome *outcome, const void *payload);

    // Optional. Draws on `progress` when an update is due.
    void (*show_progress)(void *context, ProgressBar *progress);

    // Optional. Runs each job in a worker instead of its bots, and returns the result in `payload`. It must read only
    // those parts of `context` that stay constant during the tournament.
    void (*play)(void *context, const DealJob *job, void *payload);

    // If a file of one of these bots changes, the program exits with an error before a later game is recorded.
    const BotConfig *watched_bots;
    int watched_bot_count;
} Tournament;

// Returns when the tournament ends, or on SIGINT or SIGTERM, which interrupt_get_exit_status then reports.
void run_tournament(const Tournament *tournament);

// Returns half the CPUs: the others may be hyperthreads, and a game starts both its bots at once.
int get_default_job_count(void);
