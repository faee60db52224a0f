// A pool of supervised worker processes. Each takes one request at a time, and answers with one response.
#pragma once

#include "tools/util/string_buffer.h"
#include "tools/util/threads.h"

#include <sys/types.h>

// Runs in a worker, which sees memory as it was when the worker was forked. Appends to `response`, which starts empty.
typedef void RequestHandler(const void *context, const StringBuffer *request, StringBuffer *response);

typedef struct {
    pid_t pid; // 0 until the worker is first needed
    int socket;
    bool is_busy;
    int64_t request_id;
} Worker;

// Set the first three members, and zero the rest.
typedef struct {
    int size; // up to MAX_JOBS
    RequestHandler *handler;
    const void *context;
    int busy_count, last_collected_index;
    Worker workers[MAX_JOBS];
} WorkerPool;

bool worker_pool_has_idle_worker(const WorkerPool *pool);

// Sends `request` to an idle worker, of which there must be one.
void worker_pool_submit(WorkerPool *pool, int64_t request_id, const StringBuffer *request);

// Replaces the contents of `response` with one worker's response, and sets `request_id`. Returns false after 100 ms
// without one, or on a signal. Exits with an error if a worker has died.
bool worker_pool_collect(WorkerPool *pool, int64_t *request_id, StringBuffer *response);

// Kills the workers, and discards their requests.
void worker_pool_stop(WorkerPool *pool);
