// What the sparring bots share. Each defines `choose_sparring_move`, and main.c handles the protocol.
#pragma once

#include "src/game/protocol.h"

// The turns in which the simpler bots go for the first tome spell.
enum { FIXED_DRAFT_TURNS = 8 };

// The move for seat 0.
Move choose_sparring_move(const View *view);
