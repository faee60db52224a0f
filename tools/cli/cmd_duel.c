// `cauldron duel`: the cheapest win in the wizard duel.
#include "tools/cli/commands.h"

#include "tools/cli/options.h"
#include "tools/duel/puzzle.h"
#include "tools/duel/solver.h"
#include "tools/util/error.h"
#include "tools/util/files.h"
#include "tools/util/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { NOT_GIVEN = -1, MAX_PUZZLE_MEGABYTES = 1 };

static void format_counts(StringBuffer *text, const Solution *solution) {
    buffer_appendf(text, "won %" PRId64 ", lost %" PRId64 ", pruned %" PRId64 "\n", solution->win_count,
                   solution->loss_count, solution->pruned_count);
}

static void show_progress(const Solution *partial, int mana_lower_bound, void *context) {
    ProgressBar *progress = context;
    if (!progress->on_terminal || !progress_is_due(progress)) return;
    StringBuffer text = {0};
    format_counts(&text, partial);
    if (partial->mana == NO_WIN)
        buffer_appendf(&text, "no win under %d mana; best line:", mana_lower_bound);
    else
        buffer_appendf(&text, "a win for %d mana, none under %d; best line:", partial->mana, mana_lower_bound);
    for (int round = 0; round < partial->round_count; round++)
        buffer_appendf(&text, " %s", DUEL_SPELL_SPECS[partial->spells[round]].name);
    int64_t leaf_count = partial->win_count + partial->loss_count + partial->pruned_count;
    progress_report(progress, (ProgressCount){.unit = "games", .done = leaf_count}, ": %s", text.data);
    buffer_free(&text);
}

static void solve_and_print(const Duel *duel) {
    Solution solution;
    ProgressBar progress = progress_start();
    solver_run(&solution, duel, show_progress, &progress);
    progress_erase(&progress);

    StringBuffer text = {0};
    buffer_append_string(&text, duel->hard ? "hard: " : "normal: ");
    if (solution.mana == NO_WIN)
        buffer_append_string(&text, "no win is possible\n");
    else
        buffer_appendf(&text, "%d mana\n  round  spell     wizard  boss   mana\n", solution.mana);
    Fight fight;
    fight_start(&fight, duel);
    for (int round = 0; round < solution.round_count; round++) {
        fight_play_round(&fight, duel, solution.spells[round]);
        buffer_appendf(&text, "  %5d  %-8s  %6d %5d %6d\n", round + 1, DUEL_SPELL_SPECS[solution.spells[round]].name,
                       fight.hit_points, fight.boss_hit_points, fight.mana);
    }
    buffer_append_string(&text, "  games ");
    format_counts(&text, &solution);
    fputs(text.data, stdout);
    fflush(stdout);
    buffer_free(&text);
}

static void read_puzzle(Duel *duel, const char *path) {
    StringBuffer source = {0}, error = {0};
    buffer_set(&error, read_text_file(&source, path, MAX_PUZZLE_MEGABYTES));
    if (error.length || !puzzle_parse(duel, source.data, &error))
        fail("%s: %s", strcmp(path, "-") ? path : "standard input", error.data);
    buffer_free(&source);
}

static Duel options = {.hit_points = 50, .mana = 500, .boss_hit_points = NOT_GIVEN, .boss_damage = NOT_GIVEN};

static const Flag FLAGS[] = {
    INT_FLAG("--boss-hp", "N", &options.boss_hit_points, 1, MAX_HIT_POINTS, "the boss's hit points"),
    INT_FLAG("--boss-damage", "N", &options.boss_damage, 0, MAX_DAMAGE, "the boss's damage"),
    INT_FLAG("--hp", "N", &options.hit_points, 1, MAX_HIT_POINTS, "the wizard's hit points (50)"),
    INT_FLAG("--mana", "N", &options.mana, 0, MAX_MANA, "the wizard's mana (500)"),
    BOOL_FLAG("--hard", &options.hard, "hard mode only: the wizard loses a hit point each turn"),
    {0},
};

static int run_duel_command(char **operands) {
    bool has_file = count_operands(operands) > 0;
    int boss_flag_count = (options.boss_hit_points != NOT_GIVEN) + (options.boss_damage != NOT_GIVEN);
    if (boss_flag_count && has_file) fail("give the boss in a file or with flags, not both");
    if (boss_flag_count == 1 || (!boss_flag_count && !has_file && isatty(STDIN_FILENO)))
        fail("give both --boss-hp and --boss-damage, or the puzzle's input");
    if (!boss_flag_count) read_puzzle(&options, has_file ? operands[0] : "-");
    solve_and_print(&options);
    if (!boss_flag_count && !options.hard) {
        options.hard = true;
        solve_and_print(&options);
    }
    return EXIT_SUCCESS;
}

const CliCommand DUEL_COMMAND = {
    .name = "duel",
    .summary = "find the cheapest win in the wizard duel",
    .synopsis = "(--boss-hp N --boss-damage N | [FILE]) [OPTIONS]",
    .description = "Finds the least mana that wins the wizard duel of Advent of Code 2015, day 22.\n"
                   "Given the puzzle input, in FILE or on standard input, it solves both modes.",
    .examples = {{"cauldron duel --boss-hp 58 --boss-damage 9 --hard", "solve hard mode"}},
    .flags = FLAGS,
    .max_operands = 1,
    .run = run_duel_command,
};
