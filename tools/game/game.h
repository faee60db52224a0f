// A refereed game: the rules, the deal, the protocol's card ids, and the validation of bot output.
#pragma once

#include "src/game/protocol.h"
#include "tools/game/command.h"
#include "tools/game/deal.h"

enum { DISQUALIFIED_SCORE = -1 };

typedef enum { FAULT_NONE, FAULT_TIMEOUT, FAULT_CRASH, FAULT_ILLEGAL, FAULT_KINDS } Fault;

// The names in stored formats. FAULT_NONE has NULL.
extern const char *const FAULT_NAMES[FAULT_KINDS];

typedef struct {
    View view;
    Decks decks;
    int next_id;
    bool disqualified[2];
} Game;

// The result of judging one output line. After a fault or an impossible command, `move` is WAIT.
typedef struct {
    Move move;
    Fault fault;
    const char *error_message; // why the bot was disqualified or the turn wasted, or NULL
    const char *message; // points into the judged line
    bool is_unknown; // in a replay: the record does not show what was played
} Action;

void game_start(Game *game, int64_t seed, int league);

// Starts from `view`, whose deal is unknown. `seed` shuffles the unseen cards.
void game_resume(Game *game, const View *view, int64_t seed);

// Validates `seat`'s output `line`. NULL means a timeout.
Action game_judge(const View *view, int seat, const char *line);

// Applies both actions, and refills the board from the decks.
void game_play(Game *game, const Action actions[2]);
bool game_is_over(const Game *game);

// Returns the score with the ingredient bonus, or DISQUALIFIED_SCORE.
int game_get_final_score(const Game *game, int seat);

// Appends the turn input that `seat` receives.
void game_format_input(StringBuffer *buffer, const View *view, int seat);

// Appends the scores, tome, orders, inventories and castable spells: CodinGame's viewer data lines, each ending in '|'.
void game_format_board(StringBuffer *buffer, const Game *game);

// Fills `spells` with `seat`'s spells in the order learned, and returns the count.
int game_list_spells(const View *view, int seat, uint8_t spells[SPELLS]);

// Returns how many more times the bonus on order slot `slot` can be awarded.
int game_count_bonus_uses(const State *state, int slot);

// The inverse of FAULT_NAMES. Returns FAULT_NONE for NULL or an unknown name.
Fault parse_fault_name(const char *name);
