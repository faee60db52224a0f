// Sets of replays: duplicates, and the selection of a build.
#include "tools/replay/replay_set.h"
#include "tests/properties/check.h"

#include <unistd.h>

enum { BUILD_COUNT = 4, FILE_COUNT = 12 };

static const char *const BUILD_IDS[BUILD_COUNT] = {"", "b7", "a1", "c3"};

// Saves a one-turn game that "mine" forfeits. Its seat depends on the seed.
static void save_game(const char *path, int seed, int build_index, int64_t recorded_at_ms) {
    Recording *recording = allocate(sizeof *recording);
    *recording = (Recording){.seed = seed, .recorded_at_ms = recorded_at_ms, .league = 1, .turn_count = 1};
    int seat = seed % 2;
    buffer_set(&recording->names[seat], "mine");
    buffer_set(&recording->build_ids[seat], BUILD_IDS[build_index]);
    recording->scores[seat] = DISQUALIFIED_SCORE;
    buffer_set(&recording->names[!seat], "other");
    buffer_set(&recording->responses[0][!seat].line, "WAIT");
    recording->responses[0][!seat].answered = true;
    recording_save(recording, path);
    recording_free(recording);
    free(recording);
}

// Returns the index from `first` on with the latest time before `limit`, or -1.
static int find_latest(const int64_t times[BUILD_COUNT], int first, int64_t limit) {
    int latest = -1;
    for (int i = first; i < BUILD_COUNT; i++)
        if (times[i] && times[i] < limit && (latest < 0 || times[i] > times[latest])) latest = i;
    return latest;
}

static void check_games(const ReplayGame *games, int count, int build_index, uint64_t expected_seeds) {
    uint64_t seeds = 0;
    for (const ReplayGame *game = games; game < games + count; game++) {
        const Recording *recording = &game->timeline->recording;
        CHECK_STRING(recording->names[game->seat].data, "mine");
        CHECK_STRING(buffer_get_string(&recording->build_ids[game->seat]), BUILD_IDS[build_index]);
        seeds |= BIT(recording->seed);
    }
    CHECK_COMPARE(seeds, ==, expected_seeds);
    CHECK_COMPARE(count, ==, __builtin_popcountll(seeds));
}

PROPERTY(a_set_has_each_game_of_the_newest_and_previous_builds_once) {
    char directory[] = P_tmpdir "/cauldron-XXXXXX", paths[FILE_COUNT][64];
    CHECK(mkdtemp(directory));
    for (int iteration = 0; iteration < 60; iteration++) {
        set_property_context("iteration %d", iteration);
        uint64_t seeds[BUILD_COUNT] = {0};
        int64_t times[BUILD_COUNT] = {0};
        for (int i = 0; i < FILE_COUNT; i++) {
            int seed = random_next_below(random, 4), build_index = random_next_below(random, BUILD_COUNT);
            int64_t time = 1 + i + FILE_COUNT * random_next_below(random, 1000);
            snprintf(paths[i], sizeof paths[i], "%s/%d.json", directory, i);
            save_game(paths[i], seed, build_index, time);
            seeds[build_index] |= BIT(seed);
            if (time > times[build_index]) times[build_index] = time;
        }
        ReplaySet set = replay_set_load((char *[]){paths[3], directory, directory, NULL}, &(ReplayOptions){0});
        CHECK_COMPARE(set.game_count + set.duplicate_count, ==, FILE_COUNT);

        int newest = find_latest(times, 0, INT64_MAX), previous = find_latest(times, 1, times[newest]);
        PlayerGames selection = replay_set_select_player(&set, "min", NULL);
        check_games(selection.games, selection.game_count, newest, seeds[newest]);
        check_games(selection.previous_games, selection.previous_game_count, previous,
                    previous < 0 ? 0 : seeds[previous]);
        int total = selection.game_count;
        for (int i = 0; i < selection.omitted_build_count; i++) total += selection.omitted_builds[i].game_count;
        CHECK_COMPARE(total, ==, set.game_count);
        player_games_free(&selection);

        selection = replay_set_select_player(&set, "mine", seeds[2] ? "a" : "all");
        if (seeds[2]) check_games(selection.games, selection.game_count, 2, seeds[2]);
        if (!seeds[2]) CHECK_COMPARE(selection.game_count, ==, set.game_count);
        player_games_free(&selection);
        replay_set_free(&set);
    }
    for (int i = 0; i < FILE_COUNT; i++) unlink(paths[i]);
    rmdir(directory);
}
