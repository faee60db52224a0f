#include "tools/match/match_options.h"

#include "src/basics.h"
#include "tools/bot/preflight.h"
#include "tools/util/error.h"

#include <errno.h>

static int parse_timeout_ms(const char *flag, const char *list, int bot_index, int bot_count) {
    int selected_ms = 0, count = 0;
    for (const char *cursor = list;; cursor++) {
        char *end;
        long timeout_ms = strtol(cursor, &end, 10);
        if (timeout_ms < 1 || timeout_ms > MAX_TIMEOUT_MS || (*end && *end != ','))
            fail("%s takes integers from 1 to %d, not '%s'", flag, MAX_TIMEOUT_MS, list);
        if (count++ <= bot_index) selected_ms = (int)timeout_ms;
        cursor = end;
        if (!*cursor) break;
    }
    if (count != 1 && count != bot_count)
        fail("%s has %d timeouts; expected one, or one for each of the %d bots", flag, count, bot_count);
    return selected_ms;
}

static void assign_version_names(BotConfig *bots, int count, const char *list) {
    char *names = utf8_copy_valid(list), *rest = names;
    for (BotConfig *bot = bots; rest; bot++) {
        const char *name = strsep(&rest, ",");
        if (bot == bots + count) fail("--version-name '%s' has more names than there are bots (%d)", list, count);
        if (strlen(name) > MAX_VERSION_NAME_BYTES)
            fail("--version-name '%s' is over the limit of %d bytes", name, MAX_VERSION_NAME_BYTES);
        memcpy(bot->version_name, name, strlen(name));
        memcpy(bot->build_id, name, strlen(name));
    }
    free(names);
}

void configure_bots(MatchOptions *options, BotConfig *bots, const char *const *commands, int count) {
    options->league = min(options->league, 3); // the SDK's level 4 plays as league 3
    for (int i = 0; i < count; i++)
        bots[i] = bot_config_create(commands[i], parse_timeout_ms("--first-ms", options->first_ms, i, count),
                                    parse_timeout_ms("--turn-ms", options->turn_ms, i, count));
    if (options->version_names) assign_version_names(bots, count, options->version_names);
    bots[0].file_patterns = options->file_patterns;
}

void prepare_bots(MatchOptions *options, BotConfig *bots, const char *const *commands, int count) {
    configure_bots(options, bots, commands, count);
    begin_bot_fingerprints(bots, count);
    for (int i = 0; i < count; i++) run_preflight_check(&bots[i], options->league);
    finish_bot_fingerprints(bots, count);
}

int64_t generate_random_seed(void) {
    int64_t seed = 0;
    FILE *source = fopen("/dev/urandom", "rb");
    if (!source || !fread(&seed, sizeof seed, 1, source))
        fail("cannot read /dev/urandom: %s; give a seed with --seed", strerror(errno));
    fclose(source);
    return seed;
}
