#include "tools/render/analysis_json.h"

#include "tools/render/analysis_text.h"
#include "tools/render/format.h"
#include "tools/render/report_text.h"

enum { DECIMALS = 3 };

// Runs the next statement for each seat, inside an array.
#define WITH_SEAT_ARRAY(json, key) \
    WITH_JSON_ARRAY(json, key) \
        for (int seat = 0; seat < 2; seat++)

// Writes and frees `text`. An empty one is null.
static void write_optional_text(JsonWriter *json, const char *key, StringBuffer *text) {
    json_write_string(json, key, text->length ? text->data : NULL);
    buffer_free(text);
}

static void write_move(JsonWriter *json, const char *key, const View *view, int seat, Move move) {
    StringBuffer text = {0};
    format_move(&text, view, seat, move);
    json_write_buffer(json, key, &text);
}

static void write_variation(JsonWriter *json, const char *key, const View *view, int seat, const Variation *variation) {
    WITH_JSON_ARRAY(json, key) {
        for (int turn = 0; turn < get_shown_length(variation, seat); turn++)
            write_move(json, NULL, view, seat, variation->moves[turn][seat]);
    }
}

static void write_value(JsonWriter *json, PositionValue value) {
    json_write_double(json, "lead", value.lead, DECIMALS);
    json_write_double(json, "chance", value.win_probability, DECIMALS);
}

static void write_ranked_move(JsonWriter *json, const View *view, int seat, const Ranking *ranking,
                              const RankedMove *row) {
    StringBuffer note = {0};
    format_trade(&note, ranking, row);
    WITH_JSON_OBJECT(json, NULL) {
        write_move(json, "move", view, seat, row->move);
        write_value(json, row->value);
        json_write_double(json, "cost", row->cost, DECIMALS);
        write_optional_text(json, "note", &note);
        write_variation(json, "line", view, seat, &row->variation);
        json_write_bool(json, "played", row == ranking->played);
    }
}

static void write_ranking(JsonWriter *json, const View *view, int seat, const Ranking *ranking) {
    WITH_JSON_ARRAY(json, NULL) {
        for (int i = 0; i < ranking->count; i++) write_ranked_move(json, view, seat, ranking, &ranking->moves[i]);
    }
}

static void write_turn_judgments(JsonWriter *json, const View *view, const TurnAnalysis *turn) {
    StringBuffer text = {0};
    WITH_SEAT_ARRAY(json, "costs") json_write_double(json, NULL, get_move_cost(turn, seat), DECIMALS);
    WITH_SEAT_ARRAY(json, "mistakes") {
        json_write_string(json, NULL, turn->mistakes[seat] ? MISTAKE_LABELS[turn->mistakes[seat]].key : NULL);
    }
    WITH_SEAT_ARRAY(json, "verdicts") {
        format_verdict(&text, turn, seat);
        write_optional_text(json, NULL, &text);
    }
    write_value(json, turn->table.value);
    json_write_double(json, "luck", turn->luck, DECIMALS);
    format_luck(&text, view, turn);
    write_optional_text(json, "luck_text", &text);
    WITH_SEAT_ARRAY(json, "best") write_move(json, NULL, view, seat, get_best_move(turn, seat)->move);
    WITH_SEAT_ARRAY(json, "lines") write_variation(json, NULL, view, seat, &get_best_move(turn, seat)->variation);
}

static void write_turn(JsonWriter *json, const Timeline *timeline, int turn_index, const TurnAnalysis *turn,
                       bool with_rankings) {
    const View *view = &timeline->views[turn_index];
    const Action *actions = timeline->actions[turn_index];
    WITH_JSON_OBJECT(json, NULL) {
        json_write_int(json, "turn", timeline_get_turn_number(timeline, turn_index));
        WITH_SEAT_ARRAY(json, "moves") {
            if (actions[seat].is_unknown)
                json_write_null(json, NULL);
            else
                write_move(json, NULL, view, seat, actions[seat].move);
        }
        write_turn_judgments(json, view, turn);
        json_write_string(json, "phase", PHASE_LABELS[get_phase(&view->state)].key);
        WITH_SEAT_ARRAY(json, "effects") {
            StringBuffer effect = {0};
            format_effect(&effect, view, view + 1, seat, &actions[seat]);
            write_optional_text(json, NULL, &effect);
        }
        WITH_SEAT_ARRAY(json, "problems") json_write_string(json, NULL, actions[seat].error_message);
        if (with_rankings) {
            WITH_SEAT_ARRAY(json, "ranked") write_ranking(json, view, seat, &turn->table.rankings[seat]);
        }
    }
}

