// Phrases about a game, shared by the transcript, the terminal viewer and the page.
// Each function appends to `output`, without a newline. The text is safe to print on a terminal.
#pragma once

#include "tools/replay/timeline.h"

// A player's name, abbreviated to `width` characters that differ from the opponent's. `pad` fills it to `width`.
void format_short_name(StringBuffer *output, const Recording *recording, int seat, int width, bool pad);

// A player's name, abbreviated for use in a sentence.
void format_player_name(StringBuffer *output, const Recording *recording, int seat);

// "silver vs greedy, league 3, seed 21"
void format_game_heading(StringBuffer *output, const Recording *recording, bool has_seed, int league);

// `recipe` multiplied by `sign`: "[-2 2 0 0]".
void format_recipe(StringBuffer *output, const Recipe recipe, int sign);

// The command for a move from `view`. A spell that `seat` has not yet learned goes by its tome id: "CAST (tome 7) 2".
void format_move(StringBuffer *output, const View *view, int seat, Move move);

// The command, or the reason for a wasted turn or a disqualification.
void format_action(StringBuffer *output, const View *view, int seat, const Action *action);

// "sent 'CAST 99'", if `action` is an error. Nothing if the bot sent no line, or the error message quotes it.
void format_rejected_line(StringBuffer *output, const Recording *recording, int turn_index, int seat,
                          const Action *action);

// The effect of a LEARN, BREW or REST: "paid 2, collected 4, now spell 86", "17 + 1 bonus". Nothing for other moves.
void format_effect(StringBuffer *output, const View *view, const View *next_view, int seat, const Action *action);

// "84 + 4 for ingredients = 88". Nothing if ingredients add no rupees.
void format_final_score(StringBuffer *output, const State *final_state, int seat);

// The winner and the score of a finished game, and each disqualification with its turn and reason.
void format_recording_result(StringBuffer *output, const Recording *recording);

// The same for a timeline; for a log, its last score.
void format_timeline_result(StringBuffer *output, const Timeline *timeline);
