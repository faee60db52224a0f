#include "tools/replay/replay_set.h"

#include "tools/util/error.h"

#include <math.h>
#include <time.h>

enum { MAX_LISTED_NAMES = 8, MAX_LISTED_BUILDS = 8 };

static void skip_game(ReplaySet *set, const char *path, int number, const char *reason, int exit_status) {
    StringBuffer full_reason = {0};
    if (number) buffer_appendf(&full_reason, "game %d: ", number);
    buffer_append_string(&full_reason, reason);
    print_warning("left out %s: %s", path, full_reason.data);
    set->skipped = reallocate(set->skipped, (size_t)(set->skipped_count + 1) * sizeof *set->skipped);
    set->skipped[set->skipped_count++] = (SkippedFile){path, full_reason.data};
    set->exit_status = max(set->exit_status, exit_status);
}

// A rerun of a stored game is a duplicate, but still shows when its builds were last used.
static void add_distinct_game(ReplaySet *set, const char *path, int number, Timeline *timeline) {
    for (ReplayGame *game = set->games; game < set->games + set->game_count; game++) {
        if (!timeline_is_same_game(game->timeline, timeline)) continue;
        if (timeline->recording.recorded_at_ms > game->timeline->recording.recorded_at_ms)
            *game = (ReplayGame){path, number, timeline, NO_SEAT};
        set->duplicate_count++;
        return;
    }
    set->games = reallocate(set->games, (size_t)(set->game_count + 1) * sizeof *set->games);
    set->games[set->game_count++] = (ReplayGame){path, number, timeline, NO_SEAT};
}

// A game that does not verify is kept only if it is the only one: among several, it would distort the totals.
static Timeline *add_file(ReplaySet *set, const char *path, const ReplayOptions *options) {
    StringBuffer error = {0};
    Timeline *games = replay_load_games(path, options, &error);
    if (!games && set->files.count == 1) fail("%s: %s", path, error.data);
    if (!games) skip_game(set, path, 0, error.data, EXIT_ERROR);
    bool has_several = games && games->next, is_only_game = set->files.count == 1 && !has_several;
    int number = has_several ? 1 : options->game_number;
    for (Timeline *game = games; game; game = game->next, number++) {
        if (is_only_game) timeline_require_potion_counts(game);
        if (game->mismatch.length) set->exit_status = max(set->exit_status, EXIT_FAILURE);
        if (game->potion_count_error.length)
            skip_game(set, path, number, game->potion_count_error.data, EXIT_ERROR);
        else if (game->mismatch.length && !is_only_game)
            skip_game(set, path, number, "it does not verify", EXIT_FAILURE);
        else
            add_distinct_game(set, path, number, game);
    }
    buffer_free(&error);
    return games;
}

ReplaySet replay_set_load(char **paths, const ReplayOptions *options) {
    ReplaySet set = {.files = replay_list_files(paths), .games = allocate(0)};
    set.file_games = allocate((size_t)set.files.count * sizeof(Timeline *));
    for (int i = 0; i < set.files.count; i++) set.file_games[i] = add_file(&set, set.files.paths[i], options);
    if (!set.game_count) fail("no game is left to analyze");
    set.is_collection =
        set.game_count + set.skipped_count + set.duplicate_count > 1 || strcmp(set.files.paths[0], paths[0]) != 0;
    return set;
}

void replay_set_free(ReplaySet *set) {
    for (int i = 0; i < set->files.count; i++) timeline_free(set->file_games[i]);
    for (int i = 0; i < set->skipped_count; i++) free(set->skipped[i].reason);
    path_list_free(&set->files);
    free(set->file_games);
    free(set->games);
    free(set->skipped);
}

static const char *get_name(const ReplayGame *game, int seat) {
    return buffer_get_string(&game->timeline->recording.names[seat]);
}

static const char *get_build_id(const ReplayGame *game, int seat) {
    return buffer_get_string(&game->timeline->recording.build_ids[seat]);
}

static const char *get_build_label(const Build *build) {
    return *build->id ? build->id : "unknown";
}

static bool has_build(const ReplayGame *game, int seat, const Build *build) {
    return !strcmp(get_name(game, seat), build->player) && !strcmp(get_build_id(game, seat), build->id);
}

// A player is a seat or, if `name` is not NULL, a name in either seat.
typedef struct {
    const char *name;
    int seat;
} PlayerFilter;

static bool matches_filter(const ReplayGame *game, int seat, PlayerFilter filter) {
    return filter.name ? !strcmp(get_name(game, seat), filter.name) : seat == filter.seat;
}

