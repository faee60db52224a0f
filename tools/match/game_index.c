#include "tools/match/game_index.h"

#include "tools/util/memory.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_SLOT_COUNT = 64 };

typedef struct {
    GameScore score; // zero if the game is not stored
    bool is_half_of_pair;
    uint32_t checksum; // distinguishes a copy of this game from a second game on the same deal
    char *outcome_bytes; // in a sequential index: the first get_used_size bytes of its GameOutcome
} StoredGame;

struct StoredDeal {
    int64_t seed;
    uint8_t rows[2]; // in ascending order
    bool is_counted;
    StoredGame games[2]; // `rows[g]` had seat 0 in `games[g]`
};

// Returns the slot that holds this deal, or the empty one where it belongs.
static uint32_t *find_slot(const GameIndex *index, int64_t seed, int row, int other_row) {
    int low = min(row, other_row), high = max(row, other_row);
    for (uint64_t hash = hash_add(hash_add(0, (uint64_t)seed), (uint64_t)low * MAX_ROWS + (uint64_t)high);; hash++) {
        uint32_t *slot = &index->slots[hash % index->slot_count];
        if (!*slot) return slot;
        const StoredDeal *deal = &index->deals[*slot - 1];
        if (deal->seed == seed && deal->rows[0] == low && deal->rows[1] == high) return slot;
    }
}

static StoredDeal *find_deal(const GameIndex *index, int64_t seed, const int rows[2]) {
    uint32_t slot = index->deal_count ? *find_slot(index, seed, rows[0], rows[1]) : 0;
    return slot ? &index->deals[slot - 1] : NULL;
}

// Keeps the hash table at most half full.
static void reserve_capacity(GameIndex *index) {
    if (index->deal_count < index->slot_count / 2) return;
    index->slot_count = index->slot_count ? 2 * index->slot_count : MIN_SLOT_COUNT;
    index->deals = reallocate(index->deals, index->slot_count / 2 * sizeof *index->deals);
    free(index->slots);
    index->slots = allocate(index->slot_count * sizeof *index->slots);
    for (uint32_t i = 0; i < index->deal_count; i++) {
        const StoredDeal *deal = &index->deals[i];
        *find_slot(index, deal->seed, deal->rows[0], deal->rows[1]) = i + 1;
    }
}

// Two games that were played separately never have all their times in common.
static uint32_t compute_checksum(const GameResult *result) {
    uint64_t hash = hash_add((uint64_t)result->run.first_seed, (uint64_t)result->run.bot_count);
    hash = hash_add(hash, (uint64_t)result->game.started_at_ms);
    for (int seat = 0; seat < 2; seat++) {
        hash = hash_add(hash, (uint64_t)result->bot_indices[seat]);
        for (int turn = 0; turn < result->game.turn_count; turn++)
            hash = hash_add(hash, (uint64_t)result->game.microseconds[turn][seat]);
    }
    return (uint32_t)hash;
}

// Returns the size of the prefix of a GameOutcome after which all its bytes are zero: a tenth, for a typical game.
static size_t get_used_size(GameScore score) {
    if (score.scores[0] == DISQUALIFIED_SCORE || score.scores[1] == DISQUALIFIED_SCORE) return sizeof(GameOutcome);
    return offsetof(GameOutcome, microseconds) + (size_t)score.turn_count * sizeof(int[2]);
}

bool game_index_add(GameIndex *index, const int rows[2], const GameResult *result) {
    reserve_capacity(index);
    int game = rows[0] > rows[1];
    uint32_t *slot = find_slot(index, result->seed, rows[0], rows[1]), checksum = compute_checksum(result);
    if (!*slot) {
        index->deals[index->deal_count] =
            (StoredDeal){result->seed, .rows = {(uint8_t)rows[game], (uint8_t)rows[!game]}};
        *slot = ++index->deal_count;
    }
    StoredGame *stored = &index->deals[*slot - 1].games[game];
    if (stored->score.turn_count) {
        index->repeated_game_count++;
        return stored->checksum != checksum;
    }
    *stored = (StoredGame){get_game_score(&result->game), result->run.plays_both_seats, checksum, NULL};
    size_t size = get_used_size(stored->score);
    if (index->is_sequential)
        stored->outcome_bytes = memcpy(reallocate(NULL, size), &result->game, size);
    else
        scoreboard_add_game(index->scoreboard, rows, result->seed, &result->game);
    index->game_count++;
    return true;
}

int game_index_get_stored_mask(const GameIndex *index, int64_t seed, const int rows[2]) {
    const StoredDeal *deal = find_deal(index, seed, rows);
    int mask = 0, is_swapped = rows[0] > rows[1];
    for (int game = 0; deal && game < 2; game++) mask |= (deal->games[game ^ is_swapped].score.turn_count > 0) << game;
    return mask;
}

void game_index_count_deal(GameIndex *index, int64_t seed, const int rows[2], const GameOutcome played_games[2]) {
    StoredDeal *deal = find_deal(index, seed, rows);
    if (deal && deal->is_counted) return;
    GameScore scores[2] = {0};
    bool expects_pair = false;
    for (int game = 0; game < 2; game++) {
        const int rows_by_seat[2] = {rows[game], rows[!game]};
        const StoredGame *stored = deal ? &deal->games[game ^ (rows[0] > rows[1])] : NULL;
        if (played_games && played_games[game].turn_count) {
            scores[game] = get_game_score(&played_games[game]);
            scoreboard_add_game(index->scoreboard, rows_by_seat, seed, &played_games[game]);
        } else if (stored && stored->score.turn_count) {
            scores[game] = stored->score;
            expects_pair |= stored->is_half_of_pair;
            index->counted_game_count++;
            if (!stored->outcome_bytes) continue;
            GameOutcome outcome = {0};
            memcpy(&outcome, stored->outcome_bytes, get_used_size(stored->score));
            scoreboard_add_game(index->scoreboard, rows_by_seat, seed, &outcome);
        }
    }
    index->unpaired_game_count += expects_pair && !(scores[0].turn_count && scores[1].turn_count);
    scoreboard_add_deal(index->scoreboard, rows, scores);
    if (deal) deal->is_counted = true;
}

void game_index_count_remaining(GameIndex *index, const int excluded_rows[2]) {
    for (uint32_t i = 0; i < index->deal_count; i++) {
        const StoredDeal *deal = &index->deals[i];
        if (excluded_rows && find_deal(index, deal->seed, excluded_rows) == deal) continue;
        game_index_count_deal(index, deal->seed, (int[]){deal->rows[0], deal->rows[1]}, NULL);
    }
}

void game_index_free(GameIndex *index) {
    for (uint32_t i = 0; i < index->deal_count; i++)
        for (int game = 0; game < 2; game++) free(index->deals[i].games[game].outcome_bytes);
    free(index->deals);
    free(index->slots);
}
