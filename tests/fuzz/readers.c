// A libFuzzer target for each reader of users' files, and for what then uses the result. READER chooses one.
#include "src/eval/distance.h"
#include "src/search/beam.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/replays.h"
#include "tools/duel/puzzle.h"
#include "tools/duel/solver.h"
#include "tools/game/game.h"
#include "tools/render/arena_report.h"
#include "tools/train/checkpoint.h"
#include "tools/train/positions.h"
#include "tools/util/error.h"
#include "tools/util/files.h"
#include "tools/weights/load_evaluator.h"

#include <stdlib.h>
#include <string.h>

static Search *search;

static void require_legal_move(const State *state) {
    const Node *root = search_run(search, state, (Budget){.nodes = 3});
    require(rules_is_legal(state, 0, node_choose_move(root)));
}

static void fuzz_turns(char *source, size_t size) {
    (void)size;
    Reader reader = {0};
    search_clear(search);
    for (char *line; (line = strsep(&source, "\n"));) {
        ReadResult result = protocol_read_line(&reader, line);
        if (result == READ_ERROR) return;
        if (result == READ_TURN) require_legal_move(&reader.view.state);
    }
}

static void fuzz_command(char *source, size_t size) {
    Game game;
    StringBuffer message = {0};
    game_start(&game, 1, 1 + (int)(size % 3));
    Action actions[2] = {game_judge(&game.view, 0, source), game_judge(&game.view, 1, source)};
    command_format_message(&message, actions[0].message);
    game_play(&game, actions);
    require(inventory_count_total(game.view.state.witch[0].inventory) <= CAPACITY && message.length <= 4 * 49);
    buffer_free(&message);
}

static void fuzz_utf16(char *source, size_t size) {
    FILE *file = fmemopen(source, size, "r");
    bool has_bom = (unsigned char)*source >= 0xfe;
    if (!reopen_as_utf8(&file) && has_bom)
        for (int byte; (byte = getc(file)) != EOF;) require(byte && byte < 0xf5);
    fclose(file);
}

static void fuzz_results(char *source, size_t size) {
    ArenaReport report;
    const ReportOptions options = {.sprt = {{{0, 5}, 0.05, 0.05}, .enabled = true}};
    Scoreboard scoreboard = {0};
    StoredRuns runs = {0};
    GameIndex index = {.scoreboard = &scoreboard, .is_sequential = true};
    FILE *file = fmemopen(source, size, "r");
    ResultsReader reader = {.index = &index, .on_result = add_stored_run, .context = &runs};
    if (!read_results(&reader, file, 0) && index.game_count) {
        if (scoreboard.row_count == 2) count_deals_sequentially(&runs, &index, &options.sprt, (int[]){0, 1});
        game_index_count_remaining(&index, NULL);
        MissingDeals missing_deals = find_missing_deals(&runs, &index);
        arena_report_init(&report, &index, &options, NULL, 0);
        report.missing_deals = &missing_deals;
        StringBuffer text = {0};
        write_arena_json(&(JsonWriter){.buffer = &text}, &report);
        require_json(&text);
        format_arena_text(&text, &report);
        require_printable(&text);
    }
    fclose(file);
    free(runs.runs);
    game_index_free(&index);
    scoreboard_free(&scoreboard);
}

// The reader takes a path, so the input goes through a temporary file.
static void fuzz_weights(char *source, size_t size) {
    FILE *file = tmpfile();
    require(file && fwrite(source, size, 1, file) == 1 && !fseek(file, 0, SEEK_SET));
    char path[32];
    const char *error;
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    Evaluator *built_in = search->evaluator, *evaluator = try_create_evaluator(path, &error);
    if (evaluator) {
        State state = deal_start(&(Decks){0}, 1, 3);
        search_init(search, evaluator);
        require_legal_move(&state);
        search_init(search, built_in);
    }
    free(evaluator);
    checkpoint_read_run(file, &(TrainingRun){0});
    fclose(file);
}

static void fuzz_positions(char *source, size_t size) {
    PositionList positions = {0};
    FILE *file = fmemopen(source, size, "r");
    if (!positions_read(&positions, file) && positions.count) {
        search_clear(search);
        require_legal_move(&positions.items[positions.count - 1].state);
    }
    fclose(file);
    free(positions.items);
}

static void fuzz_duel(char *source, size_t size) {
    Duel duel = {.hit_points = 50, .mana = 500, .hard = size % 2};
    StringBuffer error = {0};
    Solution solution;
    bool is_fast = puzzle_parse(&duel, source, &error) && duel.boss_hit_points <= 150;
    if (is_fast) solver_run(&solution, &duel, NULL, NULL);
    buffer_free(&error);
}

static void (*fuzz_target)(char *source, size_t size);

static void initialize(void) {
    static const struct {
        const char *name;
        void (*fuzz)(char *source, size_t size);
    } READERS[] = {{"turns", fuzz_turns}, {"command", fuzz_command}, {"replay", fuzz_replay},
                   {"log", fuzz_replay},  {"results", fuzz_results}, {"weights", fuzz_weights},
                   {"duel", fuzz_duel},   {"utf16", fuzz_utf16},     {"positions", fuzz_positions}};
    const char *name = getenv("READER");
    for (size_t i = 0; name && i < sizeof READERS / sizeof *READERS; i++)
        if (!strcmp(name, READERS[i].name)) fuzz_target = READERS[i].fuzz;
    if (!fuzz_target) fail("set READER to one of the names in tests/fuzz/run");
    cards_init();
    distance_init();
    search = allocate(sizeof *search);
    search_init(search, create_evaluator(NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!fuzz_target) initialize();
    char *source = reallocate(NULL, size + 1);
    memcpy(source, data, size);
    source[size] = '\0';
    if (size) fuzz_target(source, size);
    free(source);
    return 0;
}
