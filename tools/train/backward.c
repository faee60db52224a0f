#include "tools/train/backward.h"

#include "tools/train/matrix.h"
#include "tools/util/memory.h"

// Gradients, in the shapes of Activations. After backpropagate_layer, each is that of the sum before the activation.
struct BackwardPass {
    _Alignas(64) float outputs[BATCH_SIZE][2][OUTPUT_WIDTH], order_outputs[BATCH_SIZE][ORDER_SLOTS][2][4];
    float gated[BATCH_SIZE][ORDER_SLOTS][2][ORDER_WIDTH], orders[BATCH_SIZE][ORDER_SLOTS][2][ORDER_WIDTH];
    float order_hidden[BATCH_SIZE][ORDER_SLOTS][2][ORDER_WIDTH], tome[BATCH_SIZE][TOME_SLOTS][2][TOME_WIDTH];
    float trunk[BATCH_SIZE][2][TRUNK_WIDTH], hidden[BATCH_SIZE][2][TRUNK_WIDTH], pooled[BATCH_SIZE][2][POOLED_WIDTH];
    float context[BATCH_SIZE][2][CONTEXT_WIDTH], both_witches[BATCH_SIZE][2][2 * WITCH_WIDTH];
    float witches[BATCH_SIZE][2][WITCH_WIDTH];
    float layer_inputs[BATCH_SIZE * 2 * TOME_SLOTS * MAX_LAYER_INPUTS];
    float products[BATCH_SIZE * 2 * TOME_SLOTS * MAX_LAYER_INPUTS];
    const Parameters *parameters;
    LayerVisitor *visit;
    void *visitor_context;
};

BackwardPass *backward_create(void) {
    return allocate(sizeof(BackwardPass));
}

void accumulate_parameter_gradient(void *context, int layer, const float *inputs, const float *output_gradient,
                                   int row_count) {
    Parameters *gradient = context;
    LayerShape shape = network_get_shape(layer);
    add_matrix_product(gradient->weights[layer], (MatrixView){output_gradient, 1, shape.unit_count}, inputs,
                       shape.unit_count, row_count, shape.input_count);
    for (int row = 0; row < row_count; row++)
        for (int i = 0; i < shape.unit_count; i++)
            gradient->biases[layer][i] += output_gradient[row * shape.unit_count + i];
}

static inline bool is_unclipped(int activation) {
    return activation > 0 && activation < 255;
}

// `first_inputs` is the layer's input in the batch's first Inputs or Activations, and has `rows_per_state` rows.
// Visits the layer, and adds to `input_gradient` unless that is NULL.
static void backpropagate_layer(BackwardPass *pass, int layer, const void *first_inputs, int rows_per_state,
                                const void *output_gradient, void *input_gradient) {
    LayerShape shape = network_get_shape(layer);
    int row_count = BATCH_SIZE * rows_per_state, count = rows_per_state * shape.input_count;
    bool reads_inputs = layer < CONTEXT_LAYER;
    for (size_t state = 0; state < BATCH_SIZE; state++) {
        const uint8_t *bytes =
            (const uint8_t *)first_inputs + state * (reads_inputs ? sizeof(Inputs) : sizeof(Activations));
        float *inputs = pass->layer_inputs + state * (size_t)count;
        for (int i = 0; i < count; i++)
            inputs[i] = reads_inputs ? (float)(int8_t)bytes[i] / INPUT_ONE : (float)bytes[i] / ACTIVATION_ONE;
    }
    const float *outputs = output_gradient;
    pass->visit(pass->visitor_context, layer, pass->layer_inputs, outputs, row_count);
    if (!input_gradient) return;
    memset(pass->products, 0, sizeof(float) * BATCH_SIZE * (size_t)count);
    add_matrix_product(pass->products, (MatrixView){outputs, shape.unit_count, 1}, pass->parameters->weights[layer],
                       row_count, shape.unit_count, shape.input_count);
    for (int i = 0; i < BATCH_SIZE * count; i++)
        ((float *)input_gradient)[i] +=
            pass->products[i] * (float)is_unclipped((int)(pass->layer_inputs[i] * ACTIVATION_ONE));
}

static void backpropagate_heads(BackwardPass *pass, const TrainingBatch *batch, int state, int seat) {
    const Inputs *inputs = &batch->inputs[state];
    const Activations *values = &batch->activations[state];
    const OutputGradient *given = &batch->output_gradients[state];
    float *outputs = pass->outputs[state][seat], coefficients[CAST_INPUTS] = {0}, sign = seat ? -1 : 1;
    outputs[WIN_OUTPUT] = sign * given->win_logit;
    outputs[MARGIN_OUTPUT] = sign * RUPEES_PER_OUTPUT * given->margin;
    for (int i = 0; i < inputs->move_counts[seat]; i++) {
        Move move = inputs->moves[seat][i];
        float logit = given->logits[seat][i];
        if (move.verb == BREW) {
            pass->order_outputs[state][rules_find_slot(inputs->state.orders, move.card)][seat][0] = 2 * logit;
        } else if (move.verb == LEARN) {
            int slot = rules_find_slot(inputs->state.tome, move.card);
            for (int j = 0; j < TOME_WIDTH; j++) {
                outputs[QUERY_OUTPUTS + j] += logit * (float)values->tome[slot][seat][j] / ACTIVATION_ONE;
                pass->tome[state][slot][seat][j] = logit * values->outputs[seat][QUERY_OUTPUTS + j];
            }
        } else if (move.verb == CAST) {
            outputs[SPELL_OUTPUTS + move.card] += logit;
            for (int j = 0; j < CAST_INPUTS; j++) coefficients[j] += logit * inputs->casts[seat][i][j] / INPUT_ONE;
        } else {
            outputs[REST_OUTPUT] = 2 * logit;
        }
    }
    for (int slot = 0; slot < ORDER_SLOTS; slot++)
        memcpy(pass->order_outputs[state][slot][seat] + 1, coefficients + 3 * slot, 3 * sizeof(float));
    memcpy(outputs + CAST_OUTPUTS, coefficients + 3 * ORDER_SLOTS, (SPELL_OUTPUTS - CAST_OUTPUTS) * sizeof(float));
}

