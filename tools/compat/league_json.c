#include "tools/compat/league_json.h"

#include "tools/util/json_writer.h"
#include "tools/util/memory.h"

#include <ctype.h>
#include <math.h>

enum { MATCH_OWNER = -1, NO_TURN = -1, MAX_METRIC_TURN = UINT16_MAX };

// One line of "[PDATA] name = value", "[TDATA][turn] name = value" or "[PDATA+] name = number".
typedef struct {
    int owner; // a seat, or MATCH_OWNER
    int turn; // or NO_TURN
    bool is_increment;
    const char *name, *value;
} Metric;

typedef struct {
    Metric *items;
    int count;
} MetricList;

static const char WHITESPACE[] = " \t\r";

// Returns whether `line` is valid. The metric's strings point into it.
static bool parse_metric(Metric *metric, char *line, int seat) {
    *metric = (Metric){.owner = toupper(line[1]) == 'P' ? seat : MATCH_OWNER, .turn = NO_TURN};
    char *cursor = line + strlen("[PDATA");
    metric->is_increment = *cursor == '+' && metric->owner == seat;
    cursor += metric->is_increment;
    if (*cursor++ != ']') return false;
    if (*cursor == '[' && isdigit((unsigned char)cursor[1])) {
        long turn = strtol(cursor + 1, &cursor, 10);
        if (turn > MAX_METRIC_TURN || *cursor++ != ']') return false;
        metric->turn = (int)turn;
    }
    char *name = cursor + strspn(cursor, WHITESPACE), *name_end = name + strcspn(name, "= \t");
    cursor = name_end + strspn(name_end, WHITESPACE);
    if (name == name_end || *cursor++ != '=') return false;
    *name_end = '\0';
    metric->name = name;
    metric->value = cursor += strspn(cursor, WHITESPACE);
    for (char *end = cursor + strlen(cursor); end > cursor && strchr(WHITESPACE, end[-1]);) *--end = '\0';
    return *cursor;
}

static void parse_metrics(MetricList *metrics, char *lines, int seat) {
    for (char *line; (line = strsep(&lines, "\n")) && *line;) {
        metrics->items = reallocate(metrics->items, (size_t)(metrics->count + 1) * sizeof *metrics->items);
        metrics->count += parse_metric(&metrics->items[metrics->count], line, seat);
    }
}

// psyleague reads only the metrics without a turn.
static bool has_key(const Metric *metric, int owner, const char *name) {
    return metric->owner == owner && metric->turn == NO_TURN && !strcmp(metric->name, name);
}

static const Metric *find_first_metric(const MetricList *metrics, int owner, const char *name) {
    for (int i = 0; i < metrics->count; i++)
        if (has_key(&metrics->items[i], owner, name)) return &metrics->items[i];
    return NULL;
}

// A name's last value applies, plus any later increments. Only a value's first word is used.
static void write_psyleague_value(JsonWriter *json, const MetricList *metrics, const Metric *first) {
    const Metric *last = first;
    double sum = 0;
    for (const Metric *metric = first; metric < metrics->items + metrics->count; metric++) {
        if (!has_key(metric, first->owner, first->name)) continue;
        sum = (metric->is_increment ? sum : 0) + strtod(metric->value, NULL);
        last = metric;
    }
    if (last->is_increment && isfinite(sum)) {
        json_write_raw(json, first->name, "%.15g", sum);
    } else {
        StringBuffer word = {0};
        buffer_append(&word, last->value, strcspn(last->value, WHITESPACE));
        json_write_buffer(json, first->name, &word);
    }
}

// A bot's metric overrides the referee's of the same name.
static void write_default_value(JsonWriter *json, const MetricList *metrics, int owner, const char *name,
                                int64_t value) {
    if (!find_first_metric(metrics, owner, name)) json_write_int(json, name, value);
}

static void write_psyleague_data(JsonWriter *json, const MetricList *metrics, const Recording *recording, int owner) {
    WITH_JSON_OBJECT(json, owner == MATCH_OWNER ? "test_data" : NULL) {
        if (owner == MATCH_OWNER) {
            write_default_value(json, metrics, owner, "seed", recording->seed);
            write_default_value(json, metrics, owner, "turns", recording->turn_count);
        } else {
            write_default_value(json, metrics, owner, "rupees", recording->scores[owner]);
        }
        for (int i = 0; i < metrics->count; i++)
            if (find_first_metric(metrics, owner, metrics->items[i].name) == &metrics->items[i])
                write_psyleague_value(json, metrics, &metrics->items[i]);
    }
}

static void write_index_or_null(JsonWriter *json, const char *key, int index) {
    if (index < 0)
        json_write_null(json, key);
    else
        json_write_int(json, key, index);
}

static void write_cgarena_attribute(JsonWriter *json, const Metric *metric) {
    WITH_JSON_OBJECT(json, NULL) {
        json_write_string(json, "name", metric->name);
        write_index_or_null(json, "player", metric->owner);
        write_index_or_null(json, "turn", metric->turn);
        json_write_string(json, "value", metric->value);
    }
}

// cgarena keeps the first of the attributes with one name, owner and turn, so the referee's come last.
static void write_cgarena_attributes(JsonWriter *json, const MetricList *metrics, const Recording *recording) {
    for (int i = 0; i < metrics->count; i++)
        if (!metrics->items[i].is_increment) write_cgarena_attribute(json, &metrics->items[i]);
    for (int owner = MATCH_OWNER; owner < 2; owner++) {
        char value[16];
        snprintf(value, sizeof value, "%d", owner == MATCH_OWNER ? recording->turn_count : recording->scores[owner]);
        write_cgarena_attribute(json,
                                &(Metric){owner, NO_TURN, false, owner == MATCH_OWNER ? "turns" : "rupees", value});
    }
}

void format_league_json(StringBuffer *output, const Recording *recording) {
    const int *scores = recording->scores;
    MetricList metrics = {0};
    StringBuffer lines[2] = {0};
    for (int seat = 0; seat < 2; seat++) {
        buffer_set(&lines[seat], buffer_get_string(&recording->stderr_metrics[seat]));
        parse_metrics(&metrics, lines[seat].data, seat);
    }
    JsonWriter json = {.buffer = output};
    WITH_JSON_OBJECT(&json, NULL) {
        json_write_int_array(&json, "ranks", (int[]){scores[0] < scores[1], scores[1] < scores[0]}, 2);
        json_write_int_array(&json, "errors", (int[]){scores[0] < 0, scores[1] < 0}, 2);
        json_write_int_array(&json, "scores", scores, 2);
        write_psyleague_data(&json, &metrics, recording, MATCH_OWNER);
        WITH_JSON_ARRAY(&json, "player_data") {
            for (int seat = 0; seat < 2; seat++) write_psyleague_data(&json, &metrics, recording, seat);
        }
        WITH_JSON_ARRAY(&json, "attributes") write_cgarena_attributes(&json, &metrics, recording);
    }
    buffer_append_string(output, "\n");
    for (int seat = 0; seat < 2; seat++) buffer_free(&lines[seat]);
    free(metrics.items);
}
