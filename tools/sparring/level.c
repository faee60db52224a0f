// One of level1 to level9. The Makefile compiles this file once for each.
#include "src/eval/distance.h"
#include "tools/sparring/levels.h"
#include "tools/sparring/sparring.h"
#include "tools/weights/load_evaluator.h"

#ifndef LEVEL
#define LEVEL 9
#endif

// From level 1 up. After changing them, measure the steps in tools/stats/level_scale.c again.
static const Handicap HANDICAPS[] = {
    {1, 0}, {2, 31}, {4, 54}, {8, 68}, {16, 80}, {32, 89}, {64, 94}, {128, 98}, {256, 100},
};

Move choose_sparring_move(const View *view) {
    static Search search;
    if (!search.evaluator) {
        distance_init();
        search_init(&search, create_evaluator(NULL));
    }
    return choose_level_move(&search, view, HANDICAPS[LEVEL - 1]);
}
