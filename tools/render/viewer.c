#include "tools/render/viewer.h"

#include "tools/render/board.h"
#include "tools/render/terminal.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYBACK_INTERVAL_MS = 500, PAGE_TURNS = 10 };

typedef struct {
    int turn_index, scroll_offset, typed_number;
    bool is_playing, shows_rankings;
} ViewerState;

// Returns the index of the nearest turning point in `direction` (1 or -1), or `turn_index` if there is none.
static int find_turning_point(const GameAnalysis *analysis, int turn_index, int direction) {
    int nearest = 0;
    for (int i = 0; analysis && i < analysis->turning_point_count; i++) {
        int distance = (analysis->events[i].turn - turn_index) * direction;
        if (distance > 0 && (!nearest || distance < nearest)) nearest = distance;
    }
    return turn_index + nearest * direction;
}

static int get_turn_after_key(const ViewerState *state, int key, const BoardOptions *board) {
    switch (key) {
    case KEY_NONE:
    case KEY_RIGHT:
    case 'l': return state->turn_index + 1;
    case KEY_LEFT:
    case 'h': return state->turn_index - 1;
    case KEY_PAGE_DOWN: return state->turn_index + PAGE_TURNS;
    case KEY_PAGE_UP: return state->turn_index - PAGE_TURNS;
    case KEY_HOME:
    case 'g': return 0;
    case KEY_END:
    case 'G': return board->timeline->turn_count;
    case 'n': return find_turning_point(board->analysis, state->turn_index, 1);
    case 'p': return find_turning_point(board->analysis, state->turn_index, -1);
    case '\n':
        return state->typed_number ? state->typed_number - timeline_get_turn_number(board->timeline, 0)
                                   : state->turn_index + 1;
    case ' ': return state->turn_index == board->timeline->turn_count ? 0 : state->turn_index;
    default: return state->turn_index;
    }
}

static void handle_key(ViewerState *state, int key, const BoardOptions *board) {
    int turn_index = clamp(get_turn_after_key(state, key, board), 0, board->timeline->turn_count);
    state->scroll_offset =
        turn_index != state->turn_index
            ? 0
            : max(state->scroll_offset + (key == KEY_DOWN || key == 'j') - (key == KEY_UP || key == 'k'), 0);
    state->typed_number = key >= '0' && key <= '9' ? state->typed_number % 100 * 10 + key - '0' : 0;
    state->is_playing = (key == ' ' ? !state->is_playing : key == KEY_NONE) && turn_index < board->timeline->turn_count;
    state->shows_rankings ^= key == 'm';
    state->turn_index = turn_index;
}

static void draw_screen(BoardOptions *board, ViewerState *state) {
    int rows, line_count = 0;
    StringBuffer unwrapped = {0}, lines = {0}, footer = {0};
    terminal_get_size(&board->columns, &rows);
    board->shows_rankings = state->shows_rankings;
    board_format_turn(&unwrapped, board, state->turn_index);
    terminal_wrap_lines(&lines, unwrapped.data, board->columns);
    buffer_free(&unwrapped);
    for (const char *byte = lines.data; *byte; byte++) line_count += *byte == '\n';
    state->scroll_offset = clamp(line_count - (rows - 1), 0, state->scroll_offset);
    StringBuffer visible = lines;
    for (int i = 0; i < state->scroll_offset; i++) visible.data = strchr(visible.data, '\n') + 1;
    if (state->typed_number)
        buffer_appendf(&footer, "go to turn %d, then Enter", state->typed_number);
    else
        buffer_appendf(&footer, "←→ step  space %s  N⏎ turn  g/G ends  %s↑↓ scroll  q quit",
                       state->is_playing ? "pause" : "play", board->analysis ? "n/p mistakes  m moves  " : "");
    terminal_draw(&visible, &footer);
    buffer_free(&lines);
    buffer_free(&footer);
}

void viewer_run(const Timeline *timeline, const GameAnalysis *analysis, int turn_index) {
    const char *no_color = getenv("NO_COLOR");
    BoardOptions board = {timeline, analysis, !no_color || !*no_color, 0, false};
    ViewerState state = {.turn_index = turn_index};
    for (;;) {
        draw_screen(&board, &state);
        int key = terminal_read_key(state.is_playing ? PLAYBACK_INTERVAL_MS : -1);
        if (key == 'q' || key == '\033' || key == '\004' || key == KEY_CLOSED) return;
        if (key != KEY_REDRAW) handle_key(&state, key, &board);
    }
}
