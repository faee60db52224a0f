// The token reader that every version of the weights format shares.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

// Reads one token of up to 9 characters as an integer. Returns false at the end of the file or on any other token.
static inline bool scan_int(FILE *file, int *number) {
    char token[16], *end = token;
    if (fscanf(file, "%15s", token) == 1) *number = (int)strtol(token, &end, 10);
    return end > token && end - token <= 9 && !*end;
}
