// Formats one game, or a report on many, as a self-contained HTML page. The scripts in page/ render its JSON data.
#pragma once

#include "tools/analysis/report.h"

#define PAGE_SIGNATURE "<meta name=\"generator\" content=\"cauldron\">"

// Each game adds about 90 KB. A report lists any further games without their turns.
enum { MAX_PAGE_GAMES = 200 };

// Appends the page of one game. `analysis` may be NULL.
void page_format_game(StringBuffer *output, const ReplayGame *game, const GameAnalysis *analysis);

// Appends the page of `report`, whose games were selected from `set`.
void page_format_report(StringBuffer *output, const Report *report, const ReplaySet *set);

// Writes one element of the page's "games". `analysis` may be NULL.
void page_write_game(JsonWriter *json, const ReplayGame *game, const GameAnalysis *analysis, bool with_turns);
