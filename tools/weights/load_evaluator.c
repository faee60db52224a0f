#include "tools/weights/load_evaluator.h"

#include "src/eval/network_evaluator.h"
#include "src/eval/packing.h"
#include "tools/legacy/evaluator.h"
#include "tools/util/error.h"
#include "tools/weights/weights_file.h"

#include <stddef.h>

// Reads version 5 layers from `file`, or decodes the built-in weights if it is NULL.
static Evaluator *create_network_evaluator(FILE *file, const char **error) {
    Weights *weights = allocate(sizeof *weights);
    Evaluator *evaluator = NULL;
    if (file)
        *error = weights_file_read_layers(weights, file);
    else
        *error = packing_decode(weights, PACKED_WEIGHTS, PACKED_CHECKSUM) ? NULL : "the weights are damaged";
    if (!*error) {
        // The tables need no clearing, and most are never used.
        NetworkEvaluator *self = check_allocation(aligned_alloc(_Alignof(NetworkEvaluator), sizeof *self));
        evaluator = network_evaluator_init(memset(self, 0, offsetof(NetworkEvaluator, tables)), weights);
    }
    free(weights);
    return evaluator;
}

Evaluator *try_create_evaluator(const char *path, const char **error) {
    if (!path) return create_network_evaluator(NULL, error);
    WeightsFile opened;
    Evaluator *evaluator = NULL;
    *error = weights_file_open(&opened, path);
    if (!*error)
        evaluator = opened.version == WEIGHTS_VERSION
                        ? create_network_evaluator(opened.file, error)
                        : legacy_create_evaluator(opened.file, opened.version, opened.is_lead, error);
    if (opened.file) fclose(opened.file);
    return evaluator;
}

Evaluator *create_evaluator(const char *path) {
    const char *error;
    Evaluator *evaluator = try_create_evaluator(path, &error);
    if (!evaluator) fail("%s: %s", path ? path : "the built-in network", error);
    return evaluator;
}

Evaluator *load_bot_evaluator(const char *path) {
    const char *error;
    Evaluator *evaluator = try_create_evaluator(path, &error);
    if (evaluator) return evaluator;
    fprintf(stderr, "%s: %s\n", path, error);
    exit(EXIT_FAILURE);
}