// Returns the index of the entry equal to `pattern`, or else of the only one that contains it (with `is_prefix`, that
// starts with it). Otherwise exits with an error that lists the entries.
static int find_match(const char **entries, int count, const char *pattern, bool is_prefix, const char *noun) {
    int found = 0, match_count = 0;
    for (int i = 0; i < count; i++) {
        if (!strcmp(entries[i], pattern)) return i;
        const char *match = strstr(entries[i], pattern);
        if (is_prefix ? match == entries[i] : match != NULL) found = i, match_count++;
    }
    if (match_count == 1) return found;
    StringBuffer list = {0};
    for (int i = 0; i < min(count, MAX_LISTED_NAMES); i++)
        buffer_appendf(&list, "%s'%.100s'", i ? ", " : "", entries[i]);
    fail("%s %s matches '%.100s': the %ss are %s%s", match_count ? "more than one" : "no", noun, pattern, noun,
         list.data, count > MAX_LISTED_NAMES ? " and others" : "");
}

static PlayerFilter parse_player(const ReplayGame *games, int game_count, const char *player) {
    if (player && (!strcmp(player, "0") || !strcmp(player, "1"))) return (PlayerFilter){NULL, *player - '0'};
    const char **names = allocate(2 * (size_t)game_count * sizeof *names);
    int *seat_counts = allocate(2 * (size_t)game_count * sizeof *seat_counts), name_count = 0, selected = 0;
    for (int i = 0; i < 2 * game_count; i++) {
        const char *name = get_name(&games[i / 2], i % 2);
        int index = 0;
        while (index < name_count && strcmp(names[index], name) != 0) index++;
        if (index == name_count) names[name_count++] = name;
        seat_counts[index]++;
    }
    for (int i = 1; i < name_count; i++)
        if (seat_counts[i] > seat_counts[selected]) selected = i;
    PlayerFilter filter = {names[player ? find_match(names, name_count, player, false, "player") : selected], NO_SEAT};
    free(names);
    free(seat_counts);
    return filter;
}

int replay_find_seat(const Timeline *timeline, const char *player) {
    if (!player && !timeline->is_log) fail("--player is required: 0, 1 or a player's name");
    ReplayGame game = {.timeline = timeline};
    PlayerFilter filter = parse_player(&game, 1, player ? player : "0");
    if (matches_filter(&game, 0, filter) && matches_filter(&game, 1, filter))
        fail("both players are named '%.100s'; use --player 0 or --player 1", filter.name);
    return matches_filter(&game, 1, filter);
}

static int compare_newest_first(const void *first, const void *second) {
    const Build *a = first, *b = second;
    if (a->recorded_at_ms != b->recorded_at_ms) return a->recorded_at_ms < b->recorded_at_ms ? 1 : -1;
    return strcmp(b->id, a->id);
}

// Fills `builds` with the distinct builds that match `filter`, newest first. Returns their count.
static int list_builds(Build *builds, const ReplaySet *set, PlayerFilter filter) {
    int count = 0;
    for (const ReplayGame *game = set->games; game < set->games + set->game_count; game++) {
        const Build *counted = NULL;
        for (int seat = 0; seat < 2; seat++) {
            if (!matches_filter(game, seat, filter)) continue;
            Build *build = builds;
            while (build < builds + count && !has_build(game, seat, build)) build++;
            if (build == builds + count)
                builds[count++] = (Build){get_name(game, seat), get_build_id(game, seat), 0, 0};
            int64_t recorded_at_ms = game->timeline->recording.recorded_at_ms;
            if (recorded_at_ms > build->recorded_at_ms) build->recorded_at_ms = recorded_at_ms;
            build->game_count += build != counted;
            counted = build;
        }
    }
    qsort(builds, (size_t)count, sizeof *builds, compare_newest_first);
    return count;
}

// Returns the id that `pattern` names.
static const char *find_build_id(const Build *builds, int count, const char *pattern) {
    const char **labels = allocate((size_t)count * sizeof *labels);
    for (int i = 0; i < count; i++) labels[i] = get_build_label(&builds[i]);
    const char *id = builds[find_match(labels, count, pattern, true, "build")].id;
    free(labels);
    return id;
}

static bool is_newest_build(const Build *builds, int index) {
    for (int i = 0; i < index; i++)
        if (!strcmp(builds[i].player, builds[index].player)) return false;
    return true;
}

// Returns the first seat that matches `filter` and has one of `builds`, or NO_SEAT.
static int find_build_seat(const ReplayGame *game, PlayerFilter filter, const Build *builds, int build_count) {
    for (int seat = 0; seat < 2; seat++)
        for (int i = 0; i < build_count && matches_filter(game, seat, filter); i++)
            if (has_build(game, seat, &builds[i])) return seat;
    return NO_SEAT;
}

// Games with no build id may come from several builds, so they are never the previous build.
static Build find_previous_build(const PlayerGames *selection) {
    for (int i = 0; i < selection->omitted_build_count; i++) {
        const Build *build = &selection->omitted_builds[i];
        if (*build->id && !strcmp(build->player, selection->build.player) &&
            compare_newest_first(&selection->build, build) < 0)
            return *build;
    }
    return (Build){0};
}

