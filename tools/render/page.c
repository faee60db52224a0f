#include "tools/render/page.h"

#include "tools/render/analysis_json.h"
#include "tools/render/analysis_text.h"
#include "tools/render/format.h"
#include "tools/replay/infer_history.h"
#include "tools/util/memory.h"
#include "tools/util/shell_quote.h"

#include <inttypes.h>

// The files in page/, which the Makefile converts to arrays.
extern const unsigned char PAGE_HTML[], PAGE_CSS[], ELEMENTS_JS[], BOARD_JS[], CHART_JS[], VIEWER_JS[], REPORT_JS[],
    PAGE_JS[];

static void write_cards(JsonWriter *json, const View *view) {
    const State *state = &view->state;
    WITH_JSON_ARRAY(json, "orders")
        for (int slot = 0; slot < rules_count_shown(state->orders, ORDER_SLOTS); slot++) {
            int order = state->orders[slot];
            int fields[] = {view->order_ids[order], order, ORDER_PRICES[order], rules_get_bonus(state, slot),
                            game_count_bonus_uses(state, slot)};
            json_write_int_array(json, NULL, fields, 5);
        }
    WITH_JSON_ARRAY(json, "tome")
        for (int slot = 0; slot < rules_count_shown(state->tome, TOME_SLOTS); slot++) {
            int spell = state->tome[slot];
            json_write_int_array(json, NULL, (int[]){view->tome_ids[spell], spell, state->tax[slot]}, 3);
        }
}

// Frees `text`, and omits the member if it is empty.
static void write_nonempty(JsonWriter *json, const char *key, StringBuffer *text) {
    if (text->length) json_write_string(json, key, text->data);
    buffer_free(text);
}

static void write_error(JsonWriter *json, const Timeline *timeline, int turn_index, int seat) {
    StringBuffer text = {0};
    json_write_bool(json, "has_error", true);
    format_rejected_line(&text, &timeline->recording, turn_index, seat, &timeline->actions[turn_index][seat]);
    write_nonempty(json, "rejected_line", &text);
}

static void write_action(JsonWriter *json, const Timeline *timeline, int turn_index, int seat) {
    const View *view = &timeline->views[turn_index];
    const Action *action = &timeline->actions[turn_index][seat];
    const Response *response = &timeline->recording.responses[turn_index][seat];
    StringBuffer text = {0};
    if (response->stderr_text.length) json_write_string(json, "stderr", response->stderr_text.data);
    if (action->is_unknown) return;
    if (action->error_message) write_error(json, timeline, turn_index, seat);
    if (response->microseconds != NO_TIME) json_write_double(json, "ms", response->microseconds / 1000.0, 1);
    format_action(&text, view, seat, action);
    write_nonempty(json, "command", &text);
    format_effect(&text, view, view + 1, seat, action);
    write_nonempty(json, "effect", &text);
    command_format_message(&text, action->message);
    write_nonempty(json, "message", &text);
}

static void write_ending(JsonWriter *json, const Timeline *timeline, int seat) {
    const Action *last = &timeline->actions[timeline->turn_count - 1][seat];
    StringBuffer text = {0};
    if (last->fault) {
        write_error(json, timeline, timeline->turn_count - 1, seat);
        json_write_string(json, "stderr_tail", buffer_get_string(&timeline->recording.fault_info[seat].stderr_tail));
        buffer_appendf(&text, "Disqualified in turn %d: ", timeline->turn_count);
        buffer_append_sanitized(&text, last->error_message);
    } else {
        buffer_append_string(&text, "Final score: ");
        format_final_score(&text, &timeline->views[timeline->turn_count].state, seat);
        if (!strchr(text.data, '=')) buffer_appendf(&text, "%d", timeline->scores[seat]);
    }
    json_write_buffer(json, "ending", &text);
}

static void write_witch_members(JsonWriter *json, const Timeline *timeline, int turn_index, int seat) {
    const View *view = &timeline->views[turn_index];
    const Witch *witch = &view->state.witch[seat];
    bool is_end = turn_index == timeline->turn_count;
    uint8_t spells[SPELLS];
    json_write_int(json, "score", is_end ? timeline->scores[seat] : witch->score);
    if (!timeline->potion_count_error.length) json_write_int(json, "potions_left", witch->potions_left);
    WITH_JSON_ARRAY(json, "inventory")
        for (int tier = 0; tier < TIERS; tier++) json_write_int(json, NULL, inventory_count(witch->inventory, tier));
    WITH_JSON_ARRAY(json, "spells")
        for (int i = 0, count = game_list_spells(view, seat, spells); i < count; i++) {
            int fields[] = {view->spell_ids[seat][spells[i]], spells[i], !!(witch->ready & BIT(spells[i]))};
            json_write_int_array(json, NULL, fields, 3);
        }
    if (is_end)
        write_ending(json, timeline, seat);
    else
        write_action(json, timeline, turn_index, seat);
}

