#include "tools/bot/config.h"

#include "src/basics.h"
#include "tools/bot/bundled.h"
#include "tools/bot/lookup.h"
#include "tools/util/error.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

static void append_argument(char **argv, const char *argument) {
    while (*argv) argv++;
    *argv = check_allocation(strdup(argument));
}

static void clear_arguments(char **argv) {
    for (; *argv; *argv++ = NULL) free(*argv);
}

// Splits a command that has only words and quotes, and returns false for any other. Starting a shell would double the
// cost of a game between fast bots.
static bool split_simple_command(char **argv, const char *command) {
    StringBuffer word = {0};
    char quote = '\0';
    const char *cursor = command;
    for (; *cursor; cursor++) {
        if (quote ? *cursor == quote : strchr("'\"", *cursor) != NULL) {
            quote = (char)(quote ? '\0' : *cursor);
            buffer_append(&word, "", 0);
        } else if (quote != '\'' && strchr(quote ? "$`\\" : "$`\\;&|()<>*?[{~#\n", *cursor)) {
            break;
        } else if (quote || !strchr(" \t", *cursor)) {
            buffer_append(&word, cursor, 1);
        } else if (word.data) {
            append_argument(argv, word.data);
            buffer_free(&word);
        }
    }
    if (word.data) append_argument(argv, word.data);
    buffer_free(&word);
    if (*cursor) return false;
    if (quote) fail("cannot run '%s': a %c quote is not closed", command, quote);
    if (!*argv) fail("a bot's command is empty");
    return is_regular_file(*argv) || !(strchr(*argv, '=') || is_listed(*argv, "! . command eval exec exit source"));
}

static void resolve_program(BotConfig *bot) {
    StringBuffer path = {0};
    if (!find_program(&path, *bot->argv, getenv("PATH")) && !find_program(&path, *bot->argv, ".")) {
        buffer_clear(&path);
        buffer_appendf(&path, "%s %s", *bot->argv, is_regular_file(*bot->argv) ? "is not executable" : "was not found");
        fail_to_run(bot->command, path.data);
    }
    free(*bot->argv);
    *bot->argv = path.data;
}

BotConfig bot_config_create(const char *command, int first_ms, int turn_ms) {
    size_t length = strlen(command);
    if (length > MAX_COMMAND_BYTES)
        fail("a bot's command has %zu bytes, over the limit of %d", length, MAX_COMMAND_BYTES);
    BotConfig bot = {command, allocate((length + 4) * sizeof(char *)), .first_ms = first_ms, .turn_ms = turn_ms};
    prepend_bundled_bots_to_path();
    if (strpbrk(command, " /") && is_regular_file(command))
        append_argument(bot.argv, command);
    else
        bot.needs_shell = !split_simple_command(bot.argv, command);
    if (bot.needs_shell) {
        clear_arguments(bot.argv);
        append_argument(bot.argv, "/bin/sh");
        append_argument(bot.argv, "-c");
        append_argument(bot.argv, command);
    } else {
        resolve_program(&bot);
    }
    return bot;
}

void bot_config_free(BotConfig *bot) {
    clear_arguments(bot->argv);
    free(bot->argv);
    fingerprint_free(&bot->fingerprint);
}

static BotCommand get_command(const BotConfig *bot) {
    return (BotCommand){bot->command, bot->needs_shell ? NULL : bot->argv, bot->file_patterns};
}

void begin_bot_fingerprints(BotConfig *bots, int count) {
    for (BotConfig *bot = bots; bot < bots + count; bot++) {
        BotCommand command = get_command(bot);
        fingerprint_begin(&bot->fingerprint, &command);
    }
}

void finish_bot_fingerprints(BotConfig *bots, int count) {
    for (BotConfig *bot = bots; bot < bots + count; bot++) {
        BotCommand command = get_command(bot);
        fingerprint_finish(&bot->fingerprint, &command);
        uint64_t hash = bot->fingerprint.hash;
        // An unverified bot may have changed, so the replays of each run count as another build.
        if (bot_get_unverified_reason(bot)) hash = hash_add(hash_add(hash, (uint64_t)time(NULL)), (uint64_t)getpid());
        if (!*bot->version_name) snprintf(bot->build_id, sizeof bot->build_id, "%016" PRIx64, hash);
    }
}

uint64_t bot_get_fingerprint(const BotConfig *bot) {
    return bot->fingerprint.hash;
}

const char *bot_get_unverified_reason(const BotConfig *bot) {
    return *bot->version_name ? NULL : bot->fingerprint.inputs.unverified_reason;
}

const char *bot_find_changed_file(const BotConfig *bot) {
    return fingerprint_find_changed_file(&bot->fingerprint, *bot->version_name);
}
