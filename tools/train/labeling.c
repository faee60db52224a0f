#include "tools/train/labeling.h"

#include "src/search/beam.h"
#include "tools/game/deal.h"
#include "tools/legacy/evaluator.h"
#include "tools/train/positions.h"
#include "tools/util/error.h"
#include "tools/util/file_lock.h"
#include "tools/util/files.h"
#include "tools/util/interrupt.h"
#include "tools/util/progress.h"
#include "tools/util/random.h"
#include "tools/util/threads.h"
#include "tools/weights/load_evaluator.h"

#include <errno.h>
#include <pthread.h>

// All of a game's positions share its spell books, so denser sampling would add little.
enum { TURNS_PER_POSITION = 4, PLAYING_NODES = 20 };

static const float LAMBDA = 0.8F, MOVE_NOISE = 0.05F;

typedef struct {
    const LabelingConfig *config;
    pthread_mutex_t lock; // over the rest
    FILE *file;
    ProgressCount count;
    uint32_t next_game;
    ProgressBar bar;
} Labeling;

// Noise keeps the witches from mirroring each other.
static Move choose_noisy_move(const Node *root, int seat, Random *random) {
    Float32x8 values = root->move_values[seat];
    for (int i = 0; i < root->move_counts[seat]; i++) values[i] += MOVE_NOISE * random_next_float(random);
    return root->moves[seat][vector_argmax(values)];
}

// Plays one game into `positions`, and returns the number of turns. Each outcome is a TD(lambda) return.
static int play_labeled_game(LabeledPosition positions[MAX_TURNS], Search *search, Random *random) {
    Decks decks;
    State state = deal_start(&decks, (int64_t)random_next(random), 3);
    for (; !rules_is_over(&state); deal_refill(&decks, &state)) {
        const Node *root = search_run(search, &state, (Budget){.nodes = PLAYING_NODES});
        positions[state.turn] = (LabeledPosition){state, legacy_combine_value(root->win, root->margin), 0, 0};
        Move first = choose_noisy_move(root, 0, random);
        rules_play(&state, first, choose_noisy_move(root, 1, random));
    }
    int margin = rules_get_margin(&state);
    float outcome = legacy_combine_value((float)clamp(margin, -1, 1), (float)margin);
    for (int turn = state.turn - 1; turn >= 0; turn--) {
        positions[turn].outcome = outcome;
        outcome = LAMBDA * outcome + (1 - LAMBDA) * positions[turn].search_value;
    }
    return state.turn;
}

static int label_game(LabeledPosition positions[MAX_TURNS], const LabelingConfig *config, Search *search,
                      uint32_t game) {
    Random random = random_create_stream(config->seed, game);
    search_clear(search);
    int turn_count = play_labeled_game(positions, search, &random), count = 0;
    for (int turn = random_next_below(&random, TURNS_PER_POSITION); turn < turn_count; turn += TURNS_PER_POSITION) {
        LabeledPosition position = positions[turn];
        search_clear(search);
        const Node *root = search_run(search, &position.state, (Budget){.nodes = config->nodes});
        position.search_value = legacy_combine_value(root->win, root->margin);
        position.game = game;
        positions[count++] = position;
    }
    return count;
}

static void store_positions(Labeling *labeling, const LabeledPosition *positions, int count) {
    for (int i = 0; i < count && labeling->count.done < labeling->count.total; i++, labeling->count.done++)
        positions_write(&positions[i], labeling->file);
    if (fflush(labeling->file)) fail("cannot write %s: %s", labeling->config->path, strerror(errno));
    if (progress_is_due(&labeling->bar)) progress_report(&labeling->bar, labeling->count, NULL);
}

static void *label_games(void *shared) {
    Labeling *labeling = shared;
    Search *search = allocate_pages(sizeof *search);
    search_init(search, create_evaluator(labeling->config->weights_path));
    pthread_mutex_lock(&labeling->lock);
    while (labeling->count.done < labeling->count.total && !interrupt_get_exit_status()) {
        uint32_t game = labeling->next_game++;
        pthread_mutex_unlock(&labeling->lock);
        LabeledPosition positions[MAX_TURNS];
        int count = label_game(positions, labeling->config, search, game);
        pthread_mutex_lock(&labeling->lock);
        store_positions(labeling, positions, count);
    }
    pthread_mutex_unlock(&labeling->lock);
    free(search->evaluator);
    free_pages(search, sizeof *search);
    return NULL;
}

static void open_positions_file(Labeling *labeling, const char *path) {
    lock_path(path);
    bool is_resumed = file_exists(path);
    labeling->file = fopen(path, is_resumed ? "r+b" : "wb");
    if (!labeling->file) fail("cannot write %s: %s", path, strerror(errno));
    PositionList positions = {0};
    const char *error = is_resumed ? positions_read(&positions, labeling->file) : NULL;
    if (error) fail("%s: %s", path, error);
    if (!is_resumed) positions_write_heading(labeling->file);
    for (size_t i = 0; i < positions.count; i++)
        if (positions.items[i].game >= labeling->next_game) labeling->next_game = positions.items[i].game + 1;
    labeling->count.done = labeling->count.resumed = (int64_t)positions.count;
    free(positions.items);
    store_positions(labeling, NULL, 0);
}

int label_positions(const LabelingConfig *config) {
    Labeling labeling = {.config = config,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .count = {.unit = "positions", .total = config->target_count},
                         .bar = progress_start()};
    free(create_evaluator(config->weights_path)); // bad weights should fail before the file is created
    open_positions_file(&labeling, config->path);
    interrupt_install_handlers();
    run_threads(config->job_count, label_games, &labeling);
    fclose(labeling.file);
    progress_erase(&labeling.bar);
    return (int)labeling.count.done;
}
