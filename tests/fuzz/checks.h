// Invariants that hold for any input. require_printable and require_json free `text`.
#pragma once

#include "tools/util/json.h"

#include <stdlib.h>

static inline void require(bool condition) {
    if (!condition) abort();
}

// No text from a file may reach a terminal as a control character.
static inline void require_printable(StringBuffer *text) {
    for (size_t i = 0; i < text->length; i++) require((unsigned char)text->data[i] >= ' ' || text->data[i] == '\n');
    buffer_free(text);
}

static inline void require_json(StringBuffer *text) {
    JsonDocument document = {0};
    require(json_parse(&document, text->data));
    json_free(&document);
    buffer_free(text);
}
