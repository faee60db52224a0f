// The contest bot: reads a turn, searches until its deadline, and prints a move.
#include "src/options.h"

#include "src/clock.h"
#include "src/eval/network_evaluator.h"
#include "src/eval/packing.h"
#include "src/game/protocol.h"
#include "src/search/beam.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    double first_ms, turn_ms, nodes;
    Evaluator *evaluator;
} BotOptions;

// Only the bot that `make` builds has this, and so --weights.
extern Evaluator *load_bot_evaluator(const char *path);

static BotOptions parse_options(char **argv) {
    BotOptions options = {FIRST_TURN_MS, TURN_MS, 0, NULL};
    for (; *argv; argv += 2) {
        char *end;
        double number = strtod(argv[1] ? argv[1] : "", &end);
        bool valid = number >= 0.01 && number <= 1e6 && !*end;
        if (valid && !strcmp(*argv, "--ms"))
            options.first_ms = options.turn_ms = number;
        else if (valid && !strcmp(*argv, "--first-ms"))
            options.first_ms = number;
        else if (valid && number >= 1 && !strcmp(*argv, "--nodes"))
            options.nodes = number;
#ifdef CAULDRON_WEIGHTS_FILES
        else if (argv[1] && !strcmp(*argv, "--weights"))
            options.evaluator = load_bot_evaluator(argv[1]);
#endif
        else {
            bool is_help = !strcmp(*argv, "--help");
            if (!is_help) fprintf(stderr, "unknown flag, or no number up to 1000000 after it: %s\n", *argv);
            fputs("usage: bot [--ms MS] [--first-ms MS] [--nodes COUNT] [--weights FILE]\n", is_help ? stdout : stderr);
            exit(is_help ? EXIT_SUCCESS : 2);
        }
    }
    return options;
}

static Evaluator *load_evaluator(void) {
    static NetworkEvaluator evaluator;
    static Weights weights;
    if (packing_decode(&weights, PACKED_WEIGHTS, PACKED_CHECKSUM)) return network_evaluator_init(&evaluator, &weights);
    fputs("the block of Chinese characters is damaged: copy all of bot.c again, as UTF-8\n", stderr);
    exit(EXIT_FAILURE);
}

// Prints the statistics and the principal variation to stderr.
static void print_search_info(const Search *search, const View *view, double elapsed_ms) {
    const Node *node = search->root;
    fprintf(stderr, "depth %d nodes %d time %.1fms win %.0f%% line", search->depth, search->new_node_count, elapsed_ms,
            50.0 * (node->win + 1));
    for (int i = 0; i < 8 && node && node->move_counts[0]; i++) {
        char move[MOVE_TEXT];
        protocol_format_move(move, view, 0, node_choose_move(node));
        fprintf(stderr, "%s %s", i ? "," : "", move);
        node = search_get_child(search, node, node_get_best_move(node, 0), node_get_best_move(node, 1));
    }
    fputc('\n', stderr);
    fflush(stderr);
}

int main(int argc, char **argv) {
    static Search search;
    static Reader reader;
    setvbuf(stderr, NULL, _IOFBF, 1 << 13);
    cards_init();
    distance_init();
    BotOptions options = parse_options(argv + (argc > 0));
    if (options.nodes == 0) memset(&search, 0, sizeof search); // takes the page faults now, not on the clock
    search_init(&search, options.evaluator ? options.evaluator : load_evaluator());

    double arrival_ms = 0;
    while (protocol_read_turn(&reader, ECHO_INPUT, &arrival_ms)) {
        Budget budget = {MAX_NODES, arrival_ms + (reader.turns == 1 ? options.first_ms : options.turn_ms)};
        if (options.nodes > 0) budget = (Budget){(int)options.nodes, 0};
        const Node *root = search_run(&search, &reader.view.state, budget);
        char move[MOVE_TEXT];
        protocol_format_move(move, &reader.view, 0, node_choose_move(root));
        print_search_info(&search, &reader.view, get_time_ms() - arrival_ms);
        puts(move);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
