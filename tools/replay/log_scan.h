// Finds turn input in arbitrary log text. A card is an id, a type and nine integers, anywhere on a line or separated
// by any whitespace. The card count and the two witch lines are the nearest lines with the cards' prefix and suffix.
#pragma once

#include "src/game/protocol.h"
#include "tools/util/string_buffer.h"

enum { MAX_LOGGED_CARDS = ORDER_SLOTS + TOME_SLOTS + 2 * SPELLS, WITCH_FIELDS = TIERS + 1 };

// A card's fields after its four deltas.
enum { FIELD_PRICE = TIERS, FIELD_TOME_INDEX, FIELD_TAX_COUNT, FIELD_CASTABLE, FIELD_REPEATABLE, CARD_FIELDS };

typedef enum { CARD_BREW, CARD_LEARN, CARD_CAST, CARD_OPPONENT_CAST, CARD_TYPE_COUNT } CardType;

typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    Span text, prefix, suffix; // the prefix and suffix end at a line break or another card
    CardType type;
    int id, fields[CARD_FIELDS];
} LoggedCard;

typedef struct {
    LoggedCard cards[MAX_LOGGED_CARDS];
    int card_count, witches[2][WITCH_FIELDS];
    Span text; // from the card count to the second witch
    int heading_number; // from a preceding heading such as "Turn 27", or 0
    const char *error; // why the turn is incomplete, or NULL
} LoggedTurn;

// The text that a logger adds around each line of input. `card` is a sample of its field separators.
typedef struct {
    Span prefix, card, suffix;
    int prefix_number_count, suffix_number_count;
} LineFormat;

typedef struct {
    const char *source, *end;
    const char *position; // the end of the last turn returned
    LoggedCard next_card;
    bool has_next_card;
    int last_card_count; // of the last turn; 0 if it was incomplete
    LineFormat last_format;
    const char *cached_position; // on line `cached_line_number`
    long cached_line_number;
} LogScanner;

// `source` must outlive the scanner and the turns that it returns. The scanner owns no memory.
void log_scan_init(LogScanner *scanner, const char *source);

// Reads the next run of cards into `turn`, which may be incomplete. Returns false at the end of the source.
bool log_scan_next_turn(LogScanner *scanner, LoggedTurn *turn);

// Returns the line number, from 1, of a position in the source.
long log_scan_get_line_number(LogScanner *scanner, const char *position);

// Appends one line of `turn` as the referee sends it. Line 0 is the card count; the cards and witches follow.
void log_scan_format_line(StringBuffer *output, const LoggedTurn *turn, int line_index);