// The maximum's gradient goes to the first order that has it.
static void backpropagate_pooling(BackwardPass *pass, const TrainingBatch *batch, int state, int seat) {
    const Activations *values = &batch->activations[state];
    float *pooled = pass->pooled[state][seat];
    for (int slot = 0; slot < batch->inputs[state].order_count; slot++)
        for (int i = 0; i < ORDER_WIDTH; i++) {
            int value = values->orders[slot][seat][i];
            float of_max = pooled[ORDER_WIDTH + i] * (float)(value == values->pooled[seat][ORDER_WIDTH + i]);
            pooled[ORDER_WIDTH + i] -= of_max;
            pass->orders[state][slot][seat][i] =
                (pass->gated[state][slot][seat][i] + pooled[i] / 2 + of_max) * (float)is_unclipped(value);
        }
    for (int slot = 0; slot < TOME_SLOTS; slot++)
        for (int i = 0; i < TOME_WIDTH; i++) {
            float *tome = &pass->tome[state][slot][seat][i];
            *tome = (*tome + pooled[2 * ORDER_WIDTH + i] / 2) * (float)is_unclipped(values->tome[slot][seat][i]);
        }
}

// Adds one seat's row of each of `slot_count` cards to `total`.
static void sum_over_slots(float *total, const void *cards, int seat, int slot_count, int width) {
    for (int slot = 0; slot < slot_count; slot++)
        for (int i = 0; i < width; i++) total[i] += ((const float *)cards)[(2 * slot + seat) * width + i];
}

#define FOR_EACH_SEAT(state, seat) \
    for (int(state) = 0; (state) < BATCH_SIZE; (state)++) \
        for (int(seat) = 0; (seat) < 2; (seat)++)

void backward_run(BackwardPass *pass, const TrainingBatch *batch, const Parameters *parameters, LayerVisitor *visit,
                  void *context) {
    const Inputs *inputs = batch->inputs;
    const Activations *values = batch->activations;
    memset(pass, 0, (size_t)((char *)pass->layer_inputs - (char *)pass));
    pass->parameters = parameters;
    pass->visit = visit;
    pass->visitor_context = context;

    // 1. The heads.
    FOR_EACH_SEAT(state, seat) backpropagate_heads(pass, batch, state, seat);
    backpropagate_layer(pass, ORDER_OUTPUT_LAYER, values->gated, 2 * ORDER_SLOTS, pass->order_outputs, pass->gated);
    FOR_EACH_SEAT(state, seat)
    sum_over_slots(pass->outputs[state][seat] + GATE_OUTPUTS, pass->gated[state], seat, ORDER_SLOTS, ORDER_WIDTH);
    backpropagate_layer(pass, OUTPUT_LAYER, values->trunk[2 * BLOCK_COUNT], 2, pass->outputs, pass->trunk);

    // 2. The residual trunk, then the cards.
    for (int i = 2 * BLOCK_COUNT - 2; i >= 0; i -= 2) {
        memset(pass->hidden, 0, sizeof pass->hidden);
        backpropagate_layer(pass, FIRST_BLOCK_LAYER + i + 1, values->trunk[i + 1], 2, pass->trunk, pass->hidden);
        backpropagate_layer(pass, FIRST_BLOCK_LAYER + i, values->trunk[i], 2, pass->hidden, pass->trunk);
    }
    backpropagate_layer(pass, POOLED_LAYER, values->pooled, 2, pass->trunk, pass->pooled);
    FOR_EACH_SEAT(state, seat) backpropagate_pooling(pass, batch, state, seat);
    backpropagate_layer(pass, TOME_LAYER, inputs->tome, 2 * TOME_SLOTS, pass->tome, NULL);
    backpropagate_layer(pass, ORDER_HIDDEN_LAYER, values->order_hidden, 2 * ORDER_SLOTS, pass->orders,
                        pass->order_hidden);
    backpropagate_layer(pass, ORDER_LAYER, inputs->orders, 2 * ORDER_SLOTS, pass->order_hidden, NULL);

    // 3. The context, then each witch alone.
    FOR_EACH_SEAT(state, seat) {
        float *row = pass->context[state][seat];
        sum_over_slots(row, pass->order_hidden[state], seat, ORDER_SLOTS, ORDER_WIDTH);
        sum_over_slots(row + ORDER_WIDTH, pass->tome[state], seat, TOME_SLOTS, TOME_WIDTH);
        memcpy(row + ORDER_WIDTH + TOME_WIDTH, pass->trunk[state][seat], sizeof pass->trunk[state][seat]);
    }
    backpropagate_layer(pass, BOARD_LAYER, inputs->board, 2, pass->context, NULL);
    backpropagate_layer(pass, CONTEXT_LAYER, values->witches, 2, pass->context, pass->both_witches);
    FOR_EACH_SEAT(state, seat) {
        for (int i = 0; i < WITCH_WIDTH; i++)
            pass->witches[state][seat][i] =
                pass->both_witches[state][seat][i] + pass->both_witches[state][!seat][WITCH_WIDTH + i];
    }
    backpropagate_layer(pass, WITCH_LAYER, inputs->witches, 2, pass->witches, NULL);
}
