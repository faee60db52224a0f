// The bots' responses in one game, and their file format: the JSON of CodinGame's SDK runner, plus a "cauldron" member.
#pragma once

#include "tools/game/game.h"

enum { RECORDING_VERSION = 1, MAX_STDERR_BYTES_PER_TURN = 4096, NO_TIME = -1 };

#define RECORDING_SIGNATURE "{\"cauldron\":"

// One bot's output in one turn.
typedef struct {
    StringBuffer line, stderr_text;
    bool answered;
    int microseconds; // or NO_TIME
} Response;

typedef struct {
    Fault fault;
    StringBuffer error_message, stderr_tail; // set only with a fault
    int wasted_turn_count;
} FaultInfo;

// Zero-initialize. Can be reused for another game; recording_free releases its buffers.
typedef struct {
    int64_t seed;
    int64_t recorded_at_ms; // Unix time of the game's start; 0 if unknown
    int league, turn_count, scores[2]; // league is 0 if unknown
    StringBuffer names[2];
    StringBuffer build_ids[2]; // each bot's version name or fingerprint; empty if unknown
    FaultInfo fault_info[2];
    StringBuffer stderr_metrics[2]; // the [PDATA] and [TDATA] lines; not saved
    Response responses[MAX_TURNS][2];
    StringBuffer boards[MAX_TURNS + 1]; // the viewer's data before each turn and at the end; empty if unknown
} Recording;

// Exits with an error if `path` is not writable or, without `force`, holds something other than a recording.
void recording_check_path(const char *path, bool force);

// Appends the contents of the recording's file to `output`.
void recording_format(StringBuffer *output, const Recording *recording);

// Writes the recording to `path` atomically, or exits with an error.
void recording_save(const Recording *recording, const char *path);

// Returns a hash of the seed, names, builds, response lines and scores. It excludes times and stderr, so a rerun of a
// deterministic game has the same hash.
uint64_t recording_hash_game(const Recording *recording);

void recording_free(Recording *recording);
