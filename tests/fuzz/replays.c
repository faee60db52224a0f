#include "tests/fuzz/replays.h"

#include "tests/fuzz/checks.h"
#include "tools/render/board.h"
#include "tools/render/page.h"
#include "tools/render/transcript.h"
#include "tools/replay/infer_history.h"
#include "tools/replay/load.h"

static void show_game(const Timeline *timeline, bool analyse) {
    StringBuffer text = {0};
    GameAnalysis *analysis = analyse && !timeline->potion_count_error.length ? analyze_games(&timeline, 1, 2) : NULL;
    transcript_format_game(&text, timeline, analysis, true);
    board_format_turn(&text, &(BoardOptions){timeline, analysis, false, 80, true}, timeline->turn_count - 1);
    timeline_format_input(&text, timeline, timeline->turn_count - 1, 1);
    require_printable(&text);
    page_write_game(&(JsonWriter){.buffer = &text}, &(ReplayGame){"-", 0, timeline, NO_SEAT}, analysis, true);
    require_json(&text);
    if (analysis) analyses_free(analysis, 1);
}

void fuzz_replay(char *source, size_t size) {
    StringBuffer error = {0};
    Timeline *games = replay_parse(source, &error);
    buffer_free(&error);
    for (Timeline *game = games; game; game = game->next) {
        if (game->potion_count_error.length) history_infer_potions(game, (int[]){(int)(size % 6), (int)(size % 5)});
        show_game(game, size % 256 == 0 && game->turn_count < 6); // the analysis is too slow for every input
    }
    timeline_free(games);
}
