// Reads a turn's input a line at a time, and writes moves. Cards are known by recipe, since referees differ in ids.
#pragma once

#include "src/clock.h"
#include "src/game/rules.h"

#include <stdio.h>

enum { MAX_LINE = 256, MOVE_TEXT = 32 };

// A turn as the reader, seat 0, sees it.
typedef struct {
    State state;
    int order_ids[ORDERS], tome_ids[SPELLS], spell_ids[2][SPELLS];
} View;

// Zeroed at the start of a game.
typedef struct {
    View view; // complete when a turn has just ended
    State previous; // the turn before, which gives what the input leaves out
    int turns, lines_left, orders;
    const char *error;
} Reader;

typedef enum { READ_MORE, READ_TURN, READ_ERROR } ReadResult;

ReadResult protocol_read_line(Reader *reader, const char *line);

// Reads the next turn from stdin, and notes when it began to arrive. Returns false at the end; exits on bad input.
bool protocol_read_turn(Reader *reader, bool echo, double *arrival_ms);

// The command for a move. A spell that `seat` learns only later in a line goes by its id in the tome.
void protocol_format_move(char text[MOVE_TEXT], const View *view, int seat, Move move);
