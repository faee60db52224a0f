#include "tools/match/scoreboard.h"

#include "tools/util/memory.h"

#include <stdlib.h>

int scoreboard_find_row(const Scoreboard *scoreboard, const BotIdentity *identity) {
    for (int row = 0; row < scoreboard->row_count; row++) {
        const BotIdentity *known = &scoreboard->rows[row]->identity;
        if (known->copy_index == identity->copy_index && has_same_build(known, identity) &&
            has_same_settings(known, identity))
            return row;
    }
    return NO_ROW;
}

int scoreboard_add_row(Scoreboard *scoreboard, const BotIdentity *identity, int file_index, int bot_index) {
    if (scoreboard->row_count == MAX_ROWS) return NO_ROW;
    BotStats *bot = scoreboard->rows[scoreboard->row_count] = allocate(sizeof *bot);
    bot->identity = *identity;
    bot->identity.command = utf8_copy_valid(identity->command);
    bot->identity.version_name = utf8_copy_valid(identity->version_name);
    bot->file_index = file_index;
    bot->bot_index = bot_index;
    bot->first_played_at_ms = INT64_MAX;
    return scoreboard->row_count++;
}

void scoreboard_add_game(Scoreboard *scoreboard, const int rows[2], int64_t seed, const GameOutcome *game) {
    for (int seat = 0; seat < 2; seat++) {
        BotStats *bot = scoreboard->rows[rows[seat]];
        Fault fault = game->seats[seat].fault;
        int response_count = game->turn_count - (fault == FAULT_TIMEOUT || fault == FAULT_CRASH);
        for (int turn = 0; turn < response_count; turn++)
            histogram_add(turn ? &bot->later_turn_times : &bot->first_turn_times, game->microseconds[turn][seat]);
        fault_tally_add(&bot->faults, seed, game, seat);
    }
}

void scoreboard_add_deal(Scoreboard *scoreboard, const int rows[2], const GameScore games[2]) {
    DealScore score = combine_game_scores(games);
    for (int side = 0; side < 2; side++) {
        BotStats *bot = scoreboard->rows[rows[side]];
        match_record_add(&bot->records[rows[!side]], side ? reverse_deal_score(score) : score);
        bot->turn_counts[rows[!side]] += games[0].turn_count + games[1].turn_count;
    }
    scoreboard->game_count += score.game_count;
}

const MatchRecord *scoreboard_get_record(const Scoreboard *scoreboard, int row, int opponent_row) {
    return &scoreboard->rows[row]->records[opponent_row];
}

MatchRecord scoreboard_sum_records(const Scoreboard *scoreboard, int row, const int *opponent_rows, int count) {
    MatchRecord total = {0};
    for (int i = 0; i < count; i++)
        match_record_merge(&total, scoreboard_get_record(scoreboard, row, opponent_rows[i]));
    return total;
}

void scoreboard_free(Scoreboard *scoreboard) {
    while (scoreboard->row_count) {
        BotStats *bot = scoreboard->rows[--scoreboard->row_count];
        free((char *)bot->identity.command);
        free((char *)bot->identity.version_name);
        free(bot);
    }
}
