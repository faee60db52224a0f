// The flags that arena and report share. `options` is a ReportOptions.
#pragma once

#include "tools/cli/sprt_flags.h"
#include "tools/render/arena_report.h"

#define REPORT_FLAGS(options) \
    SPRT_FLAGS((options).sprt), \
        BOOL_FLAG("--assume-unchanged", &(options).assumes_unchanged, \
                  "reuse the stored games of a bot whose changes cannot be detected"), \
        BOOL_FLAG("--json", &(options).is_json, "print the report as JSON")
