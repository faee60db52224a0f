#include "tools/render/level_report.h"

#include "tools/render/arena_report.h"
#include "tools/render/score_text.h"

#include <inttypes.h>

enum { LEVEL_REPORT_VERSION = 1 };

static void format_level(StringBuffer *output, const char *prefix, double level) {
    if (level > MIN_SCALE_LEVEL && level < MAX_SCALE_LEVEL)
        buffer_appendf(output, "%s%.1f", prefix, level);
    else
        buffer_appendf(output, "%s%s %.0f", prefix, level > MIN_SCALE_LEVEL ? "above" : "below", level);
}

void format_level_estimate(StringBuffer *output, const LevelResults *results) {
    LevelEstimate estimate = estimate_level(results->records);
    format_level(output, "level ", estimate.level);
    if (estimate.low == estimate.high) return;
    format_level(output, " (", estimate.low);
    format_level(output, " to ", estimate.high);
    buffer_append_string(output, ")");
}

void format_level_text(StringBuffer *output, const LevelResults *results) {
    const FaultTally *faults = &results->faults;
    buffer_append_sanitized(output, results->command);
    buffer_append_string(output, ": ");
    format_level_estimate(output, results);
    buffer_append_string(output, "\n  ");
    format_game_counts(output, results->game_count, 0);
    buffer_append_string(output, ", in league 3; the interval is 95%\n\n  against   wins  draws losses   score\n");
    for (int i = 0; i < LEVEL_COUNT; i++) {
        const MatchRecord *record = &results->records[i];
        if (!get_deal_count(record)) continue;
        buffer_appendf(output, "  level%d  %6" PRId64 " %6" PRId64 " %6" PRId64 " %6.1f%%\n", i + 1, record->wins,
                       record->draws, record->losses, 100 * estimate_score(record).score);
    }
    buffer_appendf(
        output, "\n  timeouts %" PRId64 ", crashes %" PRId64 ", illegal moves %" PRId64 ", wasted turns %" PRId64 "\n",
        faults->counts[FAULT_TIMEOUT], faults->counts[FAULT_CRASH], faults->counts[FAULT_ILLEGAL],
        faults->wasted_turns);
    if (!get_fault_count(faults)) return;
    buffer_appendf(output, "\nEach disqualification counts as a loss. One was against level%d ",
                   results->fault_example_level);
    format_fault_example(output, faults);
}

void format_level_json(StringBuffer *output, const LevelResults *results) {
    LevelEstimate estimate = estimate_level(results->records);
    JsonWriter json = {.buffer = output};
    WITH_JSON_OBJECT(&json, NULL) {
        json_write_int(&json, "version", LEVEL_REPORT_VERSION);
        json_write_string(&json, "command", results->command);
        json_write_double(&json, "level", estimate.level, 2);
        json_write_double(&json, "low", estimate.low, 2);
        json_write_double(&json, "high", estimate.high, 2);
        json_write_int(&json, "games", results->game_count);
        json_write_int(&json, "played_games", results->game_count);
        json_write_int(&json, "reused_games", 0); // rate stores no games
        write_fault_counts(&json, &results->faults);
        WITH_JSON_ARRAY(&json, "opponents") {
            for (int i = 0; i < LEVEL_COUNT; i++) {
                if (!get_deal_count(&results->records[i])) continue;
                WITH_JSON_OBJECT(&json, NULL) {
                    json_write_int(&json, "level", i + 1);
                    write_game_outcomes(&json, &results->records[i]);
                }
            }
        }
    }
    buffer_append_string(output, "\n");
}
