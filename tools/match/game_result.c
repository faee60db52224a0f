#include "tools/match/game_result.h"

#include "tools/util/json_writer.h"

#include <string.h>

bool has_same_settings(const BotIdentity *a, const BotIdentity *b) {
    return a->first_ms == b->first_ms && a->turn_ms == b->turn_ms && !strcmp(a->command, b->command);
}

bool has_same_build(const BotIdentity *a, const BotIdentity *b) {
    return !strcmp(a->version_name, b->version_name) && (*a->version_name || !strcmp(a->fingerprint, b->fingerprint));
}

int64_t get_deal_seed(const RunConfig *run, int64_t deal) {
    return (int64_t)((uint64_t)run->first_seed + (uint64_t)deal);
}

uint64_t get_deal_number(const RunConfig *run, int64_t seed) {
    return (uint64_t)seed - (uint64_t)run->first_seed;
}

static void write_player(JsonWriter *json, const GameResult *result, int seat) {
    const BotIdentity *identity = &result->identities[seat];
    const GameOutcome *game = &result->game;
    json_write_int(json, "bot", result->bot_indices[seat]);
    json_write_string(json, "command", identity->command);
    json_write_string(json, "fingerprint", identity->fingerprint);
    if (*identity->version_name) json_write_string(json, "version_name", identity->version_name);
    if (identity->is_unverified) json_write_int(json, "unsure", 1);
    if (identity->copy_index) json_write_int(json, "copy", identity->copy_index);
    json_write_int(json, "first_ms", identity->first_ms);
    json_write_int(json, "turn_ms", identity->turn_ms);
    json_write_int(json, "score", game->seats[seat].score);
    json_write_int(json, "wasted_turns", game->seats[seat].wasted_turns);
    json_write_string(json, "fault", FAULT_NAMES[game->seats[seat].fault]);
    if (game->seats[seat].fault) {
        json_write_string(json, "cause", game->fault_details[seat].cause);
        json_write_string(json, "stderr", game->fault_details[seat].stderr_tail);
    }
    WITH_JSON_ARRAY(json, "times_us") {
        for (int turn = 0; turn < game->turn_count; turn++) json_write_int(json, NULL, game->microseconds[turn][seat]);
    }
}

void format_game_result(StringBuffer *line, const GameResult *result) {
    const RunConfig *run = &result->run;
    JsonWriter json = {.buffer = line};
    WITH_JSON_OBJECT(&json, NULL) {
        json_write_int(&json, "version", RESULTS_VERSION);
        json_write_int(&json, "seed", result->seed);
        json_write_int(&json, "first_seed", run->first_seed);
        if (run->shard_count > 1) {
            json_write_int(&json, "shard", run->shard_index + 1);
            json_write_int(&json, "shards", run->shard_count);
            json_write_int(&json, "deals", run->deal_count);
        }
        json_write_int(&json, "league", run->league);
        json_write_int(&json, "bots", run->bot_count);
        if (run->plays_both_seats) json_write_int(&json, "games_per_deal", 2);
        json_write_int(&json, "started_at_ms", result->game.started_at_ms);
        json_write_int(&json, "turns", result->game.turn_count);
        WITH_JSON_ARRAY(&json, "players") {
            for (int seat = 0; seat < 2; seat++)
                WITH_JSON_OBJECT(&json, NULL) write_player(&json, result, seat);
        }
    }
    buffer_append_string(line, "\n");
}

bool is_game_result_prefix(const char *text, const void *context) {
    (void)context;
    for (int version = 1; version <= RESULTS_VERSION; version++) {
        char prefix[32];
        size_t length = (size_t)snprintf(prefix, sizeof prefix, "{\"version\":%d,\"seed\":", version);
        if (!strncmp(text, prefix, strnlen(text, length))) return true;
    }
    return false;
}

// Reads the members of one object, and keeps the first error.
typedef struct {
    const Json *object;
    const char *path; // of the object in error messages, such as "players[1]."
    StringBuffer *error;
} MemberReader;

static void reject_member(const MemberReader *reader, const char *key, const char *expected) {
    if (reader->error->length) return;
    buffer_appendf(reader->error, "%s%s is %s; expected %s", reader->path, key,
                   json_get(reader->object, key) ? "invalid" : "missing", expected);
}

// Returns `low` after an error.
static int read_int(const MemberReader *reader, const char *key, int low, int high) {
    int value;
    if (json_get_int(json_get(reader->object, key), low, high, &value)) return value;
    char expected[64];
    snprintf(expected, sizeof expected, "an integer from %d to %d", low, high);
    reject_member(reader, key, expected);
    return low;
}

static int read_optional_int(const MemberReader *reader, const char *key, int low, int high, int default_value) {
    return json_get(reader->object, key) ? read_int(reader, key, low, high) : default_value;
}

