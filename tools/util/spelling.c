#include "tools/util/spelling.h"

#include "src/basics.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_NAME_LENGTH = 40, MIN_PREFIX_LENGTH = 3 };

// The optimal string alignment distance: insertions, deletions, substitutions and adjacent transpositions cost 1.
static int compute_edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int distances[MAX_NAME_LENGTH + 1][MAX_NAME_LENGTH + 1] = {0};
    for (int i = 0; i <= a_length; i++)
        for (int j = 0; j <= b_length; j++) {
            int distance = i + j;
            if (i && j)
                distance = min(min(distances[i - 1][j], distances[i][j - 1]) + 1,
                               distances[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                distance = min(distance, distances[i - 2][j - 2] + 1);
            distances[i][j] = distance;
        }
    return distances[a_length][b_length];
}

void spelling_add_candidate(SpellingSearch *search, const char *candidate) {
    const char *input = search->input + strspn(search->input, "-"), *name = candidate + strspn(candidate, "-");
    int input_length = (int)strcspn(input, "="), name_length = (int)strlen(name);
    if (max(input_length, name_length) > MAX_NAME_LENGTH) return;
    int distance = compute_edit_distance(input, input_length, name, name_length);
    bool is_prefix = input_length >= MIN_PREFIX_LENGTH && !strncasecmp(input, name, (size_t)input_length);
    if (!is_prefix && 3 * distance > max(input_length, name_length)) return;
    if (search->suggestion && distance >= search->distance) return;
    search->suggestion = candidate;
    search->distance = distance;
}
