// A running bot, and the exchange of one turn with it. Use only in a supervised process: see supervisor.h.
#pragma once

#include "tools/bot/config.h"
#include "tools/bot/stderr_metrics.h"
#include "tools/game/game.h"
#include "tools/replay/recording.h"

#include <sys/types.h>

// MAX_RESPONSE_BYTES includes the newline.
enum { MAX_RESPONSE_BYTES = 10000, STDERR_TAIL_BYTES = 1024 };

typedef struct {
    const BotConfig *config;
    pid_t pid;
    int stdin_pipe, stdout_pipe, stderr_pipe; // -1 once closed
    int request_count;
    StringBuffer pending_input, pending_stderr;
    MetricFilter metric_filter;
    size_t output_length;
    char output[MAX_RESPONSE_BYTES + 1], stderr_tail[STDERR_TAIL_BYTES + 1];
    bool follows_carriage_return;
} BotProcess;

// Starts the bot, or exits with an error. `config` must outlive it, and the caller must call bot_stop.
void bot_start(BotProcess *bot, const BotConfig *config);

// Sends `input` and waits for one line or the timeout. Time during which this process is suspended does not count.
// Overwrites `response`, which gets up to MAX_STDERR_BYTES_PER_TURN of stderr; the rest is left for later turns.
void bot_request_move(BotProcess *bot, const StringBuffer *input, Response *response);

// Call after a request without a response. Returns FAULT_CRASH or FAULT_TIMEOUT, and appends the cause to
// `error_message`. Exits with an error if the bot's program could not be run at all.
Fault bot_diagnose_no_response(BotProcess *bot, Response *response, StringBuffer *error_message);

// Returns the action for `response`, and records a fault or a wasted turn in `fault_info`.
Action bot_judge_response(BotProcess *bot, const View *view, int seat, Response *response, FaultInfo *fault_info);

// Kills the bot's process group, and releases its pipes and buffers.
void bot_stop(BotProcess *bot);
