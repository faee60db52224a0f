// Weights files of version 5. docs/formats.md describes them.
#pragma once

#include "src/eval/network.h"
#include "tools/util/string_buffer.h"

enum { WEIGHTS_VERSION = 5, MAX_EXPONENT = 63, MAX_BIAS = 4095 };

typedef struct {
    FILE *file; // for the caller to close, unless it is NULL
    int version;
    bool is_lead; // whether the signature is "cauldron-weights-lead", which only versions before 5 have
} WeightsFile;

// Opens a file of any version, and reads up to its version number. Returns NULL, or a static error message.
const char *weights_file_open(WeightsFile *opened, const char *path);

// Reads what follows the version number of a version 5 file. Returns NULL, or a static error message.
const char *weights_file_read_layers(Weights *weights, FILE *file);

// Reads a version 5 file, or exits. Returns the open file, positioned after the weights, for the caller to close.
FILE *weights_file_load(Weights *weights, const char *path);

void weights_file_format(StringBuffer *text, const Weights *weights);