PlayerGames replay_set_select_player(ReplaySet *set, const char *player, const char *build) {
    size_t capacity = (size_t)set->game_count;
    PlayerGames selection = {.games = allocate(capacity * sizeof(ReplayGame)),
                             .previous_games = allocate(capacity * sizeof(ReplayGame)),
                             .omitted_builds = allocate(2 * capacity * sizeof(Build))};
    PlayerFilter filter = parse_player(set->games, set->game_count, player);
    Build *builds = allocate(2 * capacity * sizeof *builds), *selected = allocate(2 * capacity * sizeof *selected);
    int build_count = list_builds(builds, set, filter), selected_count = 0;
    bool selects_all = build && !strcmp(build, "all");
    const char *id = build && !selects_all ? find_build_id(builds, build_count, build) : NULL;
    for (int i = 0; i < build_count; i++) {
        if (selects_all || (id ? !strcmp(builds[i].id, id) : is_newest_build(builds, i)))
            selected[selected_count++] = builds[i];
        else
            selection.omitted_builds[selection.omitted_build_count++] = builds[i];
    }
    selection.name = selected->player;
    for (int i = 1; i < selected_count; i++)
        if (strcmp(selected[i].player, selected->player) != 0) selection.name = NULL;
    if (selected_count == 1) {
        selection.build = *selected;
        selection.previous_build = find_previous_build(&selection);
    }
    for (ReplayGame *game = set->games; game < set->games + set->game_count; game++) {
        game->seat = find_build_seat(game, filter, selected, selected_count);
        if (game->seat != NO_SEAT) selection.games[selection.game_count++] = *game;
        ReplayGame previous = *game;
        previous.seat = find_build_seat(game, filter, &selection.previous_build, selection.previous_build.id != NULL);
        if (previous.seat != NO_SEAT) selection.previous_games[selection.previous_game_count++] = previous;
    }
    free(builds);
    free(selected);
    return selection;
}

void player_games_free(PlayerGames *selection) {
    free(selection->games);
    free(selection->previous_games);
    free(selection->omitted_builds);
}

// "20 games of mine, build 7ebca7a0c97ecc2e, last recorded 2020-11-20 15:04"
static void format_build(StringBuffer *output, const Build *build) {
    buffer_appendf(output, "%d game%s of ", build->game_count, build->game_count == 1 ? "" : "s");
    buffer_append_sanitized(output, build->player);
    buffer_append_string(output, ", build ");
    buffer_append_sanitized(output, get_build_label(build));
    time_t seconds = (time_t)(build->recorded_at_ms / 1000);
    struct tm local;
    char date[32];
    if (seconds && localtime_r(&seconds, &local) && strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local))
        buffer_appendf(output, ", last recorded %s", date);
    buffer_append_string(output, ".\n");
}

void replay_set_format_notes(StringBuffer *output, const ReplaySet *set, const PlayerGames *selection) {
    if (selection->omitted_build_count && selection->build.id) {
        buffer_append_string(output, "Reported: ");
        format_build(output, &selection->build);
    }
    for (int i = 0; i < min(selection->omitted_build_count, MAX_LISTED_BUILDS); i++) {
        buffer_append_string(output, "Left out: ");
        format_build(output, &selection->omitted_builds[i]);
    }
    if (selection->omitted_build_count > MAX_LISTED_BUILDS)
        buffer_appendf(output, "Left out: the games of older builds (%d more).\n",
                       selection->omitted_build_count - MAX_LISTED_BUILDS);
    if (selection->omitted_build_count)
        buffer_append_string(output, "--build ID reports on another build, and --build all on all of them together.\n");
    if (set->duplicate_count)
        buffer_appendf(output, "Left out: %d duplicate game%s.\n", set->duplicate_count,
                       set->duplicate_count == 1 ? "" : "s");
    for (int i = 0; i < set->skipped_count; i++) {
        buffer_append_string(output, "Left out: ");
        buffer_append_sanitized(output, set->skipped[i].path);
        buffer_append_string(output, ": ");
        buffer_append_sanitized(output, set->skipped[i].reason);
        buffer_append_string(output, ".\n");
    }
}

static void write_build(JsonWriter *json, const char *key, const Build *build) {
    if (!build->id) {
        json_write_null(json, key);
        return;
    }
    WITH_JSON_OBJECT(json, key) {
        json_write_string(json, "player", build->player);
        json_write_string(json, "id", *build->id ? build->id : NULL);
        json_write_double(json, "recorded_at_ms", build->recorded_at_ms ? (double)build->recorded_at_ms : NAN, 0);
        json_write_int(json, "games", build->game_count);
    }
}

void replay_set_write_json(JsonWriter *json, const ReplaySet *set, const PlayerGames *selection) {
    write_build(json, "build", &selection->build);
    write_build(json, "previous_build", &selection->previous_build);
    WITH_JSON_ARRAY(json, "omitted_builds")
        for (int i = 0; i < selection->omitted_build_count; i++) write_build(json, NULL, &selection->omitted_builds[i]);
    json_write_int(json, "duplicates", set->duplicate_count);
    WITH_JSON_ARRAY(json, "skipped")
        for (int i = 0; i < set->skipped_count; i++)
            WITH_JSON_OBJECT(json, NULL) {
                json_write_string(json, "file", set->skipped[i].path);
                json_write_string(json, "reason", set->skipped[i].reason);
            }
}
