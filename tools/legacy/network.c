#include "tools/legacy/network.h"

enum {
    STOCK_VECTORS = STOCK_WIDTH / 16,
    BOARD_VECTORS = BOARD_WIDTH / 16,
    ORDER_VECTORS = ORDER_WIDTH / 16,
    EMBEDDING_VECTORS = EMBEDDING_WIDTH / 16
};

static void pair_rows(void *layer, int rows, int width) {
    int16_t *paired = layer, plain[2 * BOARD_WIDTH];
    for (int row = 0; row < rows; row += 2, paired += 2L * width) {
        for (int i = 0; i < 2 * width; i++) plain[i] = paired[i];
        for (int i = 0; i < 2 * width; i++) paired[i] = plain[i % 2 * width + i / 2];
    }
}

void legacy_load_network(LegacyNetwork *network, const LegacyWeights *weights) {
    network->paired = weights->layers;
    network->predicts_margin = weights->predicts_margin;
    network->planner = weights->planner;
    Layers *layers = &network->paired;
    pair_rows(layers->stock_to_board, STOCK_WIDTH, BOARD_WIDTH);
    pair_rows(layers->head_of_sum, EMBEDDING_WIDTH, HEAD_WIDTH);
    pair_rows(layers->head_of_gap, EMBEDDING_WIDTH, HEAD_WIDTH);
}

static inline Int16x16 rectify(Int16x16 sums) {
    return int16_max(sums, (Int16x16){0});
}

static inline void add_rows(Int16x16 *sums, int vectors, const void *table, const uint16_t *rows, int count) {
    for (int i = 0; i < count; i++) {
        const Int16x16 *added = (const Int16x16 *)table + (long)rows[i] * vectors;
        UNROLL(8)
        for (int v = 0; v < vectors; v++) sums[v] += added[v];
    }
}

static inline void multiply(Int16x16 *outputs, int width, const void *paired, const Int16x16 *inputs, int count) {
    typedef int32_t Pair __attribute__((may_alias));
    const Int16x16 *weights = paired;
    Int32x8 sums[BOARD_WIDTH / 8] = {0};
    UNROLL(2)
    for (int i = 0; i < count / 2; i++) {
        Int16x16 pair = (Int16x16)((Int32x8){0} + ((const Pair *)inputs)[i]);
        UNROLL(8)
        for (int v = 0; v < width / 8; v++) sums[v] += int16_dot_pairs(pair, *weights++);
    }
    typedef int16_t Half __attribute__((vector_size(16), may_alias));
    UNROLL(8)
    for (int v = 0; v < width / 8; v++)
        ((Half *)outputs)[v] = __builtin_convertvector((sums[v] + (1 << (FACTOR_SHIFT - 1))) >> FACTOR_SHIFT, Half);
}

void legacy_accumulate_witch(const LegacyNetwork *network, const WitchFeatures *inputs, WitchAccumulator *accumulator) {
    const Layers *layers = &network->paired;
    Int16x16 sums[STOCK_VECTORS] = {0}, hidden[STOCK_VECTORS];
    add_rows(sums, STOCK_VECTORS, layers->stock, inputs->rows, inputs->count);
    for (int v = 0; v < STOCK_VECTORS; v++) hidden[v] = rectify(sums[v]);
    multiply(accumulator->sums, BOARD_WIDTH, layers->stock_to_board, hidden, STOCK_WIDTH);
}

void legacy_accumulate_board(const LegacyNetwork *network, const BoardFeatures *inputs, BoardAccumulator *accumulator) {
    const Layers *layers = &network->paired;
    Int16x16 sums[BOARD_VECTORS] = {0};
    add_rows(sums, BOARD_VECTORS, layers->board, inputs->board, BOARD_INPUTS);
    for (int v = 0; v < BOARD_VECTORS; v++) accumulator->sums[v] = sums[v];
    accumulator->shown = inputs->shown;
    accumulator->phase = inputs->phase;
    for (int lane = 0; lane < ORDER_SLOTS; lane++) {
        bool shown = inputs->shown >> lane & 1;
        Int16x16 order[ORDER_VECTORS] = {0}, price[ORDER_VECTORS] = {0};
        if (shown) add_rows(order, ORDER_VECTORS, layers->order, inputs->order[lane], ORDER_INPUTS);
        if (shown) add_rows(price, ORDER_VECTORS, layers->order, &inputs->next_price[lane], 1);
        for (int v = 0; v < ORDER_VECTORS; v++) {
            accumulator->order[lane][v] = order[v];
            // A missing order is never the best follower.
            accumulator->next_price[lane][v] = accumulator->next_price[lane + ORDER_SLOTS][v] =
                price[v] - (int16_t)(shown ? 0 : MAX_WEIGHT);
        }
    }
}

