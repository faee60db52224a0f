// The analysis as JSON. docs/analysis.md lists the keys.
#pragma once

#include "tools/analysis/report.h"
#include "tools/util/json_writer.h"

enum { ANALYSIS_JSON_VERSION = 1 };

// Writes one element of "games". `with_rankings` adds each turn's "ranked".
void write_game_analysis_json(JsonWriter *json, const ReplayGame *game, const GameAnalysis *analysis,
                              bool with_rankings);

// Writes an element of "games" that has no totals, and only the turn with index `turn_index`, ranked.
void write_turn_analysis_json(JsonWriter *json, const ReplayGame *game, int turn_index, const TurnAnalysis *turn);

// Writes the member "report".
void write_report_json(JsonWriter *json, const Report *report);
