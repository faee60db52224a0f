#include "tools/tune/state_file.h"

#include "src/basics.h"
#include "tools/game/game.h"
#include "tools/util/error.h"
#include "tools/util/json_lines.h"
#include "tools/util/json_writer.h"

#include <inttypes.h>
#include <stdarg.h>

enum { MAX_DEAL_NUMBER = 1000000000 };

#define FORMAT_NAME "cauldron tune"

static const char *const STAGE_NAMES[STAGE_COUNT] = {"tuning", "checking"};

static uint64_t hash_string(const char *string) {
    uint64_t hash = 0;
    do hash = hash_add(hash + 1, (uint8_t)*string);
    while (*string++);
    return hash;
}

// With `uses_names`, a bot's version name replaces its fingerprint.
static void write_build_hash(JsonWriter *json, const char *key, const TuningIdentity *identity, bool uses_names) {
    uint64_t hash = 0;
    for (const BotConfig *bot = identity->bots; bot < identity->bots + identity->bot_count; bot++)
        hash = hash_add(hash + 1,
                        uses_names && *bot->version_name ? hash_string(bot->version_name) : bot_get_fingerprint(bot));
    json_write_raw(json, key, "\"%016" PRIx64 "\"", hash);
}

// Appends the header line that format `version` has for this run. Every member of "run" is a string.
static void format_header(StringBuffer *line, const TuningIdentity *identity, int version) {
    StringBuffer limits = {0};
    for (int i = 0; i < identity->bot_count; i++)
        buffer_appendf(&limits, "%s%d %d", i ? ", " : "", identity->bots[i].first_ms, identity->bots[i].turn_ms);
    JsonWriter json = {.buffer = line};
    WITH_JSON_OBJECT(&json, NULL) {
        json_write_string(&json, "format", FORMAT_NAME);
        json_write_int(&json, "version", version);
        WITH_JSON_OBJECT(&json, "run") {
            json_write_string(&json, "command", identity->template->command);
            json_write_string(&json, "opponent", identity->bot_count > 1 ? identity->bots[1].command : "");
            json_write_raw(&json, "league", "\"%d\"", identity->league);
            json_write_raw(&json, "seed", "\"%" PRId64 "\"", identity->seed);
            json_write_buffer(&json, "time limit", &limits);
            write_build_hash(&json, "build", identity, true);
            // Version 1 hashed a command's variables separately. This is its value for a command without any.
            if (version == 1) json_write_string(&json, "environment", "0000000000000000");
        }
        if (version > 1) write_build_hash(&json, "fingerprint", identity, false);
    }
    buffer_append_string(line, "\n");
}

void state_file_append(StateFile *state, const TuningDeal *deal) {
    const ParameterSpace *space = &state->identity.template->space;
    StringBuffer lines = {0}, value = {0};
    if (state->version != TUNING_STATE_VERSION) format_header(&lines, &state->identity, TUNING_STATE_VERSION);
    state->version = TUNING_STATE_VERSION;
    JsonWriter json = {.buffer = &lines};
    WITH_JSON_OBJECT(&json, NULL) {
        json_write_string(&json, "stage", STAGE_NAMES[deal->stage]);
        json_write_int(&json, "number", deal->number);
        WITH_JSON_ARRAY(&json, "values") {
            for (int side = 0; side < 2; side++)
                WITH_JSON_ARRAY(&json, NULL) {
                    for (int i = 0; i < space->count; i++) {
                        buffer_clear(&value);
                        parameter_format_value(&value, &space->parameters[i], deal->points[side].grid_indices[i]);
                        json_write_raw(&json, NULL, "%s", value.data);
                    }
                }
        }
        WITH_JSON_ARRAY(&json, "scores") {
            for (int matchup = 0; matchup < tuning_deal_count_matchups(deal); matchup++)
                json_write_int_array(&json, NULL, deal->scores[matchup][0], 2);
        }
    }
    buffer_append_string(&lines, "\n");
    journal_append(&state->journal, &lines);
    buffer_free(&lines);
    buffer_free(&value);
}

__attribute__((noreturn, format(printf, 2, 3))) static void reject_file(const StateFile *state, const char *format,
                                                                        ...) {
    StringBuffer reason = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vappendf(&reason, format, arguments);
    va_end(arguments);
    fail("%s: %s; the file was not modified. Name another with --state", state->journal.path, reason.data);
}

