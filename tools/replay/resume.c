#include "tools/replay/resume.h"

#include <string.h>

static void simulate_prefix(Game *game, Recording *recording, const Timeline *source, int turn_index) {
    recording->seed = source->recording.seed;
    game_start(game, recording->seed, source->league);
    for (int past = 0; past < turn_index; past++) {
        game_format_board(&recording->boards[past], game);
        game_play(game, source->actions[past]);
        for (int seat = 0; seat < 2; seat++) {
            const Response *original = &source->recording.responses[past][seat];
            Response *copy = &recording->responses[past][seat];
            *copy = (Response){.answered = original->answered, .microseconds = original->microseconds};
            buffer_set(&copy->line, buffer_get_string(&original->line));
            buffer_set(&copy->stderr_text, buffer_get_string(&original->stderr_text));
        }
    }
}

// A bot counts turns by its inputs, and potions by score increases. So each turn before a log's first is a copy of
// `first`, with the scores rising in one step per potion. Returns the number of turns written to `views`.
static int create_synthetic_turns(View *views, const View *first) {
    int potions[2], goal = rules_get_initial_state(first->state.league).witch[0].potions_left;
    for (int seat = 0; seat < 2; seat++) potions[seat] = goal - first->state.witch[seat].potions_left;
    int count = max(first->state.turn, max(potions[0], potions[1]));
    for (int i = 0; i < count; i++) {
        views[i] = *first;
        for (int seat = 0; seat < 2; seat++) {
            Witch *witch = &views[i].state.witch[seat];
            if (i < potions[seat]) witch->score = (int16_t)(witch->score * i / potions[seat]);
        }
    }
    return count;
}

ResumePoint resume_prepare(Recording *recording, const Timeline *source, int turn_index) {
    static View past[2 * MAX_TURNS];
    int synthetic_count = create_synthetic_turns(past, &source->views[0]);
    memcpy(past + synthetic_count, source->views, (size_t)turn_index * sizeof *past);
    ResumePoint point = {.past = past, .past_turn_count = synthetic_count + turn_index};
    if (source->is_log)
        game_resume(&point.game, &source->views[turn_index], recording->seed);
    else
        simulate_prefix(&point.game, recording, source, turn_index);
    return point;
}

void resume_annotate_names(Recording *recording, const Timeline *source, int turn_index) {
    for (int seat = 0; turn_index && seat < 2; seat++) {
        const char *original_name = buffer_get_string(&source->recording.names[seat]);
        const char *original_build = buffer_get_string(&source->recording.build_ids[seat]);
        if (strcmp(original_name, recording->names[seat].data) != 0 ||
            strcmp(original_build, buffer_get_string(&recording->build_ids[seat])) != 0)
            buffer_appendf(&recording->names[seat], " (after %s to turn %d)", original_name, turn_index);
    }
}

void resume_start_log(StringBuffer *log, const Timeline *source, int turn_index) {
    buffer_append_string(log, RESUME_LOG_HEADING "\n");
    for (int past = 0; past < turn_index; past++) resume_append_to_log(log, source, past, &source->views[past]);
}

// A turn gets a heading only if its number is known.
void resume_append_to_log(StringBuffer *log, const Timeline *source, int turn_index, const View *view) {
    if (source->turn_offset) buffer_appendf(log, "Turn %d\n", timeline_get_turn_number(source, turn_index));
    game_format_input(log, view, 0);
}
