#include "tools/train/checkpoint.h"

#include "tools/util/files.h"
#include "tools/weights/weights_file.h"

#include <inttypes.h>
#include <stdlib.h>

void checkpoint_save(const char *path, const Weights *weights, const TrainingRun *run) {
    StringBuffer text = {0};
    weights_file_format(&text, weights);
    buffer_appendf(&text, "trained %d of %d rate %.17g seed %" PRId64 " from %" PRIx64 " nodes %d\n",
                   run->finished_games, run->game_count, run->rate, run->seed, run->origin, run->nodes);
    write_file_atomically(path, &text);
    buffer_free(&text);
}

bool checkpoint_read_run(FILE *file, TrainingRun *run) {
    char fields[6][32] = {[5] = "0"};
    int64_t finished, total, nodes;
    if (fscanf(file, " trained %31s of %31s rate %31s seed %31s from %31s nodes %31s", fields[0], fields[1], fields[2],
               fields[3], fields[4], fields[5]) < 5 ||
        !parse_int64(fields[0], &finished) || !parse_int64(fields[1], &total) || !parse_int64(fields[5], &nodes))
        return false;
    *run =
        (TrainingRun){(int)finished, (int)total, strtod(fields[2], NULL), 0, strtoull(fields[4], NULL, 16), (int)nodes};
    return parse_int64(fields[3], &run->seed) && finished >= 0 && finished <= total && total <= 1000000000 &&
           run->rate > 0 && run->rate < 1 && nodes >= 0 && nodes <= MAX_TRAINING_NODES;
}

uint64_t checkpoint_hash_weights(const Weights *weights) {
    uint64_t hash = 0;
    for (size_t i = 0; i < sizeof *weights / sizeof(int16_t); i++)
        hash = hash_add(hash, (uint64_t)((const int16_t *)weights)[i]);
    return hash | 1;
}
