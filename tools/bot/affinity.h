// Pins the referee and both bots to one CPU while the bots respond quickly. Waking another CPU takes much longer than
// such a response, so this makes their games about three times as fast. A slower response restores the affinity.
#pragma once

#include <stdbool.h>

// Returns how long a pinned bot may compute before it is unpinned. A timer shorter than the kernel's tick would slow
// a fast game by a tenth.
static inline double get_affinity_timeout_ms(int timeout_ms) {
    return timeout_ms < 50 ? timeout_ms / 10.0 : 5;
}

// Pins after several consecutive fast responses, and unpins after a slow one.
void affinity_record_response(int microseconds);

bool affinity_is_pinned(void);
void affinity_unpin(void);

// Unpins only this process, since the bots are about to be killed, and resets the count of fast responses.
void affinity_end_game(void);
