// The JSON Lines file from which a tuning run resumes: a header that identifies the run, then one record per deal.
#pragma once

#include "tools/tune/template.h"
#include "tools/tune/tuning_deal.h"
#include "tools/util/journal.h"

enum { TUNING_STATE_VERSION = 2 };

// What must be equal for two runs to share their games.
typedef struct {
    const Template *template;
    const BotConfig *bots; // the bot at its starting values, then any opponent
    int bot_count, league;
    int64_t seed;
} TuningIdentity;

typedef struct {
    TuningIdentity identity;
    Journal journal;
    StringBuffer default_path;
    int version; // of the last header in the file, or 0
    TuningDeal *deals; // those read from the file, sorted for state_file_find
    size_t deal_count;
} StateFile;

// Locks and reads `path`. If that is NULL, the name is a hash of `identity`; or no file is kept, if a bot's fingerprint
// is unverified. Exits with an error, without modifying the file, if it is damaged or from another run. With
// `assume_unchanged`, the bots' builds are not compared. Borrows `path` and the pointers in `identity`.
void state_file_open(StateFile *state, const char *path, TuningIdentity identity, bool assume_unchanged);

// Releases the lock and the deals.
void state_file_close(StateFile *state);

// Returns the deal read from the file that has the stage and number of `key` and, in validation, its first point; or
// NULL. `state` owns it.
const TuningDeal *state_file_find(const StateFile *state, const TuningDeal *key);

// Returns the lowest number among the validation deals of `point` that were read from the file, or 0.
int state_file_find_first_validation(const StateFile *state, const Point *point);

// Appends `deal` to the file, if one is kept.
void state_file_append(StateFile *state, const TuningDeal *deal);

// Returns a static clause such as "; the same command resumes", or "" if no file is kept.
const char *state_file_get_resume_hint(const StateFile *state);
