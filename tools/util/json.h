// An in-place JSON parser. For output, see json_writer.h.
#pragma once

#include "tools/util/string_buffer.h"

enum { JSON_MAX_DEPTH = 64 };

typedef enum { JSON_NULL, JSON_BOOLEAN, JSON_NUMBER, JSON_STRING, JSON_ARRAY, JSON_OBJECT } JsonType;

// Values are stored in one array, in preorder.
typedef struct {
    const char *key; // NULL outside an object
    const char *text; // a string's contents, or where a number starts: 64-bit seeds must not pass through a double
    uint32_t span; // the number of values in this subtree
    uint8_t type; // a JsonType
    bool last; // has no next sibling
} Json;

// Zero-initialise. It can be reused for another json_parse.
typedef struct {
    Json *values;
    size_t count, capacity;
    char error[96];
} JsonDocument;

// Parses `source`, which it modifies and the result points into. Returns the root, or NULL with `document->error` set.
const Json *json_parse(JsonDocument *document, char *source);
void json_free(JsonDocument *document);

// The accessors return NULL or false for NULL, a value of the wrong type, or an integer out of range.
const Json *json_get_first(const Json *container);
const Json *json_get_next(const Json *member);
const Json *json_get(const Json *object, const char *key);
const Json *json_get_element(const Json *array, int index);
const char *json_get_string(const Json *value);
bool json_get_int64(const Json *value, int64_t *number);
bool json_get_int(const Json *value, int low, int high, int *number);
