#include "tools/train/positions.h"

#include "tools/util/error.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

static const char HEADING[] = "cauldron-positions 1\n";

enum { MAX_POSITIONS = 1 << 25, INITIAL_CAPACITY = 1 << 10, MAX_SCORE = 999 };

#define FIELD(name) \
    { offsetof(LabeledPosition, name), sizeof((LabeledPosition *)0)->name }
#define WITCH(seat) \
    FIELD(state.witch[seat].known), FIELD(state.witch[seat].ready), FIELD(state.witch[seat].inventory), \
        FIELD(state.witch[seat].score), FIELD(state.witch[seat].potions_left)

// A record is these, little-endian and without padding.
static const struct {
    size_t offset, size;
} FIELDS[] = {WITCH(0),
              WITCH(1),
              FIELD(state.orders_gone),
              FIELD(state.orders),
              FIELD(state.tome),
              FIELD(state.tax),
              FIELD(state.threes_left),
              FIELD(state.ones_left),
              FIELD(state.turn),
              FIELD(state.league),
              FIELD(search_value),
              FIELD(outcome),
              FIELD(game)};

enum { FIELD_COUNT = sizeof FIELDS / sizeof *FIELDS, RECORD_BYTES = 83 };

static bool is_valid_position(const LabeledPosition *position) {
    const State *state = &position->state;
    return rules_is_valid(state) && !rules_is_over(state) && !memchr(state->orders, NO_CARD, ORDER_SLOTS) &&
           state->league >= 1 && state->league <= 3 && max(state->witch[0].score, state->witch[1].score) <= MAX_SCORE &&
           isfinite(position->search_value) && isfinite(position->outcome);
}

const char *positions_read(PositionList *positions, FILE *file) {
    char record[RECORD_BYTES] = "";
    if (fread(record, strlen(HEADING), 1, file) != 1 || strncmp(record, HEADING, strcspn(HEADING, " ")) != 0)
        return "not a Cauldron positions file";
    if (strcmp(record, HEADING) != 0) return "this release reads only positions of version 1";
    for (size_t capacity = 0; fread(record, sizeof record, 1, file) == 1; positions->count++) {
        if (positions->count == MAX_POSITIONS) return "more than the limit of 33 million positions";
        if (positions->count == capacity)
            positions->items =
                reallocate(positions->items, (capacity += capacity + INITIAL_CAPACITY) * sizeof(LabeledPosition));
        LabeledPosition *position = &positions->items[positions->count];
        const char *next = record;
        for (int i = 0; i < FIELD_COUNT; next += FIELDS[i++].size)
            memcpy((char *)position + FIELDS[i].offset, next, FIELDS[i].size);
        if (!is_valid_position(position)) return "a position is damaged";
    }
    fseek(file, (long)(strlen(HEADING) + positions->count * RECORD_BYTES), SEEK_SET);
    return NULL;
}

void positions_write_heading(FILE *file) {
    fputs(HEADING, file);
}

void positions_write(const LabeledPosition *position, FILE *file) {
    for (int i = 0; i < FIELD_COUNT; i++) fwrite((const char *)position + FIELDS[i].offset, FIELDS[i].size, 1, file);
}
