// Backpropagation through the bot's own forward pass. Rounding counts as the identity (a straight-through estimator).
#pragma once

#include "tools/train/parameters.h"

enum { BATCH_SIZE = 16 };

// A loss's gradient with respect to a Prediction. The win is tanh(win_logit / 2).
typedef struct {
    float win_logit, margin, logits[2][MAX_MOVES];
} OutputGradient;

// What network_run read and wrote for each state, and the loss's gradient there.
typedef struct {
    const Inputs *inputs;
    Activations activations[BATCH_SIZE];
    OutputGradient output_gradients[BATCH_SIZE];
} TrainingBatch;

// Scratch memory for one thread, which the caller frees.
typedef struct BackwardPass BackwardPass;
BackwardPass *backward_create(void);

// Receives a layer's inputs, and the loss's gradient with respect to its outputs. Both have `row_count` rows.
typedef void LayerVisitor(void *context, int layer, const float *inputs, const float *output_gradient, int row_count);

// The visitor that adds the gradient with respect to the parameters to `context`, a Parameters.
LayerVisitor accumulate_parameter_gradient;

// Backpropagates the batch's total loss through `parameters`, and calls `visit` once for each layer.
void backward_run(BackwardPass *pass, const TrainingBatch *batch, const Parameters *parameters, LayerVisitor *visit,
                  void *context);
