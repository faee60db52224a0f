#include "tests/properties/check.h"

#include "src/eval/packing.h"
#include "tools/legacy/evaluator.h"
#include "tools/weights/encoder.h"
#include "tools/weights/weights_file.h"

#include <string.h>

// Reads `text`, the part of a file after its version number, and frees it. Hashes the values over whole games in every
// league, each state before its cards are drawn.
static uint64_t hash_legacy_values(StringBuffer *text, int version, Random random) {
    const char *error;
    FILE *file = fmemopen(text->data, text->length, "r");
    Evaluator *evaluator = legacy_create_evaluator(file, version, false, &error);
    CHECK_MESSAGE(evaluator, "%s", error);
    fclose(file);
    buffer_free(text);
    uint64_t hash = 0;
    for (int seed = 0; seed < 12; seed++) {
        Decks decks;
        for (State state = deal_start(&decks, seed, min(seed + 1, 3)); !rules_is_over(&state);
             deal_refill(&decks, &state)) {
            evaluator->set_root(evaluator, &state);
            Move chosen[2], moves[MAX_MOVES];
            for (int seat = 0; seat < 2; seat++) {
                int count = rules_list_moves(&state, seat, moves);
                chosen[seat] = moves[moves[0].verb == BREW ? 0 : random_next_below(&random, count)];
            }
            rules_play(&state, chosen[0], chosen[1]);
            hash = hash_add(hash, (uint64_t)(int64_t)(legacy_evaluate(evaluator, &state) * 1e7F));
        }
    }
    free(evaluator);
    return hash;
}

// The hashes are those that the last release to write version 2 gives.
PROPERTY(old_weights_give_the_values_they_gave) {
    enum { UNNAMED_WEIGHTS = 73696 };
    static const uint64_t HASHES[] = {0x5f2e709a485f382f, 0xcf61c00e02d099b0};
    for (int version = 1; version <= 2; version++) {
        *random = (Random){(uint64_t)version};
        StringBuffer text = {0};
        for (int i = 0; i < UNNAMED_WEIGHTS; i++) buffer_append_int(&text, random_next_below(random, 81) - 40, '\n');
        buffer_append_string(&text, "end\n");
        CHECK_COMPARE(hash_legacy_values(&text, version, *random), ==, HASHES[version - 1]);
    }
}

static void append_random_groups(StringBuffer *text, const char *groups, Random *random) {
    char name[32];
    for (int length; sscanf(groups, "%31s%n", name, &length) == 1;) {
        char *rest;
        long rows = strtol(groups + length, &rest, 10), width = strtol(rest, &rest, 10);
        buffer_appendf(text, "%s %ld %ld\n", name, rows, width);
        for (long i = 0; i < rows * width; i++) buffer_append_int(text, random_next_below(random, 81) - 40, '\n');
        groups = rest;
    }
}

// The groups are those that a planner feeds, and those that version 2 lacks. The hashes are from the first release to
// write each version.
PROPERTY(named_weights_give_the_values_they_gave) {
    static const char GROUPS[] = "NEED_MET 32 64 BOOK_NEED 40 64 READY_GAIN 16 64 RICH_GAIN 24 64 LEAN_GAIN 16 64 "
                                 "MEAN_NEED 22 64 DECK_NOW 8 64 DECK_NEXT 12 64 TOME_GAIN 72 64 BEST_GAIN 12 64 "
                                 "TIME 48 32 COST 56 32 NEXT_RACE 216 32 stock_to_board 64 64 head_of_gap.board 64 32 "
                                 "head_of_gap.total 32 32 output_of_phase 7 32";
    static const struct {
        int version;
        const char *planner, *more_groups;
        uint64_t hash;
    } FILES[] = {{3, "", "", 0x274e51e6ab4952f2},
                 {4, "plain", "", 0x274e51e6ab4952f2},
                 {4, "steady", "STEADY_NEED 40 64 LEAN_COST 24 32", 0x36d2afb238bd87c8}};
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        *random = (Random){3};
        StringBuffer text = {0};
        buffer_appendf(&text, "%s\n", FILES[i].planner);
        append_random_groups(&text, GROUPS, random);
        append_random_groups(&text, FILES[i].more_groups, random);
        buffer_append_string(&text, "end\n");
        CHECK_COMPARE(hash_legacy_values(&text, FILES[i].version, *random), ==, FILES[i].hash);
    }
}

// Uniform over the format's whole range, or mostly zeros.
static void randomize_weights(Weights *weights, bool is_sparse, Random *random) {
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        for (int i = 0; i < network_get_shape(layer).unit_count; i++) {
            Unit *unit = &weights->layers[layer][i];
            unit->exponent = (int16_t)random_next_below(random, MAX_EXPONENT + 1);
            unit->bias = (int16_t)(is_sparse ? 0 : random_next_below(random, 2 * MAX_BIAS + 1) - MAX_BIAS);
            for (int j = 0; j < network_get_shape(layer).input_count; j++) {
                int weight = random_next_below(random, 2 * MAX_WEIGHT + 1) - MAX_WEIGHT;
                unit->weights[j] = (int16_t)(is_sparse && random_next_below(random, 1000) ? 0 : weight);
            }
        }
}

PROPERTY(weights_survive_a_file) {
    static Weights weights, read;
    StringBuffer text = {0};
    randomize_weights(&weights, false, random);
    weights_file_format(&text, &weights);
    char *layers = strchr(text.data, '\n');
    FILE *file = fmemopen(layers, strlen(layers), "r");
    CHECK(!weights_file_read_layers(&read, file));
    CHECK(!memcmp(&weights, &read, sizeof weights));
    fclose(file);
    buffer_free(&text);
}

PROPERTY(weights_survive_packing) {
    static Weights weights, decoded;
    for (int is_sparse = 0; is_sparse < 2; is_sparse++) {
        randomize_weights(&weights, is_sparse, random);
        int count;
        uint16_t *packed = encode_weights(&weights, &count);
        uint64_t checksum = 0;
        for (int i = 0; i < count; i++) checksum = hash_add(checksum, packed[i]);
        CHECK(packing_decode(&decoded, packed, checksum));
        CHECK(!memcmp(&weights, &decoded, sizeof weights));
        packed[random_next_below(random, count)] ^= 1;
        CHECK(!packing_decode(&decoded, packed, checksum));
        free(packed);
    }
}
