// Runs a bot once before a match, so that a broken command is an error and not a series of losses.
#pragma once

#include "tools/bot/config.h"

// Exits with an error if the bot gives no valid first response on any of a few seeds. If its fingerprint has begun and
// has data files, the bot plays a whole game, so that any of them that are outputs get written.
void run_preflight_check(const BotConfig *config, int league);
