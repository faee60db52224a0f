#include "tools/util/threads.h"

#include "src/basics.h"
#include "tools/util/error.h"
#include "tools/util/linux.h"

#include <pthread.h>
#include <string.h>
#include <unistd.h>

// A main thread's stack size. The default is 128 KB on musl and 512 KB on macOS, too small for the search.
enum { STACK_BYTES = 8 << 20 };

int count_available_cpus(void) {
    int allowed = linux_count_allowed_cpus();
    return clamp(allowed ? allowed : (int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_JOBS);
}

void run_threads(int count, void *(*work)(void *shared), void *shared) {
    pthread_t threads[MAX_JOBS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (int i = 1; i < count; i++) {
        int error = pthread_create(&threads[i], &attributes, work, shared);
        if (error) fail("cannot start a thread: %s", strerror(error));
    }
    pthread_attr_destroy(&attributes);
    work(shared);
    for (int i = 1; i < count; i++) pthread_join(threads[i], NULL);
}
