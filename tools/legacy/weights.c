#include "tools/legacy/weights.h"

#include "tools/weights/scan.h"

#include <string.h>

// A feature's rows, or a layer's. `start` counts weights.
typedef struct {
    const char *name;
    int start, rows, width;
} WeightGroup;

#define GROUP(name, layer, first_row, rows, width) \
    {name, offsetof(Layers, layer) / sizeof(int16_t) + (size_t)(first_row) * (width), rows, width},
#define STOCK_GROUP(name, outer, inner, ...) GROUP(#name, stock, name, (outer) * (inner), STOCK_WIDTH)
#define BOARD_GROUP(name, outer, inner, ...) GROUP(#name, board, name, (outer) * (inner), BOARD_WIDTH)
#define ORDER_GROUP(name, outer, inner, ...) GROUP(#name, order, name, (outer) * (inner), ORDER_WIDTH)
#define LAYER(layer, rows, width) GROUP(#layer, layer, 0, rows, width)

// Each part of an embedding has its own group, so that any of them can grow.
#define EMBEDDING_LAYER(layer, width) \
    GROUP(#layer ".board", layer, 0, BOARD_WIDTH, width) \
    GROUP(#layer ".best", layer, BOARD_WIDTH, ORDER_WIDTH, width) \
    GROUP(#layer ".total", layer, BOARD_WIDTH + ORDER_WIDTH, ORDER_WIDTH, width)

// clang-format off
static const WeightGroup WEIGHT_GROUPS[] = {
    STOCK_FEATURES(STOCK_GROUP) BOARD_TABLE(BOARD_GROUP) ORDER_TABLE(ORDER_GROUP)
    LAYER(head_bias, 1, HEAD_WIDTH)
    LAYER(stock_to_board, STOCK_WIDTH, BOARD_WIDTH)
    EMBEDDING_LAYER(head_of_sum, HEAD_WIDTH)
    EMBEDDING_LAYER(head_of_gap, HEAD_WIDTH)
    EMBEDDING_LAYER(output_of_gap, 1)
    LAYER(output_of_head, 1, HEAD_WIDTH)
    LAYER(output_of_phase, PHASES, HEAD_WIDTH)
    {0}};
// clang-format on

// The headings that versions 1 and 2 left out.
static const char UNNAMED_GROUPS[] =
    "SPELL 92 64 TIER 44 64 HELD 11 64 WORTH 41 64 NEED_MET 32 64 BOOK_NEED 40 64 READY_GAIN 16 64 RICH_GAIN 24 64 "
    "READY_COUNT 16 64 POTIONS 36 64 PACE 49 64 CLOSING_LEAD 50 64 TURNS_LEFT 16 64 BONUSES 25 64 SHOWN 18 64 "
    "TAX 15 64 NEAR_SPELL 86 64 RACE 144 32 TIME 48 32 COST 56 32 HER_COST 56 32 PRICE 18 32 SLOT 15 32 STAGE 36 32 "
    "CLOSING 42 32 HER_CLOSING 42 32 NEXT_RACE 216 32 NEXT_PRICE 18 32 head_bias 1 32 stock_to_board 64 64 "
    "head_of_sum.board 64 32 head_of_sum.best 32 32 head_of_sum.total 32 32 head_of_gap.board 64 32 "
    "head_of_gap.best 32 32 head_of_gap.total 32 32 output_of_head 1 32 output_of_gap.board 64 1 output_of_gap.best 32 "
    "1 "
    "output_of_gap.total 32 1";

static const char *read_group(LegacyWeights *weights, FILE *file, const char *name, int rows, int width, int version) {
    const WeightGroup *group = WEIGHT_GROUPS;
    while (group->name && strcmp(group->name, name) != 0) group++;
    if (rows < 1 || width < 1 || rows > group->rows || width > group->width)
        return "a group is unknown or too large: the file is damaged, or from a later release";
    int scale = version == 1 && group->start < FIRST_FACTOR ? 2 : 1; // version 1 counted its sums in 64ths
    for (int i = 0, number = 0; i < rows * width; i++) {
        if (!scan_int(file, &number)) return "the weights are cut off, or one is not an integer";
        if (number < -MAX_WEIGHT / scale || number > MAX_WEIGHT / scale) return "a weight is out of range";
        weights->all[group->start + i / width * group->width + i % width] = (int16_t)(number * scale);
    }
    return NULL;
}

const char *legacy_read_weights(LegacyWeights *weights, FILE *file, int version) {
    char word[32];
    int rows = 0, width = 0;
    if (version > 3) {
        weights->planner = fscanf(file, "%31s", word) == 1 && !strcmp(word, "steady") ? STEADY_PLANNER : PLAIN_PLANNER;
        if (weights->planner == PLAIN_PLANNER && strcmp(word, "plain") != 0)
            return "the planner must be 'plain' or 'steady'";
    }
    const char *error = NULL, *unnamed = version < 3 ? UNNAMED_GROUPS : "";
    for (int length; !error && sscanf(unnamed, "%31s%d%d%n", word, &rows, &width, &length) == 3; unnamed += length)
        error = read_group(weights, file, word, rows, width, version);
    while (!error && fscanf(file, "%31s", word) == 1) {
        if (!strcmp(word, "end")) return NULL;
        if (!scan_int(file, &rows) || !scan_int(file, &width)) break;
        error = read_group(weights, file, word, rows, width, version);
    }
    return error ? error : "the weights are cut off, or have no 'end'";
}
