#include "tools/match/worker_pool.h"

#include "tools/bot/supervisor.h"
#include "tools/util/error.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { POLL_TIMEOUT_MS = 100 };

static bool send_all(int socket, const void *bytes, size_t size) {
    for (size_t offset = 0; offset < size;) {
        ssize_t count = send(socket, (const char *)bytes + offset, size - offset, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) offset += (size_t)count;
    }
    return true;
}

static bool receive_all(int socket, void *bytes, size_t size) {
    for (size_t offset = 0; offset < size;) {
        ssize_t count = recv(socket, (char *)bytes + offset, size - offset, 0);
        if (!count || (count < 0 && errno != EINTR)) return false;
        if (count > 0) offset += (size_t)count;
    }
    return true;
}

// A message is its length, then its bytes.
static bool send_message(int socket, const StringBuffer *message) {
    return send_all(socket, &message->length, sizeof message->length) &&
           send_all(socket, message->data, message->length);
}

static bool receive_message(int socket, StringBuffer *message) {
    size_t length;
    if (!receive_all(socket, &length, sizeof length)) return false;
    *message = (StringBuffer){.data = reallocate(message->data, length + 1), .length = length, .capacity = length + 1};
    message->data[length] = '\0';
    return receive_all(socket, message->data, length);
}

__attribute__((noreturn)) static void serve_requests(const WorkerPool *pool, int socket) {
    StringBuffer request = {0}, response = {0};
    while (receive_message(socket, &request)) {
        buffer_clear(&response);
        pool->handler(pool->context, &request, &response);
        if (!send_message(socket, &response)) break;
    }
    _exit(EXIT_SUCCESS);
}

static void start_worker(const WorkerPool *pool, Worker *worker) {
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets)) fail("cannot start a worker process: %s", strerror(errno));
    for (int i = 0; i < 2; i++) fcntl(sockets[i], F_SETFD, FD_CLOEXEC);
    pid_t pid = supervisor_fork();
    close(sockets[pid ? 1 : 0]);
    if (!pid) serve_requests(pool, sockets[1]);
    *worker = (Worker){.pid = pid, .socket = sockets[0]};
}

__attribute__((noreturn)) static void exit_for_dead_worker(const Worker *worker) {
    int status = supervisor_wait(worker->pid);
    if (status == EXIT_ERROR) exit(EXIT_ERROR); // the worker has printed the error
    fail("a worker process was killed (exit status %d)", status);
}

bool worker_pool_has_idle_worker(const WorkerPool *pool) {
    return pool->busy_count < pool->size;
}

void worker_pool_submit(WorkerPool *pool, int64_t request_id, const StringBuffer *request) {
    Worker *worker = pool->workers;
    while (worker->is_busy) worker++;
    if (!worker->pid) start_worker(pool, worker);
    if (!send_message(worker->socket, request)) exit_for_dead_worker(worker);
    worker->is_busy = true;
    worker->request_id = request_id;
    pool->busy_count++;
}

bool worker_pool_collect(WorkerPool *pool, int64_t *request_id, StringBuffer *response) {
    struct pollfd sockets[MAX_JOBS];
    for (int i = 0; i < pool->size; i++)
        sockets[i] = (struct pollfd){pool->workers[i].is_busy ? pool->workers[i].socket : -1, POLLIN, 0};
    if (poll(sockets, (nfds_t)pool->size, POLL_TIMEOUT_MS) <= 0) return false;
    // Round robin, so that fast workers cannot starve another.
    do pool->last_collected_index = (pool->last_collected_index + 1) % pool->size;
    while (!sockets[pool->last_collected_index].revents);
    Worker *worker = &pool->workers[pool->last_collected_index];
    if (!receive_message(worker->socket, response)) exit_for_dead_worker(worker);
    *request_id = worker->request_id;
    worker->is_busy = false;
    pool->busy_count--;
    return true;
}

void worker_pool_stop(WorkerPool *pool) {
    for (Worker *worker = pool->workers; worker < pool->workers + pool->size; worker++) {
        if (!worker->pid) continue;
        kill(worker->pid, SIGTERM);
        supervisor_wait(worker->pid);
        close(worker->socket);
        *worker = (Worker){0};
    }
    pool->busy_count = 0;
}
