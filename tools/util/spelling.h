// Suggests the nearest known name for a misspelled one.
#pragma once

// Initialise with `.input` alone. The strings are borrowed.
typedef struct {
    const char *input;
    const char *suggestion; // NULL while no candidate is near enough
    int distance;
} SpellingSearch;

// Makes `candidate` the suggestion if it is a plausible correction of `input`, and nearer than the current one.
// Leading dashes, letter case and a "=value" suffix are ignored.
void spelling_add_candidate(SpellingSearch *search, const char *candidate);
