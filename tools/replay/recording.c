#include "tools/replay/recording.h"

#include "tools/util/files.h"
#include "tools/util/json_writer.h"

#include <inttypes.h>

void recording_check_path(const char *path, bool force) {
    if (!force)
        check_overwrite_allowed(path, RECORDING_SIGNATURE,
                                "it is not one of Cauldron's recordings, so only --force replaces it");
    check_writable(path);
}

static void write_player(JsonWriter *json, const Recording *recording, int seat) {
    const FaultInfo *info = &recording->fault_info[seat];
    WITH_JSON_OBJECT(json, NULL) {
        json_write_string(json, "fault", FAULT_NAMES[info->fault]);
        json_write_string(json, "cause", info->fault ? buffer_get_string(&info->error_message) : NULL);
        if (info->fault) json_write_string(json, "stderr", buffer_get_string(&info->stderr_tail));
        if (recording->build_ids[seat].length) json_write_string(json, "build", recording->build_ids[seat].data);
        WITH_JSON_ARRAY(json, "times_us")
            for (int turn = 0; turn < recording->turn_count; turn++)
                json_write_int(json, NULL, recording->responses[turn][seat].microseconds);
    }
}

static void write_cauldron_member(JsonWriter *json, const Recording *recording) {
    WITH_JSON_OBJECT(json, "cauldron") {
        json_write_int(json, "version", RECORDING_VERSION);
        json_write_int(json, "league", recording->league);
        if (recording->recorded_at_ms) json_write_int(json, "recorded_at_ms", recording->recorded_at_ms);
        WITH_JSON_ARRAY(json, "players")
            for (int seat = 0; seat < 2; seat++) write_player(json, recording, seat);
        json_break_line(json);
        WITH_JSON_ARRAY(json, "boards")
            for (int turn = 0; turn <= recording->turn_count; turn++)
                json_write_string(json, NULL, buffer_get_string(&recording->boards[turn]));
    }
}

// The SDK runner writes one frame for the start, then one for each seat in each turn.
static int count_frames(const Recording *recording) {
    return 2 * recording->turn_count + 1;
}

static void write_seat_frames(JsonWriter *json, const Recording *recording, int seat, bool is_stderr) {
    StringBuffer text = {0};
    for (int frame = 0; frame < count_frames(recording); frame++) {
        buffer_clear(&text);
        if (frame && (frame - 1) % 2 == seat) {
            const Response *response = &recording->responses[(frame - 1) / 2][seat];
            buffer_set(&text, is_stderr ? response->stderr_text.data : response->line.data);
            if (!is_stderr && response->answered) buffer_append_string(&text, "\n");
        }
        json_write_string(json, NULL, text.length ? text.data : NULL);
    }
    buffer_free(&text);
}

static void write_streams(JsonWriter *json, const Recording *recording, bool is_stderr) {
    json_break_line(json);
    WITH_JSON_OBJECT(json, is_stderr ? "errors" : "outputs") {
        for (int seat = 0; seat < 2; seat++)
            WITH_JSON_ARRAY(json, seat ? "1" : "0") write_seat_frames(json, recording, seat, is_stderr);
        WITH_JSON_ARRAY(json, "referee")
            for (int frame = 0; frame < count_frames(recording); frame++) json_write_string(json, NULL, "");
    }
}

// Other tools look for disqualifications in the last frame's summary.
static void write_summaries(JsonWriter *json, const Recording *recording) {
    StringBuffer last = {0};
    for (int seat = 0; seat < 2; seat++)
        if (recording->fault_info[seat].fault)
            buffer_appendf(&last, "$%d was disqualified: %s\n", seat,
                           buffer_get_string(&recording->fault_info[seat].error_message));
    json_break_line(json);
    WITH_JSON_ARRAY(json, "summaries") {
        for (int frame = 1; frame < count_frames(recording); frame++) json_write_string(json, NULL, "");
        json_write_buffer(json, NULL, &last);
    }
}

static void write_result(JsonWriter *json, const Recording *recording) {
    json_break_line(json);
    WITH_JSON_OBJECT(json, "scores")
        for (int seat = 0; seat < 2; seat++) json_write_int(json, seat ? "1" : "0", recording->scores[seat]);
    json_write_raw(json, "uinput", "[\"seed=%" PRId64 "\\n\"]", recording->seed);
    json_write_raw(json, "views", "[]");
    json_write_string(json, "metadata", "{}\n");
    json_write_raw(json, "tooltips", "[]");
    json_write_raw(json, "ids", "{\"0\":0,\"1\":1}");
    WITH_JSON_ARRAY(json, "agents")
        for (int seat = 0; seat < 2; seat++)
            WITH_JSON_OBJECT(json, NULL) {
                json_write_int(json, "index", seat);
                json_write_int(json, "agentId", seat);
                json_write_string(json, "avatar", "");
                json_write_string(json, "name", buffer_get_string(&recording->names[seat]));
            }
}

void recording_format(StringBuffer *output, const Recording *recording) {
    JsonWriter json = {.buffer = output};
    WITH_JSON_OBJECT(&json, NULL) {
        write_cauldron_member(&json, recording);
        write_streams(&json, recording, false);
        write_streams(&json, recording, true);
        write_summaries(&json, recording);
        write_result(&json, recording);
    }
    buffer_append_string(output, "\n");
}

void recording_save(const Recording *recording, const char *path) {
    StringBuffer json = {0};
    recording_format(&json, recording);
    write_file_atomically(path, &json);
    buffer_free(&json);
}

// Strings are hashed as they read back from a file, where invalid UTF-8 has been replaced.
static uint64_t hash_string(uint64_t hash, const char *string) {
    while (*string) hash = hash_add(hash, utf8_decode_next(&string));
    return hash_add(hash, 0);
}

uint64_t recording_hash_game(const Recording *recording) {
    uint64_t hash = hash_add(1, (uint64_t)recording->seed);
    for (int seat = 0; seat < 2; seat++) {
        hash = hash_add(hash, (uint64_t)recording->scores[seat]);
        hash = hash_string(hash, buffer_get_string(&recording->names[seat]));
        hash = hash_string(hash, buffer_get_string(&recording->build_ids[seat]));
        for (int turn = 0; turn < recording->turn_count; turn++)
            hash = hash_string(hash, buffer_get_string(&recording->responses[turn][seat].line));
    }
    return hash;
}

void recording_free(Recording *recording) {
    for (int seat = 0; seat < 2; seat++) {
        buffer_free(&recording->names[seat]);
        buffer_free(&recording->build_ids[seat]);
        buffer_free(&recording->stderr_metrics[seat]);
        buffer_free(&recording->fault_info[seat].error_message);
        buffer_free(&recording->fault_info[seat].stderr_tail);
        for (int turn = 0; turn < MAX_TURNS; turn++) {
            buffer_free(&recording->responses[turn][seat].line);
            buffer_free(&recording->responses[turn][seat].stderr_text);
        }
    }
    for (int turn = 0; turn <= MAX_TURNS; turn++) buffer_free(&recording->boards[turn]);
}
