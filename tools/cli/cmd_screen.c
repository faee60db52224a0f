// `cauldron screen`: a network's error on stored positions.
#include "tools/cli/commands.h"

#include "tools/legacy/evaluator.h"
#include "tools/train/positions.h"
#include "tools/util/error.h"
#include "tools/weights/load_evaluator.h"

#include <errno.h>
#include <math.h>

enum { DRAFT_PHASE, MIDDLE_PHASE, ENDING_PHASE, PHASE_COUNT };

static const char *weights_path;

static const Flag FLAGS[] = {
    STRING_FLAG("--from", "FILE", &weights_path, "measure these weights instead of the built-in ones"),
    {0},
};

static int get_phase(const State *state) {
    if (min(state->witch[0].potions_left, state->witch[1].potions_left) <= 2) return ENDING_PHASE;
    return state->turn < 10 ? DRAFT_PHASE : MIDDLE_PHASE;
}

static int run_screen_command(char **operands) {
    FILE *file = fopen(operands[0], "rb");
    PositionList positions = {0};
    const char *error = file ? positions_read(&positions, file) : strerror(errno);
    if (error) fail("%s: %s", operands[0], error);
    fclose(file);
    Evaluator *evaluator = create_evaluator(weights_path);
    double search_errors[PHASE_COUNT] = {0}, outcome_errors[PHASE_COUNT] = {0};
    int counts[PHASE_COUNT] = {0};
    for (size_t i = 0; i < positions.count; i++) {
        const LabeledPosition *position = &positions.items[i];
        Prediction prediction;
        evaluator->set_root(evaluator, &position->state);
        evaluator->predict(evaluator, &position->state, &prediction);
        float value = legacy_combine_value(prediction.win, prediction.margin);
        int phase = get_phase(&position->state);
        search_errors[phase] += pow(value - position->search_value, 2);
        outcome_errors[phase] += pow(value - position->outcome, 2);
        counts[phase]++;
    }
    printf("%zu positions; root mean square error\n%-8s %9s %12s %13s\n", positions.count, "phase", "positions",
           "from search", "from outcome");
    for (int phase = 0; phase < PHASE_COUNT; phase++)
        if (counts[phase])
            printf("%-8s %9d %12.4f %13.4f\n", (const char *[]){"draft", "middle", "ending"}[phase], counts[phase],
                   sqrt(search_errors[phase] / counts[phase]), sqrt(outcome_errors[phase] / counts[phase]));
    free(evaluator);
    free(positions.items);
    return EXIT_SUCCESS;
}

const CliCommand SCREEN_COMMAND = {
    .name = "screen",
    .summary = "measure a network's error on stored positions",
    .synopsis = "FILE [OPTIONS]",
    .description = "Compares the network's values with the labels that `cauldron label` stored in FILE.",
    .is_engine_only = true,
    .flags = FLAGS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run_screen_command,
};
