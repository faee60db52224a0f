#include "src/eval/network.h"

#include <string.h>

float network_get_step(int exponent) {
    static const float ROOTS[] = {1, 0.84089642F, 0.70710678F, 0.59460356F};
    return ROOTS[exponent % 4] / (float)(1 << exponent / 4);
}

// Signed inputs are made unsigned by adding 128, and the initial sums take that out again.
void network_load(Network *network, const Weights *weights) {
    for (int index = 0; index < LAYER_COUNT; index++) {
        Layer *layer = &network->layers[index];
        LayerShape shape = network_get_shape(index);
        bool is_signed = index < CONTEXT_LAYER;
        memset(layer->initial_sums, 0, sizeof layer->initial_sums);
        for (int i = 0; i < shape.unit_count; i++) {
            const Unit *unit = &weights->layers[index][i];
            int8_t *bytes = (int8_t *)layer->weights + i / 32 * 32 * shape.input_count + i % 32 * 4;
            layer->scales[i / 8][i % 8] = network_get_step(unit->exponent) / (is_signed ? INPUT_ONE : ACTIVATION_ONE);
            layer->biases[i / 8][i % 8] = (float)unit->bias / 64;
            for (int j = 0; j < shape.input_count; j++) {
                bytes[j / 4 * 128 + j % 4] = (int8_t)unit->weights[j];
                if (is_signed) layer->initial_sums[i / 8][i % 8 * 2 + j / 2 % 2] -= (uint16_t)(128 * unit->weights[j]);
            }
        }
    }
}

// Adds a layer's outputs to two rows of `sums`, from two rows of `inputs`. Each step covers 4 inputs and 32 units.
__attribute__((always_inline)) static inline void apply_layer(const Network *network, int index, const void *inputs,
                                                              void *sums) {
    typedef uint32_t Quad __attribute__((may_alias));
    const Layer *layer = &network->layers[index];
    const Uint16x16 *weights = layer->weights;
    int quad_count = network_get_shape(index).input_count / 4;
    int vector_count = (network_get_shape(index).unit_count + 31) / 32 * 4;
    int chunk = index == OUTPUT_LAYER ? 4 : quad_count; // its large sums would overflow 16 bits
    uint32_t quads[MAX_LAYER_INPUTS / 2], offset = index < CONTEXT_LAYER ? 0x80808080 : 0;
    for (int i = 0; i < 2 * quad_count; i++) quads[i] = ((const Quad *)inputs)[i] ^ offset;
    for (int first = 0; first < vector_count; first += 4)
        for (int start = 0; start < quad_count; start += chunk) {
            Uint16x16 totals[8];
            for (int i = 0; i < 8; i++) totals[i] = layer->initial_sums[first + i % 4];
            for (uint32_t *quad = quads + start; quad < quads + start + chunk; quad++, weights += 4)
                for (int i = 0; i < 8; i++)
                    totals[i] +=
                        vector_dot_bytes((Uint16x16)((Uint32x8){0} + quad[i / 4 * quad_count]), weights[i % 4]);
            for (int i = 0; i < 8; i++) {
                Float32x8 *sum = (Float32x8 *)sums + i / 4 * vector_count + first + i % 4;
                *sum += __builtin_convertvector(vector_add_pairs(totals[i]), Float32x8) * layer->scales[first + i % 4];
                if (!start) *sum += layer->biases[first + i % 4];
            }
        }
}

// A clipped ReLU.
static inline void activate(void *restrict activations, const void *restrict sums, int count) {
    for (int i = 0; i < count; i++)
        ((uint8_t *)activations)[i] = (uint8_t)clamp((int)(((const float *)sums)[i] * ACTIVATION_ONE + 0.5F), 0, 255);
}

// Starts both seats' sums from a part of their contexts.
static inline void copy_context(void *sums, const float *context, size_t width) {
    memcpy(sums, context, width * sizeof(float));
    memcpy((float *)sums + width, context + CONTEXT_WIDTH, width * sizeof(float));
}

// Embeds each card in the context of both witches, and pools the embeddings by sum and maximum.
static inline void embed_cards(const Network *network, const Inputs *inputs, const float *context,
                               Activations *values) {
    uint16_t pooled[2][POOLED_WIDTH] = {0};
    for (int slot = 0; slot < inputs->order_count; slot++) {
        _Alignas(32) float hidden[2 * ORDER_WIDTH], sums[2 * ORDER_WIDTH] = {0};
        copy_context(hidden, context, ORDER_WIDTH);
        apply_layer(network, ORDER_LAYER, inputs->orders[slot], hidden);
        activate(values->order_hidden[slot], hidden, 2 * ORDER_WIDTH);
        apply_layer(network, ORDER_HIDDEN_LAYER, values->order_hidden[slot], sums);
        activate(values->orders[slot], sums, 2 * ORDER_WIDTH);
        for (int seat = 0; seat < 2; seat++)
            for (int i = 0; i < ORDER_WIDTH; i++) {
                uint16_t value = values->orders[slot][seat][i], *twice_max = &pooled[seat][ORDER_WIDTH + i];
                pooled[seat][i] += value;
                *twice_max = (uint16_t)max(*twice_max, 2 * value);
            }
    }
    for (int slot = 0; slot < TOME_SLOTS; slot++) {
        _Alignas(32) float sums[2 * TOME_WIDTH];
        copy_context(sums, context + ORDER_WIDTH, TOME_WIDTH);
        apply_layer(network, TOME_LAYER, inputs->tome[slot], sums);
        activate(values->tome[slot], sums, 2 * TOME_WIDTH);
        for (int seat = 0; seat < 2; seat++)
            for (int i = 0; i < TOME_WIDTH; i++) pooled[seat][2 * ORDER_WIDTH + i] += values->tome[slot][seat][i];
    }
    // Halving rounds to even, which has no bias.
    for (int seat = 0; seat < 2; seat++)
        for (int i = 0; i < POOLED_WIDTH; i++)
            values->pooled[seat][i] = (uint8_t)min((pooled[seat][i] + (pooled[seat][i] >> 1 & 1)) >> 1, 255);
}

