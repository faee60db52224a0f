// A clock for bot.c that the tests control: each reading is 0.05 ms after the last.
#include <time.h>

int fake_clock_gettime(clockid_t clock, struct timespec *now);

int fake_clock_gettime(clockid_t clock, struct timespec *now) {
    static long microseconds;
    (void)clock;
    microseconds += 50;
    *now = (struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000};
    return 0;
}
