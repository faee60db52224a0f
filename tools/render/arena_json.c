// The arena's report as JSON. docs/formats.md specifies the keys.
#include "tools/render/arena_report.h"

#include <math.h>

enum { REPORT_VERSION = 1, DECIMAL_PLACES = 6 };

static void write_number(JsonWriter *json, const char *key, double value) {
    json_write_double(json, key, value, DECIMAL_PLACES);
}

void write_game_outcomes(JsonWriter *json, const MatchRecord *record) {
    json_write_int(json, "wins", record->wins);
    json_write_int(json, "draws", record->draws);
    json_write_int(json, "losses", record->losses);
}

void write_fault_counts(JsonWriter *json, const FaultTally *faults) {
    json_write_int(json, "timeouts", faults->counts[FAULT_TIMEOUT]);
    json_write_int(json, "crashes", faults->counts[FAULT_CRASH]);
    json_write_int(json, "illegal_moves", faults->counts[FAULT_ILLEGAL]);
    json_write_int(json, "wasted_turns", faults->wasted_turns);
}

static void write_score(JsonWriter *json, const MatchRecord *record) {
    ScoreEstimate estimate = estimate_score(record);
    write_game_outcomes(json, record);
    write_number(json, "score", get_deal_count(record) ? estimate.score : NAN);
    write_number(json, "score_error", estimate.error);
    write_number(json, "score_low", estimate.low);
    write_number(json, "score_high", estimate.high);
}

static void write_times_and_faults(JsonWriter *json, const BotStats *stats) {
    const FaultExample *example = &stats->faults.example;
    write_fault_counts(json, &stats->faults);
    write_number(json, "median_ms", histogram_get_quantile_ms(&stats->later_turn_times, 0.5));
    write_number(json, "p99_ms", histogram_get_quantile_ms(&stats->later_turn_times, 0.99));
    write_number(json, "worst_ms", histogram_get_quantile_ms(&stats->later_turn_times, 1));
    write_number(json, "worst_first_ms", histogram_get_quantile_ms(&stats->first_turn_times, 1));
    if (!example->turn) return;
    WITH_JSON_OBJECT(json, "fault") {
        json_write_int(json, "seed", example->seed);
        json_write_int(json, "seat", example->seat);
        json_write_int(json, "turn", example->turn);
        json_write_string(json, "cause", example->details.cause);
        json_write_string(json, "stderr", example->details.stderr_tail);
    }
}

static void write_bot(JsonWriter *json, const ArenaReport *report, const ReportedBot *bot) {
    const BotIdentity *identity = &bot->stats->identity;
    const Rating *rating = &bot->rating;
    int group = 0;
    while (report->bots[group].rating.group != rating->group) group++;
    WITH_JSON_OBJECT(json, NULL) {
        json_write_string(json, "command", identity->command);
        json_write_string(json, "fingerprint", identity->fingerprint);
        json_write_int(json, "build", max(bot->version, 1));
        if (*identity->version_name) json_write_string(json, "version_name", identity->version_name);
        json_write_int(json, "first_ms", identity->first_ms);
        json_write_int(json, "turn_ms", identity->turn_ms);
        write_score(json, &bot->total);
        write_number(json, "rating", rating->elo);
        write_number(json, "rating_margin", (rating->high - rating->low) / 2);
        write_number(json, "rating_low", rating->low);
        write_number(json, "rating_high", rating->high);
        json_write_int(json, "rating_group", group);
        write_times_and_faults(json, bot->stats);
    }
}

static void write_matchup(JsonWriter *json, const ArenaReport *report, int bot, int opponent) {
    const MatchRecord *record = arena_report_get_record(report, bot, opponent);
    if (!get_deal_count(record)) return;
    ScoreEstimate estimate = estimate_score(record);
    MarginEstimate margin = estimate_margin(record);
    WITH_JSON_OBJECT(json, NULL) {
        json_write_int_array(json, "bots", (int[]){bot, opponent}, 2);
        json_write_int(json, "games", get_game_count(record));
        json_write_int(json, "deals", get_deal_count(record));
        write_score(json, record);
        write_number(json, "elo", score_to_elo(estimate.score));
        write_number(json, "elo_low", score_to_elo(estimate.low));
        write_number(json, "elo_high", score_to_elo(estimate.high));
        write_number(json, "mean_margin", has_margin(record) ? margin.mean : NAN);
        write_number(json, "mean_margin_error", margin.error);
        write_number(json, "mean_turns", arena_report_get_mean_turns(report, bot, opponent));
        json_write_bool(json, "alike", has_only_mirrored_deals(record));
        json_write_bool(json, "mirrored", has_only_mirrored_deals(record) && !record->wins);
        WITH_JSON_ARRAY(json, "pentanomial") {
            for (int i = 0; i < PENTANOMIAL_SIZE; i++) json_write_int(json, NULL, record->pentanomial[i]);
        }
    }
}

static void write_missing_deals(JsonWriter *json, const MissingDeals *missing) {
    WITH_JSON_ARRAY(json, "missing_shards") {
        for (int i = 0; i < missing->shard_count; i++)
            json_write_raw(json, NULL, "\"%d/%d\"", missing->shards[i].number, missing->shards[i].count);
    }
    if (missing->has_missing_seed) json_write_int(json, "missing_seed", missing->missing_seed);
}

static void write_sprt(JsonWriter *json, const SprtConfig *config, const MatchRecord *record) {
    static const char *const DECISION_NAMES[] = {[SPRT_UNDECIDED] = "undecided", [SPRT_H0] = "H0", [SPRT_H1] = "H1"};
    SprtStatus status = evaluate_sprt(config, record);
    WITH_JSON_OBJECT(json, "sprt") {
        json_write_string(json, "verdict", DECISION_NAMES[status.decision]);
        json_write_bool(json, "alike", status.is_mirrored);
        write_number(json, "elo0", config->elo[0]);
        write_number(json, "elo1", config->elo[1]);
        write_number(json, "llr", status.llr);
        write_number(json, "lower", status.lower_bound);
        write_number(json, "upper", status.upper_bound);
    }
}

void write_arena_json(JsonWriter *json, const ArenaReport *report) {
    const GameIndex *index = report->index;
    const SprtOptions *sprt = &report->options->sprt;
    WITH_JSON_OBJECT(json, NULL) {
        json_write_int(json, "version", REPORT_VERSION);
        json_write_int(json, "league", report->scoreboard->league);
        json_write_int(json, "games", report->scoreboard->game_count);
        json_write_int(json, "played_games", report->played_game_count);
        json_write_int(json, "reused_games", report->reused_game_count);
        json_write_int(json, "uncounted_games", index->game_count - index->counted_game_count);
        json_write_int(json, "unpaired_games", index->unpaired_game_count);
        json_write_int(json, "repeated_games", index->repeated_game_count);
        if (report->missing_deals) write_missing_deals(json, report->missing_deals);
        WITH_JSON_ARRAY(json, "bots") {
            for (int bot = 0; bot < report->bot_count; bot++) write_bot(json, report, &report->bots[bot]);
        }
        WITH_JSON_ARRAY(json, "matchups") {
            for (int bot = 0; bot < report->bot_count; bot++)
                for (int opponent = bot + 1; opponent < report->bot_count; opponent++)
                    write_matchup(json, report, bot, opponent);
        }
        if (sprt->enabled) write_sprt(json, &sprt->config, arena_report_get_record(report, 0, 1));
    }
}
