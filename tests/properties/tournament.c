// The tournament driver's ordering guarantees, with jobs that only sleep and compute.
#include "tests/properties/check.h"

#include "tools/match/tournament.h"

#include <unistd.h>

enum { STOP_AFTER_COUNT = 60, LOOKAHEAD = 12 };

typedef struct {
    int number, sleep_us, square;
} SleepJob;

typedef struct {
    Random *random;
    int scheduled_count, recorded_count;
} SleepSeries;

static bool schedule_sleep(void *context, DealJob *job, void *payload) {
    SleepSeries *series = context;
    // Each job sees exactly the results that are a full lookahead before it.
    CHECK_COMPARE(series->recorded_count, ==, max(series->scheduled_count - LOOKAHEAD + 1, 0));
    job->seed = -series->scheduled_count;
    *(SleepJob *)payload = (SleepJob){series->scheduled_count++, .sleep_us = random_next_below(series->random, 3000)};
    return true;
}

static void play_sleep(void *context, const DealJob *job, void *payload) {
    (void)context;
    SleepJob *sleep_job = payload;
    usleep((useconds_t)sleep_job->sleep_us);
    sleep_job->square = (int)(job->seed * job->seed);
}

static bool record_sleep(void *context, const DealOutcome *outcome, const void *payload) {
    SleepSeries *series = context;
    const SleepJob *sleep_job = payload;
    CHECK_COMPARE(sleep_job->number, ==, series->recorded_count);
    CHECK_COMPARE(outcome->seed, ==, -sleep_job->number);
    CHECK_COMPARE(sleep_job->square, ==, sleep_job->number * sleep_job->number);
    return ++series->recorded_count < STOP_AFTER_COUNT;
}

PROPERTY(callbacks_do_not_depend_on_the_job_count) {
    for (int job_count = 1; job_count <= 16; job_count *= 4) {
        SleepSeries series = {.random = random};
        set_property_context("%d jobs", job_count);
        run_tournament(&(Tournament){.job_count = job_count,
                                     .lookahead = LOOKAHEAD,
                                     .payload_size = sizeof(SleepJob),
                                     .context = &series,
                                     .schedule = schedule_sleep,
                                     .record = record_sleep,
                                     .play = play_sleep});
        CHECK_COMPARE(series.recorded_count, ==, STOP_AFTER_COUNT);
    }
}
