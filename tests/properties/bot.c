#include "tests/properties/check.h"

#include "tools/bot/config.h"
#include "tools/bot/mentions.h"
#include "tools/bot/stderr_metrics.h"
#include "tools/util/shell_quote.h"

static void append_random_text(StringBuffer *text, Random *random, const char *alphabet, int length) {
    buffer_append(text, "", 0);
    while (length--) buffer_append(text, alphabet + random_next_below(random, (int)strlen(alphabet)), 1);
}

PROPERTY(a_word_is_mentioned_between_any_punctuation) {
    static const char PUNCTUATION[] = " \t\r\n\"'`;&|()<>=,:[]@#!\\/${}%*?~+^-.";
    for (int i = 0; i < 500; i++) {
        Mentions mentions = {0};
        StringBuffer text = {0};
        append_random_text(&text, random, PUNCTUATION, random_next_below(random, 8));
        buffer_append_string(&text, "some_params2");
        append_random_text(&text, random, PUNCTUATION, random_next_below(random, 8));
        set_property_context("text '%s'", text.data);
        mentions_add_text(&mentions, text.data, text.length, ".");
        CHECK(mentions_has_word(&mentions, "some_params2", strlen("some_params2")));
        CHECK(!mentions_has_word(&mentions, "some", strlen("some")));
        mentions_free(&mentions);
        buffer_free(&text);
    }
}

PROPERTY(quoted_arguments_are_split_without_a_shell) {
    for (int i = 0; i < 300; i++) {
        StringBuffer command = {0}, arguments[3] = {0};
        buffer_set(&command, "/bin/sh");
        for (int index = 0; index < 3; index++) {
            append_random_text(&arguments[index], random, "ab \"$`\\;|*~#=", random_next_below(random, 5));
            append_random_text(&command, random, " \t", 1 + random_next_below(random, 2));
            buffer_append_shell_word(&command, arguments[index].data);
        }
        set_property_context("command %s", command.data);
        BotConfig bot = bot_config_create(command.data, 1, 1);
        CHECK(!bot.needs_shell);
        for (int index = 0; index < 3; index++) {
            CHECK_STRING(bot.argv[1 + index], arguments[index].data);
            buffer_free(&arguments[index]);
        }
        CHECK(!bot.argv[4]);
        bot_config_free(&bot);
        buffer_free(&command);
    }
}

PROPERTY(metric_lines_do_not_depend_on_read_boundaries) {
    StringBuffer input = {0}, expected = {0}, actual = {0};
    for (int i = 0; i < 200; i++) {
        size_t start = input.length;
        bool is_metric = random_next_below(random, 2);
        buffer_append_string(&input, is_metric ? "[PDATA] " : "[DEBUG] ");
        append_random_text(&input, random, "ab =1", random_next_below(random, 2 * MAX_METRIC_LINE_BYTES));
        if (is_metric && input.length - start <= MAX_METRIC_LINE_BYTES)
            buffer_appendf(&expected, "%s\n", input.data + start);
        buffer_append_string(&input, "\n");
    }
    MetricFilter filter = {.output = &actual};
    for (size_t offset = 0, count; offset < input.length; offset += count) {
        count = 1 + (size_t)random_next_below(random, 3000) % (input.length - offset);
        metric_filter_feed(&filter, input.data + offset, count);
    }
    CHECK_STRING(actual.data, expected.data);
    buffer_free(&input);
    buffer_free(&expected);
    buffer_free(&actual);
}
