#include "tools/match/tournament.h"

#include "tools/match/worker_pool.h"
#include "tools/util/error.h"
#include "tools/util/interrupt.h"

#include <stdlib.h>
#include <string.h>

// One game can take this many times longer than the others before workers sit idle.
enum { DEFAULT_LOOKAHEAD_PER_WORKER = 64 };

// A request is this header, the payload, and then each bot's command and argv as NUL-terminated strings. A response is
// a DealOutcome, the payload, and then the text of each replay. Neither uses the sender's pointers.
typedef struct {
    DealJob job;
    BotConfig bots[2];
    size_t argument_counts[2];
} RequestHeader;

typedef struct {
    StringBuffer message; // the request, and then the response
    bool is_finished;
} PendingJob;

// Jobs are numbered from 0 in the order scheduled, and each passes through the three counts in turn.
typedef struct {
    const Tournament *tournament;
    WorkerPool pool;
    PendingJob *queue; // a ring buffer
    int capacity;
    int64_t scheduled_count, dispatched_count, recorded_count;
    void *payload;
} Driver;

static void encode_request(StringBuffer *request, const DealJob *job, const void *payload, size_t payload_size) {
    RequestHeader header = {.job = *job};
    for (int side = 0; side < 2 && job->bots[side]; side++) {
        header.bots[side] = *job->bots[side];
        while (job->bots[side]->argv[header.argument_counts[side]]) header.argument_counts[side]++;
    }
    buffer_append(request, (const char *)&header, sizeof header);
    buffer_append(request, payload, payload_size);
    for (int side = 0; side < 2 && job->bots[side]; side++) {
        buffer_append(request, job->bots[side]->command, strlen(job->bots[side]->command) + 1);
        for (char **argument = job->bots[side]->argv; *argument; argument++)
            buffer_append(request, *argument, strlen(*argument) + 1);
    }
}

static void encode_response(StringBuffer *response, const DealOutcome *outcome, const void *payload,
                            size_t payload_size) {
    buffer_append(response, (const char *)outcome, sizeof *outcome);
    buffer_append(response, payload, payload_size);
    for (int game = 0; game < 2; game++)
        buffer_append(response, buffer_get_string(&outcome->replays[game]), outcome->replays[game].length);
}

static void decode_and_play_deal(DealOutcome *outcome, RequestHeader *header, char *strings) {
    for (int side = 0; side < 2; side++) {
        BotConfig *bot = &header->bots[side];
        header->job.bots[side] = bot;
        bot->command = strings;
        bot->argv = allocate((header->argument_counts[side] + 1) * sizeof *bot->argv);
        for (size_t i = 0; i < header->argument_counts[side]; i++) bot->argv[i] = strings += strlen(strings) + 1;
        strings += strlen(strings) + 1;
    }
    play_deal(outcome, &header->job);
    for (int side = 0; side < 2; side++) free(header->bots[side].argv);
}

static void handle_request(const void *context, const StringBuffer *request, StringBuffer *response) {
    const Driver *driver = context;
    const Tournament *tournament = driver->tournament;
    RequestHeader header;
    memcpy(&header, request->data, sizeof header);
    memcpy(driver->payload, request->data + sizeof header, tournament->payload_size);
    DealOutcome outcome = {.seed = header.job.seed};
    if (tournament->play)
        tournament->play(tournament->context, &header.job, driver->payload);
    else
        decode_and_play_deal(&outcome, &header, request->data + sizeof header + tournament->payload_size);
    encode_response(response, &outcome, driver->payload, tournament->payload_size);
    for (int game = 0; game < 2; game++) buffer_free(&outcome.replays[game]);
}

static PendingJob *get_pending_job(const Driver *driver, int64_t number) {
    return &driver->queue[number % driver->capacity];
}

