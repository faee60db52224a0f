// Prints a weights file as the C string that src/eval/packing.c decodes.
#include "tools/util/error.h"
#include "tools/weights/encoder.h"
#include "tools/weights/weights_file.h"

#include <inttypes.h>

enum { CHARACTERS_PER_LINE = 1000 };

int main(int argc, char **argv) {
    static Weights weights;
    if (argc != 2) fail("usage: pack_weights FILE");
    fclose(weights_file_load(&weights, argv[1]));
    int count;
    uint16_t *characters = encode_weights(&weights, &count);
    uint64_t checksum = 0;
    StringBuffer text = {0};
    for (int i = 0; i < count; i++) {
        if (i && i % CHARACTERS_PER_LINE == 0) buffer_append_string(&text, "\"\nu\"");
        buffer_append_code_point(&text, characters[i]);
        checksum = hash_add(checksum, characters[i]);
    }
    printf("// The trained network, packed. The bot stops at once if a character of it has changed.\n"
           "#include \"src/eval/packing.h\"\n\n"
           "const uint64_t PACKED_CHECKSUM = 0x%" PRIx64 "U;\n"
           "const uint16_t PACKED_WEIGHTS[] =\nu\"%s\";\n",
           checksum, text.data);
    free(characters);
    buffer_free(&text);
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
