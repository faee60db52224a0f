// usage: stopwatch RUNS COMMAND [ARGUMENT...]
// Prints the best time of some silent runs in milliseconds, and the peak memory of any of them in megabytes.
#include "src/clock.h"
#include "tools/util/error.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define MAXRSS_A_MEGABYTE 1048576.0
#else
#define MAXRSS_A_MEGABYTE 1024.0
#endif

static double time_ms(char **command) {
    double start_ms = get_time_ms();
    pid_t child = fork();
    if (!child) {
        int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDOUT_FILENO);
        dup2(nowhere, STDERR_FILENO);
        execvp(command[0], command);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status) fail("%s failed, so its time means nothing", command[0]);
    return get_time_ms() - start_ms;
}

int main(int argc, char **argv) {
    if (argc < 3) fail("usage: stopwatch RUNS COMMAND [ARGUMENT...]");
    double best_ms = INFINITY;
    for (long runs = strtol(argv[1], NULL, 10); runs > 0; runs--) best_ms = fmin(best_ms, time_ms(argv + 2));
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    printf("%.1f ms, %.1f MB\n", best_ms, (double)usage.ru_maxrss / MAXRSS_A_MEGABYTE);
    return EXIT_SUCCESS;
}
