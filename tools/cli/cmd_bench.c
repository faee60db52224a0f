// `cauldron bench`: the search's speed on fixed work, and a signature that changes whenever its results do.
#include "tools/cli/commands.h"

#include "src/clock.h"
#include "src/search/beam.h"
#include "tools/cli/options.h"
#include "tools/game/deal.h"
#include "tools/game/greedy.h"
#include "tools/util/error.h"
#include "tools/weights/load_evaluator.h"

#include <inttypes.h>
#include <stdlib.h>

enum { POSITION_COUNT = 24, GREEDY_DRAFT = 8, TURNS_PER_STAGE = 3, STAGE_COUNT = 12 };

// The greedy rule reaches the positions, so that they do not depend on the weights.
static State create_position(int number) {
    Decks decks;
    State state = deal_start(&decks, number, 3);
    while (state.turn < number % STAGE_COUNT * TURNS_PER_STAGE) {
        Move chosen[2], moves[MAX_MOVES];
        for (int seat = 0; seat < 2; seat++)
            chosen[seat] =
                choose_greedy_move(&state, moves, rules_list_moves(&state, seat, moves), GREEDY_DRAFT + 2 * seat);
        State next = state;
        rules_play(&next, chosen[0], chosen[1]);
        if (rules_is_over(&next)) break;
        state = next;
        deal_refill(&decks, &state);
    }
    return state;
}

static struct {
    int nodes;
    const char *weights;
} options = {.nodes = 8000};

static const Flag FLAGS[] = {
    INT_FLAG("--nodes", "N", &options.nodes, 1, MAX_NODES, "nodes for each position (8000)"),
    STRING_FLAG("--weights", "FILE", &options.weights, "other weights than the built-in ones"),
    {0},
};

static int run_bench_command(char **operands) {
    (void)operands;
    Search *search = allocate(sizeof *search);
    Evaluator *evaluator = create_evaluator(options.weights);

    uint64_t signature = 0;
    int64_t total_nodes = 0;
    double started_ms = get_time_ms();
    for (int number = 0; number < POSITION_COUNT; number++) {
        State state = create_position(number);
        search_init(search, evaluator);
        const Node *root = search_run(search, &state, (Budget){.nodes = options.nodes});
        total_nodes += search->new_node_count;
        signature = hash_add(hash_add(signature, (uint64_t)node_get_best_move(root, 0)),
                             (uint64_t)(int64_t)(root->value * 1e7F));
    }
    double seconds = (get_time_ms() - started_ms) / 1000;
    printf("%" PRId64 " nodes, %.0f a second\n", total_nodes, (double)total_nodes / seconds);
    printf("signature %016" PRIx64 "\n", signature);
    free(search);
    free(evaluator);
    return EXIT_SUCCESS;
}

const CliCommand BENCH_COMMAND = {
    .name = "bench",
    .summary = "time the search on fixed work",
    .synopsis = "[OPTIONS]",
    .description = "Searches 24 fixed positions on one core. Prints the speed, and a signature of the results.",
    .is_engine_only = true,
    .flags = FLAGS,
    .run = run_bench_command,
};
