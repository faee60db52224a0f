#include "tests/properties/timelines.h"

#include "tests/properties/check.h"

enum { KEPT_TURN_COUNT = 10 };

Timeline *create_random_timeline(Random *random, bool keeps_ending) {
    Timeline *timeline = allocate(sizeof *timeline);
    Game game;
    int count = 0;
    for (random_game(&game, random); !game_is_over(&game) && (keeps_ending || count < KEPT_TURN_COUNT); count++) {
        timeline->views[count] = game.view;
        random_turn(&game, timeline->actions[count], random);
    }
    timeline->views[count] = game.view;
    size_t kept_count = (size_t)(timeline->turn_count = min(count, KEPT_TURN_COUNT));
    memmove(timeline->views, timeline->views + count - kept_count, (kept_count + 1) * sizeof *timeline->views);
    memmove(timeline->actions, timeline->actions + count - kept_count, kept_count * sizeof *timeline->actions);
    for (int seat = 0; seat < 2; seat++) timeline->scores[seat] = game_get_final_score(&game, seat);
    timeline->league = game.view.state.league;
    timeline->recording.seed = (int64_t)random_next(random);
    return timeline;
}
