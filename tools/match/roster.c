#include "tools/match/roster.h"

#include "tools/util/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// The caller frees the strings, which are as they will be read back from JSON.
static BotIdentity create_identity(const BotConfig *bot) {
    BotIdentity identity = {.command = utf8_copy_valid(bot->command),
                            .version_name = utf8_copy_valid(bot->version_name),
                            .first_ms = bot->first_ms,
                            .turn_ms = bot->turn_ms,
                            .is_unverified = bot_get_unverified_reason(bot) != NULL};
    snprintf(identity.fingerprint, sizeof identity.fingerprint, "%016" PRIx64, bot_get_fingerprint(bot));
    return identity;
}

// Returns the bot's own row, or else one that format version 1 stored for its command without a fingerprint.
static int find_stored_row(const Scoreboard *scoreboard, BotIdentity identity) {
    int row = scoreboard_find_row(scoreboard, &identity);
    memset(identity.fingerprint, '0', FINGERPRINT_LENGTH);
    return row == NO_ROW ? scoreboard_find_row(scoreboard, &identity) : row;
}

static void reuse_row(BotIdentity *stored, const BotIdentity *identity, const BotConfig *bot, bool assumes_unchanged) {
    stored->is_unverified |= identity->is_unverified;
    if (stored->is_unverified && !assumes_unchanged)
        fail("cannot verify that '%.1000s' is unchanged since its stored games: %s. If it is, add --assume-unchanged; "
             "if not, name the new build with --version-name",
             identity->command,
             identity->is_unverified ? bot_get_unverified_reason(bot) : "they do not record its build");
    if (!*identity->version_name || !strcmp(stored->fingerprint, identity->fingerprint)) return;
    print_warning("%s has changed, but is still named %s, so its stored games are reused", identity->command,
                  identity->version_name);
    memcpy(stored->fingerprint, identity->fingerprint, sizeof stored->fingerprint);
}

// Explains why the games stored for this command, in the first `stored_row_count` rows, are not reused.
static void print_new_row_notice(const Scoreboard *scoreboard, int stored_row_count, const BotIdentity *identity,
                                 const BotConfig *bot) {
    bool has_other_build = false, has_other_limits = false;
    for (int row = 0; row < stored_row_count; row++) {
        const BotIdentity *stored = &scoreboard->rows[row]->identity;
        if (!has_same_settings(stored, identity))
            has_other_limits |= !strcmp(stored->command, identity->command);
        else if (has_same_build(stored, identity))
            return; // another copy of a stored bot
        else
            has_other_build = true;
    }
    if (has_other_build && *identity->version_name) {
        print_warning("%s joins as the new version %s", identity->command, identity->version_name);
    } else if (has_other_build) {
        StringBuffer inputs = {0};
        fingerprint_format_inputs(&inputs, &bot->fingerprint);
        print_warning("%s has changed, and joins as a new version (its fingerprint covers %s)", identity->command,
                      buffer_get_string(&inputs));
        buffer_free(&inputs);
    } else if (has_other_limits) {
        print_warning("%s has other time limits than its stored games, and joins as a new bot", identity->command);
    }
}

void register_bots(int *rows, Scoreboard *scoreboard, const BotConfig *bots, int count, bool assumes_unchanged) {
    BotIdentity identities[MAX_BOTS];
    int stored_row_count = scoreboard->row_count;
    for (int i = 0; i < count; i++) {
        BotIdentity *identity = &identities[i];
        *identity = create_identity(&bots[i]);
        for (int other = 0; other < i; other++)
            identity->copy_index +=
                has_same_settings(&identities[other], identity) && has_same_build(&identities[other], identity);
        rows[i] = find_stored_row(scoreboard, *identity);
        if (rows[i] != NO_ROW) reuse_row(&scoreboard->rows[rows[i]]->identity, identity, &bots[i], assumes_unchanged);
    }
    for (int i = 0; i < count; i++) {
        if (rows[i] == NO_ROW) {
            print_new_row_notice(scoreboard, stored_row_count, &identities[i], &bots[i]);
            rows[i] = scoreboard_add_row(scoreboard, &identities[i], 0, i);
        }
        if (rows[i] == NO_ROW) fail("a results file holds at most %d bots and versions", MAX_ROWS);
        free((char *)identities[i].command);
        free((char *)identities[i].version_name);
    }
}
