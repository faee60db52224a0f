#include "tests/properties/check.h"

#include "tools/util/json_lines.h"
#include "tools/util/json_writer.h"

static void append_random_string(StringBuffer *buffer, Random *random, bool is_valid_utf8) {
    for (int length = 1 + random_next_below(random, 20); length; length--) {
        if (is_valid_utf8)
            buffer_append_code_point(buffer,
                                     1 + (uint32_t)random_next_below(random, 2 << random_next_below(random, 20)));
        else
            buffer_append(buffer, &(char){(char)(1 + random_next_below(random, 255))}, 1);
    }
}

PROPERTY(json_keys_and_strings_round_trip) {
    JsonDocument document = {0};
    for (int i = 0; i < 3000; i++) {
        StringBuffer original = {0}, output = {0};
        JsonWriter json = {.buffer = &output};
        append_random_string(&original, random, i % 2);
        WITH_JSON_OBJECT(&json, NULL) json_write_string(&json, original.data, original.data);
        set_property_context("%s", output.data);
        CHECK(!strpbrk(output.data, "<\n"));
        char *unclosed = strndup(output.data, output.length - 1), *expected = utf8_copy_valid(original.data);
        CHECK(!json_parse(&document, unclosed) && strstr(document.error, "cut off"));
        CHECK_STRING(json_get_string(json_get(json_parse(&document, output.data), expected)), expected);
        free(unclosed);
        free(expected);
        buffer_free(&original);
        buffer_free(&output);
    }
    json_free(&document);
}

PROPERTY(json_writer_formats_each_type) {
    StringBuffer output = {0};
    JsonWriter json = {.buffer = &output};
    WITH_JSON_OBJECT(&json, NULL) {
        json_write_int(&json, "seed", INT64_MIN);
        json_write_int_array(&json, "empty", NULL, 0);
        json_break_line(&json);
        WITH_JSON_ARRAY(&json, "values") {
            WITH_JSON_OBJECT(&json, NULL) json_write_bool(&json, "flag", true);
            json_write_double(&json, NULL, 2.0 / 3, 3);
            json_write_double(&json, NULL, -0.0001, 3);
            json_write_double(&json, NULL, INFINITY, 3);
            json_write_string(&json, NULL, NULL);
        }
    }
    CHECK_STRING(output.data,
                 "{\"seed\":-9223372036854775808,\"empty\":[],\n\"values\":[{\"flag\":true},0.667,0,null,null]}");
    buffer_free(&output);
}

static bool is_record_prefix(const char *text, const void *prefix) {
    return !strncmp(text, prefix, strnlen(text, strlen(prefix)));
}

// Reads the first `length` bytes of `text`. Checks that the records are numbered from 0, and returns their count.
static int read_records(JsonLinesReader *reader, const char *text, size_t length) {
    *reader = (JsonLinesReader){.file = tmpfile(), .is_record_prefix = is_record_prefix, .context = "{\"n\":"};
    CHECK(reader->file && fwrite(text, 1, length, reader->file) == length && !fseek(reader->file, 0, SEEK_SET));
    int count = 0, number;
    for (const Json *record; (record = json_lines_read_next(reader)); count++)
        CHECK(json_get_int(json_get(record, "n"), count, count, &number));
    json_lines_free(reader);
    fclose(reader->file);
    return count;
}

PROPERTY(json_lines_truncated_at_any_byte_keep_the_complete_records) {
    static const char TEXT[] = "{\"n\":0,\"s\":\"}\\\"{\"}\n{\"n\":1,\"o\":{\"a\":[1]}}\n";
    const long first_end = strchr(TEXT, '\n') - TEXT, second_end = (long)strlen(TEXT) - 1;
    for (long length = 0; length <= second_end + 1; length++) {
        set_property_context("length %ld", length);
        JsonLinesReader reader;
        int count = read_records(&reader, TEXT, (size_t)length);
        bool is_complete = !length || length == first_end || length == first_end + 1 || length >= second_end;
        CHECK_MESSAGE(!reader.error, "%s", reader.error);
        CHECK_COMPARE(count, ==, (length >= first_end) + (length >= second_end));
        CHECK_COMPARE(reader.is_truncated, ==, !is_complete);
        CHECK_COMPARE(reader.valid_byte_count, ==, is_complete ? length : count * (first_end + 1));
    }
}

PROPERTY(json_lines_accept_reformatting_and_locate_errors) {
    static const struct {
        const char *text;
        int record_count, error_line;
    } CASES[] = {
        {"\xef\xbb\xbf{\"n\":0}\r\n\r\n  {\r\n\t\"n\": 1\r\n}", 2, 0},
        {"{\"n\":0}\n\n{\"other\":", 1, 3}, // not a prefix of a record
        {"{\"n\":0}\n{\"n\":1\n{\"n\":2}\n", 1, 2}, // truncated, but not at the end
        {"notes", 0, 1},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        set_property_context("case %zu", i);
        JsonLinesReader reader;
        CHECK_COMPARE(read_records(&reader, CASES[i].text, strlen(CASES[i].text)), ==, CASES[i].record_count);
        CHECK_COMPARE(reader.error ? reader.line_number : 0, ==, CASES[i].error_line);
        CHECK(!reader.is_truncated);
    }
}
