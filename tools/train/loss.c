#include "tools/train/loss.h"

#include "src/search/settings.h"

#include <math.h>

static const float MIN_RATIO = 0.75F, MAX_RATIO = 1.3F, MAX_LOSING_RATIO = 4;
static const float POLICY_WEIGHT = 5, WIN_WEIGHT = 8, MARGIN_WEIGHT = 2;

// With searches. A draw's return is noisy, and counts for less. The temperature makes the worse moves' logits count
// too.
static const float SEARCH_POLICY_WEIGHT = 0.9F, SEARCH_WIN_WEIGHT = 32, SEARCH_MARGIN_WEIGHT = 4, DRAW_WEIGHT = 0.4F;
static const float SEARCH_POLICY_TEMPERATURE = 3;

// A draw's own error is luck, and is not passed to earlier steps. An exploratory or blind step cuts the trace.
static float extend_trace(float *trace, float error, const Transition *transition, float lambda) {
    float later = transition->final_turn ? 0 : transition->kind == DRAW_STEP ? *trace : lambda * *trace;
    *trace = transition->kind == MOVE_STEP ? error + later : transition->kind == DRAW_STEP ? later : 0;
    return error + later;
}

void compute_advantages(Sample *samples, int step_count, int stride, Lambdas lambdas) {
    float win_trace = 0, margin_trace = 0;
    for (int step = step_count - 1; step >= 0; step--) {
        Sample *sample = &samples[step * stride];
        const Transition *transition = &sample->transition;
        float win = sample[stride].prediction.win, margin = sample[stride].prediction.margin;
        if (transition->final_turn) {
            win = (float)clamp(transition->final_margin, -1, 1);
            margin = (float)transition->final_margin;
        }
        if (transition->kind != DRAW_STEP) win *= DEFAULT_SETTINGS.discount;
        sample->win_advantage = extend_trace(&win_trace, win - sample->prediction.win, transition, lambdas.win);
        sample->margin_advantage =
            extend_trace(&margin_trace, margin - sample->prediction.margin, transition, lambdas.margin);
    }
}

// Cross-entropy for the win, and Huber loss for the margin. The targets are the sample's returns, or else its values.
static void differentiate_values(OutputGradient *gradient, const Prediction *prediction, const Sample *sample,
                                 float win_weight, float margin_weight) {
    bool has_return = sample->transition.kind == MOVE_STEP || sample->transition.kind == DRAW_STEP;
    if (!has_return && !sample->is_searched) return;
    float win_error = prediction->win - sample->prediction.win - (has_return ? sample->win_advantage : 0);
    float margin_error = prediction->margin - sample->prediction.margin - (has_return ? sample->margin_advantage : 0);
    gradient->win_logit = win_weight * win_error / 2;
    gradient->margin = margin_weight * fminf(fmaxf(margin_error / RUPEES_PER_OUTPUT, -1), 1) / RUPEES_PER_OUTPUT;
}

void differentiate_ppo_loss(OutputGradient *gradient, const Prediction *prediction, const Sample *sample,
                            float entropy_weight) {
    StepKind kind = sample->transition.kind;
    *gradient = (OutputGradient){0};
    differentiate_values(gradient, prediction, sample, WIN_WEIGHT, MARGIN_WEIGHT);
    for (int seat = 0; seat < 2 && (kind == MOVE_STEP || kind == BLIND_STEP); seat++) {
        float log_policy[MAX_MOVES], old_log_policy[MAX_MOVES], entropy = 0;
        compute_log_policy(log_policy, prediction, seat, 1);
        compute_log_policy(old_log_policy, &sample->prediction, seat, 1);
        int count = prediction->move_counts[seat], chosen = sample->transition.move_indices[seat];
        for (int i = 0; i < count; i++) entropy -= expf(log_policy[i]) * log_policy[i];
        float advantage =
            (sample->win_advantage + DEFAULT_SETTINGS.rupee * sample->margin_advantage) * (seat ? -1.0F : 1);
        float ratio = expf(log_policy[chosen] - old_log_policy[chosen]);
        bool is_clipped = advantage > 0 ? ratio > MAX_RATIO : ratio < MIN_RATIO || ratio > MAX_LOSING_RATIO;
        float gain = is_clipped ? 0 : ratio * advantage;
        for (int i = 0; i < count; i++) {
            float probability = expf(log_policy[i]);
            gradient->logits[seat][i] = POLICY_WEIGHT * (gain * (probability - (float)(i == chosen)) +
                                                         entropy_weight * probability * (log_policy[i] + entropy));
        }
    }
}

void differentiate_search_loss(OutputGradient *gradient, const Prediction *prediction, const Sample *sample) {
    float weight = sample->transition.kind == DRAW_STEP ? DRAW_WEIGHT : 1;
    *gradient = (OutputGradient){0};
    differentiate_values(gradient, prediction, sample, weight * SEARCH_WIN_WEIGHT, weight * SEARCH_MARGIN_WEIGHT);
    for (int seat = 0; seat < 2; seat++) {
        float log_policy[MAX_MOVES], target[MAX_MOVES];
        compute_log_policy(log_policy, prediction, seat, SEARCH_POLICY_TEMPERATURE);
        compute_log_policy(target, &sample->prediction, seat, SEARCH_POLICY_TEMPERATURE);
        for (int i = 0; i < prediction->move_counts[seat]; i++)
            gradient->logits[seat][i] =
                SEARCH_POLICY_WEIGHT / SEARCH_POLICY_TEMPERATURE * (expf(log_policy[i]) - expf(target[i]));
    }
}

// The search is far more sensitive to an error in the win than to one in a logit, so the win counts double.
void differentiate_distillation_loss(OutputGradient *gradient, const Prediction *prediction,
                                     const Prediction *teacher) {
    differentiate_search_loss(gradient, prediction, &(Sample){.prediction = *teacher, .is_searched = true});
    gradient->win_logit *= 2;
}
