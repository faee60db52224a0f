// Answers WAIT at once, so that a game's time is all the arena's.
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        for (long left = strtol(line, NULL, 10) + 2; left > 0; left--)
            if (!fgets(line, sizeof line, stdin)) return 0;
        puts("WAIT");
        fflush(stdout);
    }
    return 0;
}
