#include "tests/properties/check.h"

#include "tools/util/abbreviate.h"

#include <string.h>

static void check_abbreviations(const char *first, const char *second, int width, const char *expected) {
    StringBuffer names[2] = {0};
    abbreviate_commands(names, (const char *[]){first, second}, 2, width);
    buffer_appendf(&names[0], "|%s", names[1].data);
    CHECK_STRING(names[0].data, expected);
    for (int i = 0; i < 2; i++) buffer_free(&names[i]);
}

PROPERTY(names_keep_what_differs) {
    check_abbreviations("bot", "podium", 12, "bot|podium");
    check_abbreviations("bot", "bot", 12, "bot #1|bot #2");
    check_abbreviations("/home/me/bots/old/bot", "/home/me/bots/new/bot", 12, "…old/bot|…new/bot");
    check_abbreviations("bot --nodes 100", "bot --nodes 200", 12, "…--nodes 100|…--nodes 200");
    check_abbreviations("python3 a.py --depth 10", "python3 b.py --depth 10", 12, "…a.py --dep…|…b.py --dep…");
    check_abbreviations("bot --nodes 100", "greedy", 12, "bot --nodes…|greedy");
    check_abbreviations("/home/me/bots/mine", "greedy", 12, "…bots/mine|greedy");
    check_abbreviations("bot --thoroughness 1", "bot --thoroughness 2", 12, "…roughness 1|…roughness 2");
    check_abbreviations("python3 mine.py", "greedy", 12, "…mine.py|greedy");
}

PROPERTY(names_differ_and_fit) {
    enum { MAX_COMMANDS = 12 };
    static const char *const PARTS[] = {"a", "b", " ", "/", "é", "\xff", " #1", " #2", "a-long-common-part"};
    StringBuffer commands[MAX_COMMANDS] = {0}, names[MAX_COMMANDS] = {0};
    for (int iteration = 0; iteration < 3000; iteration++) {
        int count = 1 + random_next_below(random, MAX_COMMANDS), width = 8 + random_next_below(random, 20);
        const char *strings[MAX_COMMANDS];
        for (int i = 0; i < count; i++) {
            buffer_set(&commands[i], i && random_next_below(random, 2) ? commands[i - 1].data : "");
            for (int parts = random_next_below(random, 4); parts; parts--)
                buffer_append_string(&commands[i], PARTS[random_next_below(random, sizeof PARTS / sizeof *PARTS)]);
            strings[i] = buffer_get_string(&commands[i]);
        }
        abbreviate_commands(names, strings, count, width);
        for (int i = 0; i < count; i++) {
            int length = 0;
            for (const char *cursor = names[i].data; *cursor; length++) utf8_decode_next(&cursor);
            CHECK_COMPARE(length, <=, width);
            for (int other = 0; other < i; other++)
                CHECK_MESSAGE(strcmp(names[i].data, names[other].data) != 0, "%s twice", names[i].data);
        }
    }
    for (int i = 0; i < MAX_COMMANDS; i++) {
        buffer_free(&commands[i]);
        buffer_free(&names[i]);
    }
}
