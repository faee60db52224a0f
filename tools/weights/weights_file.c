#include "tools/weights/weights_file.h"

#include "tools/util/error.h"
#include "tools/util/files.h"
#include "tools/weights/scan.h"

#include <errno.h>

const char *weights_file_open(WeightsFile *opened, const char *path) {
    char signature[32];
    *opened = (WeightsFile){.file = fopen(path, "r")};
    const char *error = opened->file ? reopen_as_utf8(&opened->file) : strerror(errno);
    if (error) return error;
    if (fscanf(opened->file, "%31s", signature) != 1 || !strstr(signature, "cauldron-weights"))
        return "not a Cauldron weights file";
    opened->is_lead = strstr(signature, "-lead");
    if (!scan_int(opened->file, &opened->version) || opened->version < 1 || opened->version > WEIGHTS_VERSION)
        return "this release reads only weights of versions 1 to 5";
    return NULL;
}

static const char *read_number(int16_t *number, FILE *file, int low, int high) {
    int value = 0;
    if (!scan_int(file, &value)) return "the weights are cut off, or one is not an integer";
    *number = (int16_t)value;
    if (value >= low && value <= high) return NULL;
    return "a number is out of range: exponents are 0 to 63, biases -4095 to 4095, and weights -63 to 63";
}

static bool read_keyword(FILE *file, const char *expected) {
    char token[16];
    return fscanf(file, "%15s", token) == 1 && !strcmp(token, expected);
}

const char *weights_file_read_layers(Weights *weights, FILE *file) {
    const char *error = NULL;
    for (int layer = 0; layer < LAYER_COUNT && !error; layer++) {
        LayerShape shape = network_get_shape(layer), stored = {0};
        if (!read_keyword(file, "layer") || !scan_int(file, &stored.unit_count) || !scan_int(file, &stored.input_count))
            return "the weights are cut off, or a layer has no heading";
        if (stored.unit_count != shape.unit_count || stored.input_count != shape.input_count)
            return "a layer's size differs from this build's, which src/eval/network.h sets";
        for (Unit *unit = weights->layers[layer]; unit < weights->layers[layer] + shape.unit_count && !error; unit++) {
            error = read_number(&unit->exponent, file, 0, MAX_EXPONENT);
            if (!error) error = read_number(&unit->bias, file, -MAX_BIAS, MAX_BIAS);
            for (int i = 0; i < shape.input_count && !error; i++)
                error = read_number(&unit->weights[i], file, -MAX_WEIGHT, MAX_WEIGHT);
        }
    }
    return error || read_keyword(file, "end") ? error : "the weights are cut off, or have no 'end'";
}

FILE *weights_file_load(Weights *weights, const char *path) {
    WeightsFile opened;
    const char *error = weights_file_open(&opened, path);
    if (!error && opened.version < WEIGHTS_VERSION)
        fail("%s has weights of version %d, which still play with --weights, but cannot be trained or put into bot.c; "
             "start from weights of version 5",
             path, opened.version);
    if (!error) error = weights_file_read_layers(weights, opened.file);
    if (error) fail("%s: %s", path, error);
    return opened.file;
}

void weights_file_format(StringBuffer *text, const Weights *weights) {
    buffer_appendf(text, "cauldron-weights %d\n", WEIGHTS_VERSION);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        LayerShape shape = network_get_shape(layer);
        buffer_appendf(text, "layer %d %d\n", shape.unit_count, shape.input_count);
        for (const Unit *unit = weights->layers[layer]; unit < weights->layers[layer] + shape.unit_count; unit++) {
            buffer_appendf(text, "%d %d ", unit->exponent, unit->bias);
            for (int i = 0; i < shape.input_count; i++)
                buffer_append_int(text, unit->weights[i], i + 1 < shape.input_count ? ' ' : '\n');
        }
    }
    buffer_append_string(text, "end\n");
}
