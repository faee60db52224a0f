#include "tools/replay/import.h"

#include "tools/util/json.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FRAMES = 2 * MAX_TURNS + 1, MAX_VIEW_LINES = 64 };

static const char OTHER_GAME_ERROR[] = "this is a replay of another game, not of Fall Challenge 2020";
static const char TOO_LONG_ERROR[] = "more than the limit of 100 turns, so this is a replay of another game";
static const char NO_MOVES_ERROR[] = "the file has the viewer's frames but no moves, so it cannot be simulated";

// Both formats have a frame for the start, then one for each seat in each turn.
typedef struct {
    const char *output, *stderr_text, *view;
} Frame;

typedef struct {
    Frame frames[MAX_FRAMES];
    int count;
} FrameList;

// A frame's view is a header line, then JSON whose "graphics" are lines of numbers: the events, three lines each,
// then the board. Anything else leaves the board unknown.
static void read_board(StringBuffer *board, const char *view) {
    static const int BOARD_LINES[] = {0, 4, 5, 7, 8, 9};
    const char *start = view ? strchr(view, '{') : NULL;
    if (!start) return;
    JsonDocument document = {0};
    char *source = strdup(start), *lines[MAX_VIEW_LINES];
    const Json *root = json_parse(&document, source), *frame = json_get(root, "frame");
    char *remaining = (char *)json_get_string(json_get(frame ? frame : root, "graphics"));
    int count = 0;
    while (count < MAX_VIEW_LINES && remaining) lines[count++] = strsep(&remaining, "\n");
    int64_t event_count;
    if (count && parse_int64(lines[0], &event_count) && event_count >= 0 && event_count < count &&
        3 * event_count + 10 < count) {
        char **after_events = lines + 1 + 3 * event_count;
        bool has_two_players = !strcmp(after_events[1], "2") && !strcmp(after_events[6], "2");
        for (int i = 0; has_two_players && i < 6; i++) buffer_appendf(board, "%s|", after_events[BOARD_LINES[i]]);
    }
    json_free(&document);
    free(source);
}

static const char *list_site_frames(FrameList *list, const Json *game) {
    for (const Json *frame = json_get_first(json_get(game, "frames")); frame;
         frame = json_get_next(frame), list->count++) {
        int agent;
        if (list->count == MAX_FRAMES) return TOO_LONG_ERROR;
        if (!json_get_int(json_get(frame, "agentId"), -1, 1, &agent))
            return "a frame's agentId is not -1, 0 or 1: this is a damaged replay, or one of another game";
        if (agent != (list->count ? (list->count - 1) % 2 : -1))
            return "the frames do not alternate between the players: some are missing, or it is another game's replay";
        list->frames[list->count] =
            (Frame){json_get_string(json_get(frame, "stdout")), json_get_string(json_get(frame, "stderr")),
                    json_get_string(json_get(frame, "view"))};
    }
    return NULL;
}

static const char *list_runner_frames(FrameList *list, const Json *game) {
    const Json *outputs[2], *stderr_text[2], *view = json_get_first(json_get(game, "views"));
    for (int seat = 0; seat < 2; seat++) {
        outputs[seat] = json_get_first(json_get(json_get(game, "outputs"), seat ? "1" : "0"));
        stderr_text[seat] = json_get_first(json_get(json_get(game, "errors"), seat ? "1" : "0"));
    }
    for (; outputs[0] && outputs[1]; list->count++, view = json_get_next(view)) {
        if (list->count == MAX_FRAMES) return TOO_LONG_ERROR;
        int moving_seat = (list->count + 1) % 2;
        list->frames[list->count] = (Frame){json_get_string(outputs[moving_seat]),
                                            json_get_string(stderr_text[moving_seat]), json_get_string(view)};
        for (int seat = 0; seat < 2; seat++) {
            outputs[seat] = json_get_next(outputs[seat]);
            stderr_text[seat] = json_get_next(stderr_text[seat]);
        }
    }
    return NULL;
}

static void read_response(Response *response, const Frame *frame) {
    response->microseconds = NO_TIME;
    response->answered = frame->output && *frame->output;
    if (response->answered) buffer_append(&response->line, frame->output, strcspn(frame->output, "\r\n"));
    if (frame->stderr_text)
        buffer_append(&response->stderr_text, frame->stderr_text,
                      strnlen(frame->stderr_text, 4 * (size_t)MAX_STDERR_BYTES_PER_TURN));
}