static int64_t read_int64(const MemberReader *reader, const char *key) {
    int64_t value = 0;
    if (!json_get_int64(json_get(reader->object, key), &value)) reject_member(reader, key, "a 64-bit integer");
    return value;
}

// Returns "" after an error.
static const char *read_string(const MemberReader *reader, const char *key) {
    const char *value = json_get_string(json_get(reader->object, key));
    if (!value) reject_member(reader, key, "a string");
    return value ? value : "";
}

static const char *read_optional_string(const MemberReader *reader, const char *key) {
    return json_get(reader->object, key) ? read_string(reader, key) : "";
}

static void read_identity(BotIdentity *identity, const MemberReader *player, int version) {
    identity->command = read_string(player, "command");
    identity->version_name = read_optional_string(player, "version_name");
    const char *fingerprint = read_string(player, "fingerprint");
    if (strlen(fingerprint) != FINGERPRINT_LENGTH) reject_member(player, "fingerprint", "16 hexadecimal digits");
    snprintf(identity->fingerprint, sizeof identity->fingerprint, "%s", fingerprint);
    identity->first_ms = read_int(player, "first_ms", 1, MAX_TIMEOUT_MS);
    identity->turn_ms = read_int(player, "turn_ms", 1, MAX_TIMEOUT_MS);
    identity->copy_index = read_optional_int(player, "copy", 0, MAX_BOTS - 1, version == 1 ? NOT_RECORDED : 0);
    identity->is_unverified =
        read_optional_int(player, "unsure", 0, 1, 0) || strspn(fingerprint, "0") == FINGERPRINT_LENGTH;
}

static void read_seat(GameOutcome *game, const MemberReader *player, int seat) {
    SeatOutcome *outcome = &game->seats[seat];
    outcome->score = read_int(player, "score", DISQUALIFIED_SCORE, INT16_MAX);
    outcome->wasted_turns = read_int(player, "wasted_turns", 0, MAX_TURNS);
    outcome->fault = parse_fault_name(json_get_string(json_get(player->object, "fault")));
    if (outcome->score == DISQUALIFIED_SCORE && !outcome->fault)
        reject_member(player, "fault", "\"timeout\", \"crash\" or \"illegal\", since the score is -1");
    if (outcome->score != DISQUALIFIED_SCORE && outcome->fault)
        reject_member(player, "fault", "null, since the score is not -1");
    if (outcome->fault)
        set_fault_details(&game->fault_details[seat], read_optional_string(player, "cause"),
                          read_optional_string(player, "stderr"));
    const Json *time = json_get_first(json_get(player->object, "times_us"));
    for (int turn = 0; turn < game->turn_count; turn++, time = json_get_next(time))
        if (!json_get_int(time, 0, INT32_MAX, &game->microseconds[turn][seat]))
            reject_member(player, "times_us", "a non-negative integer for each turn");
}

static void read_run(RunConfig *run, const MemberReader *record, int version) {
    run->first_seed = read_int64(record, "first_seed");
    run->league = read_int(record, "league", 1, 3);
    run->bot_count = read_int(record, "bots", 2, MAX_BOTS);
    run->plays_both_seats = read_optional_int(record, "games_per_deal", 1, 2, version < 3 ? 2 : 1) == 2;
    run->deal_count = run->shard_index = run->shard_count = NOT_RECORDED;
    if (version == 1) return;
    run->shard_count = read_optional_int(record, "shards", 1, INT32_MAX, 1);
    run->shard_index = run->shard_count > 1 ? read_int(record, "shard", 1, run->shard_count) - 1 : 0;
    if (run->shard_count > 1) run->deal_count = read_int(record, "deals", 1, INT32_MAX);
}

bool parse_game_result(GameResult *result, const Json *record, StringBuffer *error) {
    const MemberReader reader = {record, "", error};
    const Json *players = json_get(record, "players");
    int version;
    *result = (GameResult){0};
    buffer_clear(error);
    if (!players || !json_get_int(json_get(record, "version"), 1, INT32_MAX, &version)) {
        buffer_append_string(error, "not a Cauldron game result");
        return false;
    }
    if (version > RESULTS_VERSION)
        buffer_appendf(error, "format version %d is from a later release of Cauldron; this one reads up to %d", version,
                       RESULTS_VERSION);
    result->seed = read_int64(&reader, "seed");
    read_run(&result->run, &reader, version);
    if (json_get(record, "started_at_ms")) result->game.started_at_ms = read_int64(&reader, "started_at_ms");
    result->game.turn_count = read_int(&reader, "turns", 1, MAX_TURNS);
    for (int seat = 0; seat < 2; seat++) {
        const MemberReader player = {json_get_element(players, seat), seat ? "players[1]." : "players[0].", error};
        result->bot_indices[seat] = read_int(&player, "bot", 0, result->run.bot_count - 1);
        read_identity(&result->identities[seat], &player, version);
        read_seat(&result->game, &player, seat);
    }
    return !error->length;
}