// An embedding is the board, then the best and the total of the orders. Each order counts its best follower in.
static inline void compute_embedding(Int16x16 *embedding, const Layers *layers, const WitchAccumulator *stock,
                                     const BoardAccumulator *board, const TurnFeatures *inputs) {
    WitchAccumulator all = *stock;
    add_rows(all.sums, BOARD_VECTORS, layers->board, inputs->board, TURN_INPUTS);
    for (int v = 0; v < BOARD_VECTORS; v++) embedding[v] = rectify(all.sums[v] + board->sums[v]);

    Int16x16 best[ORDER_VECTORS] = {0}, total[ORDER_VECTORS] = {0};
    for (uint64_t shown = board->shown; shown;) {
        int lane = pop_lowest(&shown);
        const Race *race = &inputs->races[lane];
        Int16x16 sums[ORDER_VECTORS] = {0};
        for (int i = 0; i < FOLLOWERS; i++) {
            const Int16x16 *next = (const Int16x16 *)layers->order[race->next[i]];
            for (int v = 0; v < ORDER_VECTORS; v++)
                sums[v] = int16_max(sums[v], next[v] + board->next_price[lane + 1 + i][v]);
        }
        for (int i = 0; i < RACE_INPUTS; i++)
            for (int v = 0; v < ORDER_VECTORS; v++) sums[v] += ((const Int16x16 *)layers->order[race->order[i]])[v];
        for (int v = 0; v < ORDER_VECTORS; v++) {
            sums[v] += board->order[lane][v];
            best[v] = int16_max(best[v], sums[v]);
            total[v] += rectify(sums[v]);
        }
    }
    for (int v = 0; v < ORDER_VECTORS; v++) {
        embedding[BOARD_VECTORS + v] = best[v];
        embedding[BOARD_VECTORS + ORDER_VECTORS + v] = total[v];
    }
}

float legacy_compute_output(const LegacyNetwork *network, const WitchAccumulator *const stock[2],
                            const BoardAccumulator board[2], const TurnFeatures race[2]) {
    const Layers *layers = &network->paired;
    Int16x16 embeddings[2][EMBEDDING_VECTORS], sum[EMBEDDING_VECTORS], gap[EMBEDDING_VECTORS];
    for (int seat = 0; seat < 2; seat++)
        compute_embedding(embeddings[seat], layers, stock[seat], &board[seat], &race[seat]);

    // The head runs once for each seat. Feeding it the embeddings' sum and gap lets both runs share the products.
    Int32x8 output = {0};
    for (int v = 0; v < EMBEDDING_VECTORS; v++) {
        sum[v] = embeddings[0][v] + embeddings[1][v];
        gap[v] = embeddings[0][v] - embeddings[1][v];
        output += int16_dot_pairs(gap[v], ((const Int16x16 *)layers->output_of_gap)[v]);
    }
    Int16x16 shared[HEAD_WIDTH / 16], opposed[HEAD_WIDTH / 16];
    multiply(shared, HEAD_WIDTH, layers->head_of_sum, sum, EMBEDDING_WIDTH);
    multiply(opposed, HEAD_WIDTH, layers->head_of_gap, gap, EMBEDDING_WIDTH);
    const Int16x16 *of_head = (const Int16x16 *)layers->output_of_head,
                   *of_phase = (const Int16x16 *)layers->output_of_phase[board->phase];
    for (int v = 0; v < HEAD_WIDTH / 16; v++) {
        Int16x16 base = shared[v] + ((const Int16x16 *)layers->head_bias)[v];
        output += int16_dot_pairs(rectify(base + opposed[v]) - rectify(base - opposed[v]), of_head[v] + of_phase[v]);
    }
    int64_t total = 0;
    for (int i = 0; i < 8; i++) total += output[i];
    return (float)total / (OUTPUT_DIVISOR << (SUM_SHIFT + FACTOR_SHIFT));
}