static inline float dot_product(const float *floats, const void *bytes, bool is_signed, int count) {
    Float32x8 products = {0};
    for (int i = 0; i < count; i += 8)
        for (int lane = 0; lane < 8; lane++)
            products[lane] += floats[i + lane] * (float)(is_signed ? ((const int8_t *)bytes)[i + lane]
                                                                   : ((const uint8_t *)bytes)[i + lane]);
    return vector_sum(products);
}

static inline void compute_logits(const Inputs *inputs, const Activations *values, int seat, Prediction *prediction) {
    const float *outputs = values->outputs[seat];
    float coefficients[CAST_INPUTS] = {0};
    for (int slot = 0; slot < inputs->order_count; slot++)
        memcpy(coefficients + 3 * slot, values->order_outputs[slot][seat] + 1, 3 * sizeof(float));
    memcpy(coefficients + 3 * ORDER_SLOTS, outputs + CAST_OUTPUTS, (SPELL_OUTPUTS - CAST_OUTPUTS) * sizeof(float));
    prediction->distances[seat] = inputs->distances[seat];
    prediction->move_counts[seat] = inputs->move_counts[seat];
    for (int i = 0; i < inputs->move_counts[seat]; i++) {
        Move move = prediction->moves[seat][i] = inputs->moves[seat][i];
        float logit = 2 * outputs[REST_OUTPUT];
        if (move.verb == BREW)
            logit = 2 * values->order_outputs[rules_find_slot(inputs->state.orders, move.card)][seat][0];
        if (move.verb == LEARN) {
            const uint8_t *embedding = values->tome[rules_find_slot(inputs->state.tome, move.card)][seat];
            logit = dot_product(outputs + QUERY_OUTPUTS, embedding, false, TOME_WIDTH) / ACTIVATION_ONE;
        }
        if (move.verb == CAST)
            logit = dot_product(coefficients, inputs->casts[seat][i], true, CAST_INPUTS) / INPUT_ONE +
                    outputs[SPELL_OUTPUTS + move.card];
        prediction->logits[seat][i] = logit;
    }
}

// tanh(logit / 2), without libm, whose results differ between platforms.
static inline float convert_logit_to_win(float logit) {
    double power = 1 + __builtin_fabs(logit) / 4096;
    for (int i = 0; i < 12; i++) power *= power;
    return __builtin_copysignf((float)(1 - 2 / (power + 1)), logit);
}

void network_run(const Network *network, const Inputs *inputs, Activations *values, Prediction *prediction) {
    // 1. Each witch alone, then the context of both.
    _Alignas(32) float witches[2][WITCH_WIDTH] = {0}, context[2 * CONTEXT_WIDTH] = {0}, trunk[2 * TRUNK_WIDTH];
    apply_layer(network, WITCH_LAYER, inputs->witches, witches);
    for (int seat = 0; seat < 2; seat++) {
        activate(values->witches[seat], witches[seat], WITCH_WIDTH);
        memcpy(values->witches[!seat] + WITCH_WIDTH, values->witches[seat], WITCH_WIDTH);
    }
    apply_layer(network, CONTEXT_LAYER, values->witches, context);
    apply_layer(network, BOARD_LAYER, inputs->board, context);

    // 2. The cards, then the residual trunk.
    embed_cards(network, inputs, context, values);
    copy_context(trunk, context + ORDER_WIDTH + TOME_WIDTH, TRUNK_WIDTH);
    apply_layer(network, POOLED_LAYER, values->pooled, trunk);
    activate(values->trunk[0], trunk, 2 * TRUNK_WIDTH);
    for (int i = 0; i < 2 * BLOCK_COUNT; i++) {
        _Alignas(32) float hidden[2 * TRUNK_WIDTH] = {0};
        float *sums = i % 2 ? trunk : hidden;
        apply_layer(network, FIRST_BLOCK_LAYER + i, values->trunk[i], sums);
        activate(values->trunk[i + 1], sums, 2 * TRUNK_WIDTH);
    }

    // 3. The heads. Each order gives the logit of its brew, and the coefficients of its three cast inputs.
    memset(values, 0, sizeof values->outputs + sizeof values->order_outputs);
    apply_layer(network, OUTPUT_LAYER, values->trunk[2 * BLOCK_COUNT], values->outputs);
    for (int slot = 0; slot < inputs->order_count; slot++) {
        float sums[2][ORDER_WIDTH];
        for (int seat = 0; seat < 2; seat++)
            for (int i = 0; i < ORDER_WIDTH; i++)
                sums[seat][i] =
                    (float)values->orders[slot][seat][i] / ACTIVATION_ONE + values->outputs[seat][GATE_OUTPUTS + i];
        activate(values->gated[slot], sums, 2 * ORDER_WIDTH);
        apply_layer(network, ORDER_OUTPUT_LAYER, values->gated[slot], values->order_outputs[slot]);
    }
    for (int seat = 0; seat < 2; seat++) compute_logits(inputs, values, seat, prediction);
    prediction->win = convert_logit_to_win(values->outputs[0][WIN_OUTPUT] - values->outputs[1][WIN_OUTPUT]);
    prediction->margin = (float)rules_get_margin(&inputs->state) +
                         RUPEES_PER_OUTPUT * (values->outputs[0][MARGIN_OUTPUT] - values->outputs[1][MARGIN_OUTPUT]);
}