static const char *get_member_text(const Json *object, const char *key) {
    const char *text = json_get_string(json_get(object, key));
    return text ? text : "";
}

// Exits with an error unless `header` is this run's. Returns whether it shows that a bot has changed since.
static bool check_header(StateFile *state, const Json *header, bool assume_unchanged) {
    if (strcmp(get_member_text(header, "format"), FORMAT_NAME) != 0 ||
        !json_get_int(json_get(header, "version"), 1, INT32_MAX, &state->version))
        reject_file(state,
                    "not a tuning state file: expected \"format\":\"" FORMAT_NAME "\" and an integer \"version\"");
    if (state->version > TUNING_STATE_VERSION)
        reject_file(state, "version is %d, but this release reads up to %d", state->version, TUNING_STATE_VERSION);
    StringBuffer line = {0};
    JsonDocument document = {0};
    format_header(&line, &state->identity, state->version);
    const Json *expected = json_parse(&document, line.data);
    bool has_changed = strcmp(get_member_text(header, "fingerprint"), get_member_text(expected, "fingerprint")) != 0;
    for (const Json *member = json_get_first(json_get(expected, "run")); member; member = json_get_next(member)) {
        const char *stored = get_member_text(json_get(header, "run"), member->key);
        if (!strcmp(stored, member->text)) continue;
        bool is_build = !strcmp(member->key, "build") || !strcmp(member->key, "environment");
        if (!is_build || !assume_unchanged)
            reject_file(state, "run.%s is \"%s\" in the state file, but \"%s\" in this run%s", member->key, stored,
                        member->text, is_build ? " (if the bots play as they did, add --assume-unchanged)" : "");
        has_changed = true;
    }
    json_free(&document);
    buffer_free(&line);
    return has_changed;
}

static bool parse_point(Point *point, const Json *values, const ParameterSpace *space) {
    const Json *element = json_get_first(values);
    for (int i = 0; i < space->count; i++, element = json_get_next(element)) {
        if (!element || element->type != JSON_NUMBER) return false;
        const Parameter *parameter = &space->parameters[i];
        double value = strtod(element->text, NULL);
        if (value < parameter->values[0] || value > parameter->values[parameter->grid_size - 1]) return false;
        point->grid_indices[i] = (uint8_t)parameter_find_nearest(parameter, value);
    }
    return !element;
}

static bool parse_scores(TuningDeal *deal, const Json *games) {
    const Json *game = json_get_first(games);
    for (int i = 0; i < tuning_deal_count_games(deal); i++, game = json_get_next(game))
        for (int side = 0; side < 2; side++)
            if (!json_get_int(json_get_element(game, side), DISQUALIFIED_SCORE, INT16_MAX,
                              &deal->scores[i / deal->games_per_matchup][i % deal->games_per_matchup][side]))
                return false;
    return !game;
}

// Returns NULL, or an error message.
static const char *parse_deal(TuningDeal *deal, const Json *record, const StateFile *state) {
    const char *stage = get_member_text(record, "stage");
    *deal = (TuningDeal){.stage = strcmp(stage, STAGE_NAMES[STAGE_TUNING]) ? STAGE_VALIDATION : STAGE_TUNING,
                         .has_opponent = state->identity.bot_count > 1};
    deal->games_per_matchup = state->version == 1 && deal->stage == STAGE_VALIDATION ? 2 : 1;
    if (strcmp(stage, STAGE_NAMES[deal->stage]) != 0) return "stage is not \"tuning\" or \"checking\"";
    if (!json_get_int(json_get(record, "number"), 0, MAX_DEAL_NUMBER, &deal->number))
        return "number is not an integer from 0 to 1000000000";
    for (int side = 0; side < 2; side++)
        if (!parse_point(&deal->points[side], json_get_element(json_get(record, "values"), side),
                         &state->identity.template->space))
            return "values is not two lists with a number in each placeholder's range";
    return parse_scores(deal, json_get(record, "scores")) ? NULL : "scores is not two integers for each game";
}

