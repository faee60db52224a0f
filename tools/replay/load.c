#include "tools/replay/load.h"

#include "tools/replay/import.h"
#include "tools/replay/infer_history.h"
#include "tools/replay/turn_log.h"
#include "tools/util/error.h"
#include "tools/util/files.h"

#include <ctype.h>
#include <sys/stat.h>

static bool has_replay_key(const char *source) {
    return strstr(source, "\"frames\"") || strstr(source, "\"outputs\"");
}

// A log's first debug line can start with a brace too, and a replay's stderr can hold cards.
static bool looks_like_json(const char *source) {
    const char *start = utf8_skip_bom(source);
    start += strspn(start, " \t\r\n");
    return *start == '{' && (has_replay_key(start) || !turn_log_has_cards(start));
}

Timeline *replay_parse(char *source, StringBuffer *error) {
    if (!looks_like_json(source) && has_replay_key(source) && strstr(source, "\"scores\"")) {
        buffer_set(error, "the file has other text before the '{' that starts the JSON replay");
        return NULL;
    }
    Timeline *timeline = allocate(sizeof *timeline);
    timeline->is_log = !looks_like_json(source);
    if (!(timeline->is_log ? turn_log_parse(timeline, source, error)
                           : import_json(&timeline->recording, source, error))) {
        timeline_free(timeline);
        return NULL;
    }
    if (!timeline->is_log) timeline_simulate(timeline);
    return timeline;
}

Timeline *replay_read_file(const char *path, StringBuffer *error) {
    StringBuffer source = {0};
    buffer_set(error, read_text_file(&source, path, MAX_REPLAY_MEGABYTES));
    Timeline *timeline = error->length ? NULL : replay_parse(source.data, error);
    buffer_free(&source);
    return timeline;
}

void replay_print_warnings(const char *path, const StringBuffer *lines) {
    for (const char *line = buffer_get_string(lines); *line;) {
        int length = (int)strcspn(line, "\n");
        print_warning("%s: %.*s", path, length, line);
        line += length + (line[length] == '\n');
    }
}

static int count_games(const Timeline *game) {
    int count = 0;
    for (; game; game = game->next) count++;
    return count;
}

// Returns game `number`, or NULL if there is none, and frees the others.
static Timeline *extract_game(Timeline *games, int number) {
    Timeline **link = &games;
    while (*link && --number) link = &(*link)->next;
    Timeline *kept = *link;
    if (kept) {
        *link = kept->next;
        kept->next = NULL;
    }
    timeline_free(games);
    return kept;
}

static void parse_potion_counts(int potions[2], const char *value) {
    if (strlen(value) != 3 || !isdigit((unsigned char)value[0]) || value[1] != ',' || !isdigit((unsigned char)value[2]))
        fail("--potions takes your count and your opponent's, as in 3,2; not '%s'", value);
    potions[0] = value[0] - '0';
    potions[1] = value[2] - '0';
}

static void apply_history_options(Timeline *game, const ReplayOptions *options, StringBuffer *error) {
    int potions[2];
    if (options->potions) parse_potion_counts(potions, options->potions);
    if (!game->is_log || game->next)
        buffer_append_string(error, "--potions and --first-turn apply only to one game of a turn log");
    else if (options->first_turn && !history_set_first_turn(game, options->first_turn))
        buffer_appendf(error, "this log cannot start with turn %d", options->first_turn);
    else if (options->potions && !history_infer_potions(game, potions))
        buffer_append_string(error, game->potion_count_error.data);
}

static void print_game_warnings(const char *path, const Timeline *game) {
    StringBuffer note = {0};
    history_format_note(&note, game);
    replay_print_warnings(path, &note);
    if (game->mismatch.length) print_warning("%s: this replay does not verify: %s", path, game->mismatch.data);
    buffer_free(&note);
}

Timeline *replay_load_games(const char *path, const ReplayOptions *options, StringBuffer *error) {
    Timeline *games = replay_read_file(path, error);
    if (!games) return NULL;
    replay_print_warnings(path, &games->warnings);
    int count = count_games(games);
    if (options->game_number) games = extract_game(games, options->game_number);
    if (!games)
        buffer_appendf(error, "there is no game %d: the file has %d", options->game_number, count);
    else if (options->potions || options->first_turn)
        apply_history_options(games, options, error);
    if (error->length) {
        timeline_free(games);
        return NULL;
    }
    for (const Timeline *game = games; game; game = game->next) print_game_warnings(path, game);
    return games;
}

Timeline *replay_load_game(const char *path, const ReplayOptions *options) {
    StringBuffer error = {0};
    Timeline *timeline = replay_load_games(path, options, &error);
    if (!timeline) fail("%s: %s", path, error.data);
    if (timeline->next)
        fail("%s holds %d games, and the second begins on line %ld; choose one with --game", path,
             count_games(timeline), timeline->next->first_line);
    buffer_free(&error);
    return timeline;
}

int replay_close(Timeline *timeline) {
    int status = timeline->mismatch.length ? EXIT_FAILURE : EXIT_SUCCESS;
    timeline_free(timeline);
    return status;
}

// Keeps the first path to each file.
static void remove_repeated_files(PathList *files) {
    struct stat *kept = allocate((size_t)files->count * sizeof *kept);
    int kept_count = 0;
    for (int i = 0; i < files->count; i++) {
        struct stat file = {0};
        bool exists = !stat(files->paths[i], &file), is_repeated = false;
        for (int j = 0; j < kept_count && !is_repeated; j++)
            is_repeated = exists ? kept[j].st_ino == file.st_ino && kept[j].st_dev == file.st_dev
                                 : !strcmp(files->paths[j], files->paths[i]);
        if (is_repeated) {
            free(files->paths[i]);
        } else {
            kept[kept_count] = file;
            files->paths[kept_count++] = files->paths[i];
        }
    }
    files->count = kept_count;
    free(kept);
}

PathList replay_list_files(char **paths) {
    static const char *const SUFFIXES[] = {".json", ".txt", ".log", NULL};
    PathList files = {0};
    for (; *paths; paths++)
        if (!path_list_add(&files, *paths, SUFFIXES)) fail("%s holds no .json, .txt or .log file", *paths);
    remove_repeated_files(&files);
    return files;
}