static void write_game_location(JsonWriter *json, const ReplayGame *game) {
    json_write_string(json, "file", game->path);
    if (game->number) json_write_int(json, "game", game->number);
    if (!game->timeline->is_log) json_write_int(json, "seed", game->timeline->recording.seed);
}

static void write_game_header(JsonWriter *json, const ReplayGame *game) {
    const Timeline *timeline = game->timeline;
    write_game_location(json, game);
    WITH_SEAT_ARRAY(json, "names") json_write_string(json, NULL, buffer_get_string(&timeline->recording.names[seat]));
    json_write_int(json, "league", timeline->league);
    json_write_int_array(json, "scores", timeline->scores, 2);
    json_write_bool(json, "finished", !timeline->is_log);
    json_write_string(json, "mismatch", timeline->mismatch.length ? timeline->mismatch.data : NULL);
}

static void write_event_members(JsonWriter *json, const GameAnalysis *analysis, const GameEvent *event) {
    StringBuffer text = {0};
    format_event(&text, analysis, event);
    json_write_int(json, "turn", timeline_get_turn_number(analysis->timeline, event->turn));
    json_write_int(json, "turn_count", event->turn_count);
    json_write_int(json, "player", event->seat);
    json_write_string(json, "kind", event->kind ? MISTAKE_LABELS[event->kind].key : "luck");
    json_write_double(json, "cost", event->cost, DECIMALS);
    json_write_buffer(json, "text", &text);
}

void write_game_analysis_json(JsonWriter *json, const ReplayGame *game, const GameAnalysis *analysis,
                              bool with_rankings) {
    WITH_JSON_OBJECT(json, NULL) {
        write_game_header(json, game);
        json_write_double(json, "player", game->seat == NO_SEAT ? NAN : (double)game->seat, 0);
        WITH_SEAT_ARRAY(json, "costs") json_write_double(json, NULL, analysis->total_costs[seat], DECIMALS);
        json_write_double(json, "luck", analysis->total_luck, DECIMALS);
        WITH_JSON_OBJECT(json, "end") write_value(json, analysis->final_value);
        WITH_JSON_ARRAY(json, "turning_points") {
            for (int i = 0; i < analysis->turning_point_count; i++)
                WITH_JSON_OBJECT(json, NULL) write_event_members(json, analysis, &analysis->events[i]);
        }
        WITH_JSON_ARRAY(json, "turns") {
            for (int turn = 0; turn < game->timeline->turn_count; turn++)
                write_turn(json, game->timeline, turn, &analysis->turns[turn], with_rankings);
        }
    }
}

void write_turn_analysis_json(JsonWriter *json, const ReplayGame *game, int turn_index, const TurnAnalysis *turn) {
    WITH_JSON_OBJECT(json, NULL) {
        write_game_header(json, game);
        WITH_JSON_ARRAY(json, "turns") write_turn(json, game->timeline, turn_index, turn, true);
    }
}

static void write_example(JsonWriter *json, const char *key, const Example *example) {
    if (!example->source) {
        json_write_null(json, key);
        return;
    }
    WITH_JSON_OBJECT(json, key) {
        write_event_members(json, example->source->analysis, &example->event);
        write_game_location(json, example->source->game);
    }
}

static void write_examples(JsonWriter *json, const char *key, const Example *examples, int count) {
    WITH_JSON_ARRAY(json, key) {
        for (int i = 0; i < count; i++) write_example(json, NULL, &examples[i]);
    }
}

static void write_estimate(JsonWriter *json, const char *key, MeanEstimate estimate) {
    WITH_JSON_OBJECT(json, key) {
        json_write_double(json, "mean", estimate.mean, DECIMALS);
        json_write_double(json, "error", estimate.error, DECIMALS);
    }
}