// Only the start of a line that tune writes may be dropped as an interrupted write.
static bool is_record_prefix(const char *text, const void *context) {
    static const char HEADER_START[] = "{\"format\":\"" FORMAT_NAME "\"";
    size_t length = strlen(text);
    return ((const StateFile *)context)->version ||
           !strncmp(text, HEADER_START, length < strlen(HEADER_START) ? length : strlen(HEADER_START));
}

static int compare_deals(const void *left_pointer, const void *right_pointer) {
    const TuningDeal *left = left_pointer, *right = right_pointer;
    if (left->stage != right->stage) return left->stage < right->stage ? -1 : 1;
    int order = left->stage == STAGE_VALIDATION ? memcmp(left->points, right->points, sizeof(Point)) : 0;
    return order ? order : left->number - right->number;
}

static const char *get_unverified_reason(const TuningIdentity *identity) {
    const char *reason = NULL;
    for (int i = 0; !reason && i < identity->bot_count; i++) reason = bot_get_unverified_reason(&identity->bots[i]);
    return reason;
}

static void read_file(StateFile *state, bool assume_unchanged) {
    JsonLinesReader reader = {.file = state->journal.file, .is_record_prefix = is_record_prefix, .context = state};
    bool has_changed = false;
    size_t capacity = 0;
    for (const Json *record; !reader.error && (record = json_lines_read_next(&reader));) {
        if (!state->version || json_get(record, "format")) {
            has_changed |= check_header(state, record, assume_unchanged);
            continue;
        }
        if (state->deal_count == capacity)
            state->deals = reallocate(state->deals, (capacity = 2 * capacity + 1) * sizeof *state->deals);
        reader.error = parse_deal(&state->deals[state->deal_count++], record, state);
    }
    if (reader.error)
        reject_file(state, "%sline %ld: %s", state->version ? "" : "not a tuning state file: ", reader.line_number,
                    reader.error);
    const char *unverified_reason = get_unverified_reason(&state->identity);
    if (state->deal_count && unverified_reason && !assume_unchanged)
        reject_file(state, "%s, so the bot may have changed (if it has not, add --assume-unchanged)",
                    unverified_reason);
    if (has_changed)
        print_warning("a bot has changed since %s was started, but %s its games", state->journal.path,
                      assume_unchanged ? "--assume-unchanged reuses" : "its --version-name is the same, which reuses");
    if (state->deal_count) qsort(state->deals, state->deal_count, sizeof *state->deals, compare_deals);
    journal_repair_tail(&state->journal, reader.valid_byte_count);
    json_lines_free(&reader);
}

// Another build or setting gives another name. The hash is of the version 1 header, so a name outlasts an upgrade.
static const char *get_default_path(StateFile *state) {
    const char *unverified_reason = get_unverified_reason(&state->identity);
    if (unverified_reason) {
        print_warning("%s, so a change to the bot could go undetected. To make this run resumable, add "
                      "--version-name NAME",
                      unverified_reason);
        return NULL;
    }
    StringBuffer header = {0};
    format_header(&header, &state->identity, 1);
    buffer_appendf(&state->default_path, "tune-%012" PRIx64 ".jsonl", hash_string(header.data) >> 16);
    buffer_free(&header);
    return state->default_path.data;
}

void state_file_open(StateFile *state, const char *path, TuningIdentity identity, bool assume_unchanged) {
    *state = (StateFile){.identity = identity};
    const char *error = journal_open(&state->journal, path ? path : get_default_path(state));
    if (error) reject_file(state, "%s", error);
    if (state->journal.regular) read_file(state, assume_unchanged);
}

void state_file_close(StateFile *state) {
    journal_close(&state->journal);
    buffer_free(&state->default_path);
    free(state->deals);
}

const TuningDeal *state_file_find(const StateFile *state, const TuningDeal *key) {
    return state->deal_count ? bsearch(key, state->deals, state->deal_count, sizeof *key, compare_deals) : NULL;
}

int state_file_find_first_validation(const StateFile *state, const Point *point) {
    for (size_t i = 0; i < state->deal_count; i++)
        if (state->deals[i].stage == STAGE_VALIDATION && point_equals(&state->deals[i].points[0], point))
            return state->deals[i].number;
    return 0;
}

const char *state_file_get_resume_hint(const StateFile *state) {
    if (!state->journal.regular) return "";
    return get_unverified_reason(&state->identity) ? "; the same command resumes with --assume-unchanged"
                                                   : "; the same command resumes";
}