static const char *read_frames(Recording *recording, const FrameList *list) {
    recording->turn_count = (list->count - 1) / 2;
    read_board(&recording->boards[0], list->frames[0].view);
    int command_count = 0, response_count = 0;
    for (int turn = 0; turn < recording->turn_count; turn++) {
        for (int seat = 0; seat < 2; seat++) {
            Response *response = &recording->responses[turn][seat];
            Command command;
            read_response(response, &list->frames[2 * turn + 1 + seat]);
            response_count += response->answered;
            command_count +=
                response->answered && !command_parse(&command, response->line.data, 3) && command.verb != WAIT;
        }
        read_board(&recording->boards[turn + 1], list->frames[2 * turn + 2].view);
    }
    if (!response_count && recording->turn_count > 1) return NO_MOVES_ERROR;
    // WAIT is not counted, because many games have it.
    bool has_foreign_view = list->frames[0].view && strchr(list->frames[0].view, '{') && !recording->boards[0].length;
    if (has_foreign_view && response_count && !command_count) return OTHER_GAME_ERROR;
    if (list->count % 2 == 0 && list->count) return "the replay is cut off in the middle of a turn";
    return recording->turn_count ? NULL : "the replay has no turns";
}

static const char *read_seed(Recording *recording, const char *properties) {
    const char *property = properties ? strstr(properties, "seed=") : NULL;
    if (!property) return "the replay has no seed, so its card order is unknown";
    char digits[32];
    snprintf(digits, sizeof digits, "%.*s", (int)strcspn(property + 5, " \r\n"), property + 5);
    return parse_int64(digits, &recording->seed) ? NULL : "the replay's seed is not a 64-bit integer";
}

static void read_names(Recording *recording, const Json *agents) {
    for (int index = 0; index < 2; index++) buffer_appendf(&recording->names[index], "player %d", index);
    for (int index = 0; index < 2; index++) {
        const Json *agent = json_get_element(agents, index);
        const char *name = json_get_string(json_get(json_get(agent, "codingamer"), "pseudo"));
        if (!name) name = json_get_string(json_get(json_get(agent, "arenaboss"), "nickname"));
        if (!name) name = json_get_string(json_get(agent, "name"));
        int seat = index;
        json_get_int(json_get(agent, "index"), 0, 1, &seat);
        if (name && *name) buffer_set(&recording->names[seat], name);
    }
}

static const char *read_cauldron_member(Recording *recording, const Json *member) {
    int version;
    if (!json_get_int(json_get(member, "version"), 1, INT32_MAX, &version))
        return "cauldron.version is missing or not a positive integer";
    if (version > RECORDING_VERSION) return "cauldron.version is above 1: it was recorded by a later release";
    if (!json_get_int(json_get(member, "league"), 1, 3, &recording->league)) return "cauldron.league is not 1, 2 or 3";
    json_get_int64(json_get(member, "recorded_at_ms"), &recording->recorded_at_ms);
    for (int seat = 0; seat < 2; seat++) {
        const Json *player = json_get_element(json_get(member, "players"), seat),
                   *time = json_get_first(json_get(player, "times_us"));
        buffer_set(&recording->build_ids[seat], json_get_string(json_get(player, "build")));
        recording->fault_info[seat].fault = parse_fault_name(json_get_string(json_get(player, "fault")));
        buffer_set(&recording->fault_info[seat].error_message, json_get_string(json_get(player, "cause")));
        buffer_set(&recording->fault_info[seat].stderr_tail, json_get_string(json_get(player, "stderr")));
        for (int turn = 0; turn < recording->turn_count; turn++, time = json_get_next(time))
            json_get_int(time, 0, INT32_MAX, &recording->responses[turn][seat].microseconds);
    }
    const Json *board = json_get_first(json_get(member, "boards"));
    for (int turn = 0; turn <= recording->turn_count; turn++, board = json_get_next(board))
        buffer_set(&recording->boards[turn], json_get_string(board));
    return NULL;
}

static const char *read_game(Recording *recording, const Json *game) {
    const Json *wrapped = json_get(game, "success") ? json_get(game, "success") : json_get(game, "gameResult");
    if (wrapped) game = wrapped;
    bool is_from_site = json_get(game, "frames");
    if (!is_from_site && !json_get(game, "outputs"))
        return json_get(game, "views") ? NO_MOVES_ERROR : "not a replay: the JSON has neither 'frames' nor 'outputs'";
    const Json *scores = json_get(game, "scores"), *member = json_get(game, "cauldron");
    FrameList frames = {0};
    const char *error = (is_from_site ? list_site_frames : list_runner_frames)(&frames, game);
    if (!error) error = read_frames(recording, &frames);
    if (!error)
        error = read_seed(recording, json_get_string(is_from_site ? json_get(game, "refereeInput")
                                                                  : json_get_element(json_get(game, "uinput"), 0)));
    if (!error && member) error = read_cauldron_member(recording, member);
    for (int seat = 0; !error && seat < 2; seat++)
        if (!json_get_int(is_from_site ? json_get_element(scores, seat) : json_get(scores, seat ? "1" : "0"), INT16_MIN,
                          INT16_MAX, &recording->scores[seat]))
            error = "the replay has no final scores";
    read_names(recording, json_get(game, "agents"));
    return error;
}

bool import_json(Recording *recording, char *source, StringBuffer *error) {
    JsonDocument document = {0};
    const Json *root = json_parse(&document, source);
    buffer_set(error, root ? read_game(recording, root) : document.error);
    json_free(&document);
    return !error->length;
}