// Writes null if there is no previous build.
static void write_change(JsonWriter *json, const char *key, MeanEstimate change) {
    if (isnan(change.mean))
        json_write_null(json, key);
    else
        write_estimate(json, key, change);
}

static void write_row_members(JsonWriter *json, const Label *label, const CostRow *row) {
    json_write_string(json, "label", label->name);
    json_write_string(json, "description", label->description);
    write_estimate(json, "cost", row->own);
    write_estimate(json, "opponents_cost", row->opponents);
    write_change(json, "change", row->change);
    json_write_double(json, "mistakes", row->mistakes_per_game, DECIMALS);
    write_example(json, "example", &row->example);
}

static void write_row(JsonWriter *json, const Label *label, const CostRow *row) {
    WITH_JSON_OBJECT(json, label->key) write_row_members(json, label, row);
}

static void write_kind(JsonWriter *json, const KindCosts *costs) {
    WITH_JSON_OBJECT(json, MISTAKE_LABELS[costs->kind].key) {
        write_row_members(json, &MISTAKE_LABELS[costs->kind], &costs->total);
        if (is_learning_mistake(costs->kind)) {
            write_row(json, &IN_DRAFT_LABEL, &costs->draft);
            write_row(json, &AFTER_DRAFT_LABEL, &costs->later);
        }
    }
}

static void write_spell_habit(JsonWriter *json, const SpellHabit *habit) {
    const int8_t *recipe = SPELL_RECIPES[habit->spell];
    StringBuffer text = {0};
    format_spell_habit(&text, habit);
    WITH_JSON_OBJECT(json, NULL) {
        json_write_int_array(json, "recipe", (int[]){recipe[0], recipe[1], recipe[2], recipe[3]}, TIERS);
        json_write_bool(json, "repeatable", repeatable_spells & BIT(habit->spell));
        json_write_string(json, "direction", habit->is_overrated ? "overrated" : "underrated");
        write_estimate(json, "cost", habit->cost);
        json_write_int(json, "deals", habit->deal_count);
        json_write_int(json, "contrary_deals", habit->contrary_deal_count);
        json_write_buffer(json, "text", &text);
        write_example(json, "example", &habit->example);
    }
}

static void write_report_totals(JsonWriter *json, const Report *report) {
    StringBuffer heading = {0};
    format_report_heading(&heading, report);
    json_write_string(json, "name", report->player->name);
    json_write_int(json, "games", report->sample.count);
    json_write_int(json, "wins", report->win_count);
    json_write_int(json, "draws", report->draw_count);
    json_write_int(json, "losses", report->loss_count);
    json_write_int(json, "unfinished", report->unfinished_count);
    json_write_int(json, "forfeited", report->forfeit_count);
    json_write_int(json, "previous_games", report->previous_sample.count);
    json_write_buffer(json, "heading", &heading);
    write_estimate(json, "margin", report->margin);
    write_change(json, "margin_change", report->margin_change);
    write_estimate(json, "luck", report->luck);
    write_estimate(json, "play", report->play);
    write_estimate(json, "unexplained", report->unexplained);
}

void write_report_json(JsonWriter *json, const Report *report) {
    WITH_JSON_OBJECT(json, "report") {
        write_report_totals(json, report);
        write_examples(json, "incidents", report->incidents, report->incident_count);
        write_row(json, &ALL_MOVES_LABEL, &report->moves);
        WITH_JSON_OBJECT(json, "phases") {
            for (int phase = 0; phase < PHASE_COUNT; phase++)
                write_row(json, &PHASE_LABELS[phase], &report->phases[phase]);
        }
        WITH_JSON_OBJECT(json, "kinds") {
            for (int i = 0; i < MISTAKE_KIND_COUNT; i++) write_kind(json, &report->kinds[i]);
        }
        WITH_JSON_ARRAY(json, "spell_habits") {
            for (int i = 0; i < report->spell_habit_count; i++) write_spell_habit(json, &report->spell_habits[i]);
        }
        write_examples(json, "worth_a_look", report->highlights, report->highlight_count);
    }
}
