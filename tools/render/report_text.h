// The report on many games, as text that is safe to print on a terminal. Each function appends to `output`.
#pragma once

#include "tools/analysis/report.h"

// "silver in 100 games: 12 wins, 1 draw, 87 losses"
void format_report_heading(StringBuffer *output, const Report *report);

// "learned over a better spell in 21 deals; the reverse in 2"
void format_spell_habit(StringBuffer *output, const SpellHabit *habit);

// The whole report. `set` holds its games, and tells what was left out.
void format_report(StringBuffer *output, const Report *report, const ReplaySet *set);
