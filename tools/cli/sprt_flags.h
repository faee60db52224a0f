// The SPRT flags that arena, report and tune share.
#pragma once

#include "tools/cli/options.h"

// `options` is an SprtOptions. The variadic arguments are optional fields for every row, such as `.is_engine_only =
// true`.
#define SPRT_FLAGS(options, ...) \
    DOUBLE_PAIR_FLAG("--sprt", "ELO0 ELO1", (options).config.elo, -1000, 1000, \
                     "test if the first bot leads by ELO1 (exit 0) or only ELO0 (exit 1); 3 if undecided", \
                     .given = &(options).enabled, ##__VA_ARGS__), \
        DOUBLE_FLAG("--alpha", "X", &(options).config.alpha, 1e-6, 0.4, "probability of wrongly accepting H1 (0.05)", \
                    .given = &(options).has_error_rates, ##__VA_ARGS__), \
        DOUBLE_FLAG("--beta", "X", &(options).config.beta, 1e-6, 0.4, "probability of wrongly accepting H0 (0.05)", \
                    .given = &(options).has_error_rates, ##__VA_ARGS__)
