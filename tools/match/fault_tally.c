#include "tools/match/fault_tally.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_STDERR_LINES_SHOWN = 5 };

bool fault_tally_add(FaultTally *tally, int64_t seed, const GameOutcome *game, int seat) {
    const SeatOutcome *outcome = &game->seats[seat];
    const FaultExample *example = &tally->example;
    tally->wasted_turns += outcome->wasted_turns;
    if (!outcome->fault) return false;
    tally->counts[outcome->fault]++;
    if (example->turn && (example->seed < seed || (example->seed == seed && example->seat <= seat))) return false;
    tally->example = (FaultExample){seed, seat, game->turn_count, game->fault_details[seat]};
    return true;
}

int64_t get_fault_count(const FaultTally *tally) {
    return tally->counts[FAULT_TIMEOUT] + tally->counts[FAULT_CRASH] + tally->counts[FAULT_ILLEGAL];
}

static const char *find_last_lines(const char *text, int line_count) {
    const char *start = text + strlen(text);
    while (start > text && line_count) line_count -= --start > text && start[-1] == '\n';
    return start;
}

void format_fault_example(StringBuffer *text, const FaultTally *tally) {
    const FaultExample *example = &tally->example;
    buffer_appendf(text, "on seed %" PRId64 ", as player %d in turn %d: ", example->seed, example->seat, example->turn);
    buffer_append_sanitized(text, example->details.cause);
    buffer_append_string(text, "\n");
    buffer_append_sanitized_lines(text,
                                  "  stderr: ", find_last_lines(example->details.stderr_tail, MAX_STDERR_LINES_SHOWN));
}
