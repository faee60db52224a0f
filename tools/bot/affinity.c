#include "tools/bot/affinity.h"

#include "tools/util/linux.h"

enum { MAX_FAST_RESPONSE_US = 500, MIN_FAST_RESPONSE_COUNT = 4 };

static int fast_response_count;
static bool is_pinned;

void affinity_record_response(int microseconds) {
    fast_response_count = microseconds < MAX_FAST_RESPONSE_US ? fast_response_count + 1 : 0;
    if (!fast_response_count) affinity_unpin();
    if (fast_response_count == MIN_FAST_RESPONSE_COUNT && !is_pinned) is_pinned = linux_pin_to_current_cpu();
}

bool affinity_is_pinned(void) {
    return is_pinned;
}

void affinity_unpin(void) {
    if (is_pinned) linux_restore_affinity(true);
    is_pinned = false;
}

void affinity_end_game(void) {
    if (is_pinned) linux_restore_affinity(false);
    is_pinned = false;
    fast_response_count = 0;
}