// The last element is the final state, which a log does not have.
static void write_turns(JsonWriter *json, const Timeline *timeline) {
    WITH_JSON_ARRAY(json, "turns")
        for (int turn_index = 0; turn_index < timeline->turn_count + !timeline->is_log; turn_index++)
            WITH_JSON_OBJECT(json, NULL) {
                write_cards(json, &timeline->views[turn_index]);
                WITH_JSON_ARRAY(json, "witches")
                    for (int seat = 0; seat < 2; seat++)
                        WITH_JSON_OBJECT(json, NULL) write_witch_members(json, timeline, turn_index, seat);
            }
}

// The members that the report's list of games needs. The seed is a string, as JavaScript would round it.
static void write_game_summary(JsonWriter *json, const ReplayGame *game, const GameAnalysis *analysis) {
    const Timeline *timeline = game->timeline;
    StringBuffer text = {0};
    json_write_string(json, "file", game->path);
    if (game->number) json_write_int(json, "game", game->number);
    if (!timeline->is_log) json_write_raw(json, "seed", "\"%" PRId64 "\"", timeline->recording.seed);
    json_write_bool(json, "finished", !timeline->is_log);
    json_write_int_array(json, "scores", timeline->scores, 2);
    WITH_JSON_ARRAY(json, "names")
        for (int seat = 0; seat < 2; seat++) {
            format_player_name(&text, &timeline->recording, seat);
            json_write_buffer(json, NULL, &text);
        }
    if (game->seat == NO_SEAT) return;
    json_write_int(json, "player", game->seat);
    json_write_double(json, "cost", analysis->total_costs[game->seat], 1);
    json_write_double(json, "luck", orient_lead(game->seat, analysis->total_luck), 1);
}

static void write_game_details(JsonWriter *json, const Timeline *timeline) {
    StringBuffer text = {0};
    json_write_int(json, "league", timeline->league);
    json_write_int(json, "potion_goal", rules_get_initial_state(timeline->league).witch[0].potions_left);
    json_write_int(json, "first_turn", timeline_get_turn_number(timeline, 0));
    WITH_JSON_ARRAY(json, "commands")
        for (int seat = 0; seat < 2; seat++)
            json_write_string(json, NULL, buffer_get_string(&timeline->recording.names[seat]));
    format_game_heading(&text, &timeline->recording, !timeline->is_log, timeline->league);
    json_write_buffer(json, "heading", &text);
    format_timeline_result(&text, timeline);
    json_write_buffer(json, "result", &text);
    json_write_string(json, "mismatch", buffer_get_string(&timeline->mismatch));
    buffer_set(&text, buffer_get_string(&timeline->warnings));
    history_format_note(&text, timeline);
    json_write_buffer(json, "warnings", &text);
    write_turns(json, timeline);
}

static void write_analysis(JsonWriter *json, const ReplayGame *game, const GameAnalysis *analysis) {
    StringBuffer text = {0};
    WITH_JSON_ARRAY(json, "totals")
        for (int seat = 0; seat < 2; seat++) {
            format_game_totals(&text, analysis, seat);
            json_write_buffer(json, NULL, &text);
        }
    write_game_analysis_json(&(JsonWriter){.buffer = &text}, game, analysis, true);
    json_write_raw(json, "analysis", "%s", text.data);
    buffer_free(&text);
}

void page_write_game(JsonWriter *json, const ReplayGame *game, const GameAnalysis *analysis, bool with_turns) {
    WITH_JSON_OBJECT(json, NULL) {
        write_game_summary(json, game, analysis);
        if (with_turns) write_game_details(json, game->timeline);
        if (with_turns && analysis) write_analysis(json, game, analysis);
    }
}

