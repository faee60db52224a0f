// The returns of a rollout, and the gradients of the training losses.
#pragma once

#include "tools/train/backward.h"
#include "tools/train/environment.h"

typedef struct {
    Prediction prediction; // of the network that played, or of its search
    bool is_searched;
    Transition transition;
    float win_advantage, margin_advantage; // TD(lambda) errors
} Sample;

// The lambda of each value's returns.
typedef struct {
    float win, margin;
} Lambdas;

// Sets the advantages of one environment's `step_count` samples, which are `stride` apart. The sample after them must
// hold a prediction.
void compute_advantages(Sample *samples, int step_count, int stride, Lambdas lambdas);

// Fills `gradient` for the learning network's `prediction`. The loss is PPO's clipped objective (Schulman et al., 2017)
// with an entropy bonus, and the errors of the values.
void differentiate_ppo_loss(OutputGradient *gradient, const Prediction *prediction, const Sample *sample,
                            float entropy_weight);

// The same for a run with searches. The loss is the errors of the values, and the divergence from the sample's
// policies.
void differentiate_search_loss(OutputGradient *gradient, const Prediction *prediction, const Sample *sample);

// The same with `teacher`'s outputs as the targets.
void differentiate_distillation_loss(OutputGradient *gradient, const Prediction *prediction, const Prediction *teacher);
