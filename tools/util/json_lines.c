#include "tools/util/json_lines.h"

#include "tools/util/memory.h"

#include <errno.h>

// Reads to the first line end that is outside all braces, or inside a string. Returns the length.
static long read_record(JsonLinesReader *reader, bool *is_closed) {
    long length = 0;
    int depth = 0;
    bool is_in_string = false, is_escaped = false;
    for (int byte; length < MAX_JSON_RECORD_BYTES && (byte = getc_unlocked(reader->file)) != EOF;) {
        reader->record[length++] = (char)(byte ? byte : 0xff); // a NUL would hide the rest from the parser
        reader->newline_count += byte == '\n';
        if ((byte == '\n' || byte == '\r') && (depth <= 0 || is_in_string)) break;
        if (!is_in_string) depth += (byte == '{') - (byte == '}');
        is_in_string ^= byte == '"' && !is_escaped;
        is_escaped = is_in_string && !is_escaped && byte == '\\';
    }
    reader->record[length] = '\0';
    *is_closed = depth <= 0;
    return length;
}

static bool is_interrupted_write(const JsonLinesReader *reader) {
    return feof(reader->file) && !strchr(reader->record, '\n') && reader->is_record_prefix &&
           reader->is_record_prefix(utf8_skip_bom(reader->record), reader->context);
}

const Json *json_lines_read_next(JsonLinesReader *reader) {
    if (!reader->record) reader->record = allocate(MAX_JSON_RECORD_BYTES + 1);
    for (;;) {
        bool is_closed;
        reader->line_number = reader->newline_count + 1;
        long length = read_record(reader, &is_closed);
        if (ferror(reader->file)) reader->error = strerror(errno);
        if (length == MAX_JSON_RECORD_BYTES) reader->error = "longer than the limit of 128 KB for one record";
        if (reader->error || !length) return NULL;
        reader->is_truncated = !is_closed && is_interrupted_write(reader);
        if (reader->is_truncated) return NULL;
        reader->valid_byte_count += length;
        const char *start = utf8_skip_bom(reader->record);
        if (!start[strspn(start, " \t\r\n")]) continue;
        const Json *root = json_parse(&reader->document, reader->record);
        if (!root) reader->error = reader->document.error;
        return root;
    }
}

void json_lines_free(JsonLinesReader *reader) {
    free(reader->record);
    reader->record = NULL;
    json_free(&reader->document);
}