static void write_recipes(JsonWriter *json, const char *key, const Recipe *recipes, int count) {
    WITH_JSON_ARRAY(json, key)
        for (int i = 0; i < count; i++)
            json_write_int_array(json, NULL, (int[]){recipes[i][0], recipes[i][1], recipes[i][2], recipes[i][3]},
                                 TIERS);
}

static void write_constants(JsonWriter *json) {
    write_recipes(json, "spell_recipes", SPELL_RECIPES, SPELLS);
    WITH_JSON_ARRAY(json, "order_recipes")
        for (int is_league_1 = 0; is_league_1 < 2; is_league_1++)
            write_recipes(json, NULL, order_recipes[is_league_1], ORDERS);
    WITH_JSON_ARRAY(json, "repeatable")
        for (int spell = 0; spell < SPELLS; spell++) json_write_bool(json, NULL, repeatable_spells & BIT(spell));
    WITH_JSON_OBJECT(json, "mistake_descriptions")
        for (int kind = 0; kind < MISTAKE_KIND_COUNT; kind++)
            json_write_string(json, MISTAKE_LABELS[kind].key, MISTAKE_LABELS[kind].description);
}

static void format_page_start(StringBuffer *output) {
    buffer_appendf(output, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n%s\n", PAGE_SIGNATURE);
    buffer_appendf(output, "<style>\n%s</style>\n%s<script id=\"data\" type=\"application/json\">", PAGE_CSS,
                   PAGE_HTML);
}

static void format_page_end(StringBuffer *output) {
    buffer_appendf(output, "</script>\n<script>\n\"use strict\";\n%s%s%s%s%s%s</script>\n</html>\n", ELEMENTS_JS,
                   BOARD_JS, CHART_JS, VIEWER_JS, REPORT_JS, PAGE_JS);
}

void page_format_game(StringBuffer *output, const ReplayGame *game, const GameAnalysis *analysis) {
    JsonWriter json = {.buffer = output};
    format_page_start(output);
    WITH_JSON_OBJECT(&json, NULL) {
        write_constants(&json);
        WITH_JSON_ARRAY(&json, "games") page_write_game(&json, game, analysis, true);
    }
    format_page_end(output);
}

// The reported games whose turns the page includes.
typedef struct {
    const AnalyzedGame *games;
    bool *is_included;
    int count;
} IncludedGames;

// `game` may be NULL.
static void include_game(IncludedGames *included, const AnalyzedGame *game) {
    if (!game || included->count == MAX_PAGE_GAMES || included->is_included[game - included->games]) return;
    included->is_included[game - included->games] = true;
    included->count++;
}

// Returns a flag for each reported game, which the caller frees. The games that examples link to come first.
static bool *select_included_games(const Report *report) {
    const GameSample *sample = &report->sample;
    IncludedGames included = {sample->games, allocate((size_t)sample->count * sizeof(bool)), 0};
    for (const KindCosts *costs = report->kinds; costs < report->kinds + MISTAKE_KIND_COUNT; costs++) {
        include_game(&included, costs->total.example.source);
        include_game(&included, costs->draft.example.source);
        include_game(&included, costs->later.example.source);
    }
    for (int i = 0; i < PHASE_COUNT; i++) include_game(&included, report->phases[i].example.source);
    for (int i = 0; i < report->spell_habit_count; i++) include_game(&included, report->spell_habits[i].example.source);
    for (int i = 0; i < report->highlight_count; i++) include_game(&included, report->highlights[i].source);
    for (int i = 0; i < report->incident_count; i++) include_game(&included, report->incidents[i].source);
    for (int i = 0; i < sample->count; i++) include_game(&included, &sample->games[i]);
    return included.is_included;
}

void page_format_report(StringBuffer *output, const Report *report, const ReplaySet *set) {
    JsonWriter json = {.buffer = output};
    StringBuffer notes = {0};
    bool *is_included = select_included_games(report);
    replay_set_format_notes(&notes, set, report->player);
    format_page_start(output);
    WITH_JSON_OBJECT(&json, NULL) {
        write_constants(&json);
        json_write_string(&json, "invocation", get_invocation());
        json_write_buffer(&json, "notes", &notes);
        write_report_json(&json, report);
        WITH_JSON_ARRAY(&json, "games")
            for (int i = 0; i < report->sample.count; i++)
                page_write_game(&json, report->sample.games[i].game, report->sample.games[i].analysis, is_included[i]);
    }
    format_page_end(output);
    free(is_included);
}
