#include "tools/match/results_reader.h"

#include "tools/util/json_lines.h"

#include <string.h>

// The state of the file that is being read.
typedef struct {
    const ResultsReader *reader;
    Scoreboard *scoreboard;
    int file_index;
    int last_rows[MAX_BOTS]; // the row last seen at each bot index
    StringBuffer error;
} ResultsFile;

// Version 1 distinguishes equal bots only by their indices on the command line.
static int infer_copy_index(const ResultsFile *file, const BotIdentity *identity, int bot_index) {
    int copy_count = 0;
    for (int other = 0; other < MAX_BOTS; other++) {
        if (file->last_rows[other] == NO_ROW) continue;
        const BotIdentity *known = &file->scoreboard->rows[file->last_rows[other]]->identity;
        if (!has_same_build(known, identity) || !has_same_settings(known, identity)) continue;
        if (other == bot_index) return known->copy_index;
        copy_count++;
    }
    return copy_count;
}

// Returns the row of the bot in `seat`, which it adds if necessary. Sets the file's error if there can be none.
static int find_or_add_row(ResultsFile *file, const GameResult *result, int seat) {
    BotIdentity identity = result->identities[seat];
    int bot_index = result->bot_indices[seat];
    if (identity.copy_index == NOT_RECORDED) identity.copy_index = infer_copy_index(file, &identity, bot_index);
    int row = scoreboard_find_row(file->scoreboard, &identity);
    if (row == NO_ROW) row = scoreboard_add_row(file->scoreboard, &identity, file->file_index, bot_index);
    if (row == NO_ROW) {
        buffer_appendf(&file->error, "over the limit of %d bots and versions", MAX_ROWS);
        return NO_ROW;
    }
    file->last_rows[bot_index] = row;
    BotStats *bot = file->scoreboard->rows[row];
    bot->identity.is_unverified |= identity.is_unverified;
    memcpy(bot->identity.fingerprint, identity.fingerprint, sizeof identity.fingerprint); // may vary under one name
    if (bot->identity.is_unverified && bot->file_index != file->file_index && !file->reader->assumes_unchanged)
        buffer_appendf(&file->error,
                       "cannot verify that '%.256s' is the same build as in another file; if it is, add "
                       "--assume-unchanged",
                       identity.command);
    if (file->file_index < bot->file_index) {
        bot->file_index = file->file_index;
        bot->bot_index = bot_index;
    }
    if (result->game.started_at_ms < bot->first_played_at_ms) bot->first_played_at_ms = result->game.started_at_ms;
    return row;
}

// Returns false, and sets the file's error, if the record is rejected.
static bool add_record(ResultsFile *file, const Json *record) {
    const ResultsReader *reader = file->reader;
    StringBuffer *error = &file->error;
    GameResult result;
    if (!parse_game_result(&result, record, error)) return false;
    if (!file->scoreboard->league) file->scoreboard->league = result.run.league;
    if (result.run.league != file->scoreboard->league)
        buffer_appendf(error, "the game is in league %d, but the other games are in league %d", result.run.league,
                       file->scoreboard->league);
    int rows[2] = {0}, first_seat = result.bot_indices[1] < result.bot_indices[0];
    for (int i = 0; i < 2 && !error->length; i++) rows[i ^ first_seat] = find_or_add_row(file, &result, i ^ first_seat);
    if (!error->length && (rows[0] == rows[1] || result.bot_indices[0] == result.bot_indices[1]))
        buffer_append_string(error, "players[0] and players[1] are the same bot");
    if (!error->length) reader->on_result(reader->context, &result, rows, error);
    if (!error->length && !game_index_add(reader->index, rows, &result))
        buffer_append_string(error, "a copy of a game that was already counted (do the files overlap?)");
    return !error->length;
}

const char *read_results(ResultsReader *reader, FILE *file, int file_index) {
    ResultsFile state = {.reader = reader, .scoreboard = reader->index->scoreboard, .file_index = file_index};
    for (int i = 0; i < MAX_BOTS; i++) state.last_rows[i] = NO_ROW;
    JsonLinesReader lines = {.file = file, .is_record_prefix = is_game_result_prefix};
    for (const Json *record; (record = json_lines_read_next(&lines)) && add_record(&state, record);) continue;
    const char *error = state.error.length ? state.error.data : lines.error;
    if (error) snprintf(reader->error, sizeof reader->error, "line %ld: %s", lines.line_number, error);
    reader->valid_byte_count = lines.valid_byte_count;
    reader->is_truncated = lines.is_truncated;
    json_lines_free(&lines);
    buffer_free(&state.error);
    return error ? reader->error : NULL;
}
