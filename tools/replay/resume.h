// Resumes a recorded game at one of its turns, with other bots.
#pragma once

#include "tools/match/play_game.h"
#include "tools/replay/timeline.h"

// Returns the position before `turn_index`; its past turns are in static storage. For a replay, uses its decks and
// copies its earlier turns into `recording`. For a log, `recording->seed` shuffles the unseen cards.
ResumePoint resume_prepare(Recording *recording, const Timeline *source, int turn_index);

// Appends the original player to each name in `recording`, unless it is the same build of the same bot.
void resume_annotate_names(Recording *recording, const Timeline *source, int turn_index);

// A game resumed from a log has no seed, so it is saved as player 0's turn log. This is that file's first line.
#define RESUME_LOG_HEADING "Played on by Cauldron"

// Appends the heading and the source's turns before `turn_index`.
void resume_start_log(StringBuffer *log, const Timeline *source, int turn_index);

// Appends player 0's input for `view`.
void resume_append_to_log(StringBuffer *log, const Timeline *source, int turn_index, const View *view);