static void schedule_jobs(Driver *driver) {
    const Tournament *tournament = driver->tournament;
    while (driver->scheduled_count - driver->recorded_count < driver->capacity) {
        DealJob job = {0};
        memset(driver->payload, 0, tournament->payload_size);
        if (!tournament->schedule(tournament->context, &job, driver->payload)) return;
        PendingJob *pending = get_pending_job(driver, driver->scheduled_count++);
        pending->is_finished = !tournament->play && !job.enabled[0] && !job.enabled[1];
        if (pending->is_finished)
            encode_response(&pending->message, &(DealOutcome){.seed = job.seed}, driver->payload,
                            tournament->payload_size);
        else
            encode_request(&pending->message, &job, driver->payload, tournament->payload_size);
    }
}

static void dispatch_jobs(Driver *driver) {
    if (driver->dispatched_count < driver->recorded_count) driver->dispatched_count = driver->recorded_count;
    for (; driver->dispatched_count < driver->scheduled_count && worker_pool_has_idle_worker(&driver->pool);
         driver->dispatched_count++) {
        const PendingJob *pending = get_pending_job(driver, driver->dispatched_count);
        if (!pending->is_finished) worker_pool_submit(&driver->pool, driver->dispatched_count, &pending->message);
    }
}

// Waits briefly for a worker. Returns the path of a watched file that has changed, or NULL.
static const char *collect_job(Driver *driver) {
    StringBuffer response = {0};
    int64_t number;
    if (!worker_pool_collect(&driver->pool, &number, &response)) return NULL;
    PendingJob *pending = get_pending_job(driver, number);
    buffer_free(&pending->message);
    *pending = (PendingJob){response, true};
    // Checked after the game, because an interpreter reads its script some time after it starts.
    const char *changed_path = NULL;
    for (int i = 0; !changed_path && i < driver->tournament->watched_bot_count; i++)
        changed_path = bot_find_changed_file(&driver->tournament->watched_bots[i]);
    return changed_path;
}

// Returns whether the tournament continues.
static bool record_oldest_job(Driver *driver) {
    const Tournament *tournament = driver->tournament;
    StringBuffer *response = &get_pending_job(driver, driver->recorded_count++)->message;
    DealOutcome outcome;
    memcpy(&outcome, response->data, sizeof outcome);
    memcpy(driver->payload, response->data + sizeof outcome, tournament->payload_size);
    outcome.replays[0].data = response->data + sizeof outcome + tournament->payload_size;
    outcome.replays[1].data = outcome.replays[0].data + outcome.replays[0].length;
    bool continues = tournament->record(tournament->context, &outcome, driver->payload);
    buffer_free(response);
    return continues;
}

void run_tournament(const Tournament *tournament) {
    Driver driver = {
        .tournament = tournament,
        .pool = {.size = tournament->job_count, .handler = handle_request, .context = &driver},
        .capacity =
            tournament->lookahead ? tournament->lookahead : DEFAULT_LOOKAHEAD_PER_WORKER * tournament->job_count,
        .payload = allocate(tournament->payload_size),
    };
    driver.queue = allocate((size_t)driver.capacity * sizeof *driver.queue);
    ProgressBar progress = progress_start();
    const char *changed_path = NULL;
    interrupt_install_handlers();
    schedule_jobs(&driver);
    while (driver.recorded_count < driver.scheduled_count && !changed_path && !interrupt_get_exit_status()) {
        if (get_pending_job(&driver, driver.recorded_count)->is_finished) {
            if (!record_oldest_job(&driver)) break;
            schedule_jobs(&driver);
        } else {
            dispatch_jobs(&driver);
            changed_path = collect_job(&driver);
        }
        if (tournament->show_progress && progress_is_due(&progress))
            tournament->show_progress(tournament->context, &progress);
    }
    worker_pool_stop(&driver.pool);
    progress_erase(&progress);
    for (int i = 0; i < driver.capacity; i++) buffer_free(&driver.queue[i].message);
    free(driver.queue);
    free(driver.payload);
    if (changed_path) fail("%s changed during the run; stopping so that two builds are not mixed", changed_path);
}

int get_default_job_count(void) {
    return max(count_available_cpus() / 2, 1);
}
