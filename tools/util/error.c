#include "tools/util/error.h"

#include "tools/util/string_buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((format(printf, 1, 0))) static void print_message(const char *format, va_list arguments) {
    char message[2048]; // a message may quote input of any length
    vsnprintf(message, sizeof message, format, arguments);
    StringBuffer line = {0};
    buffer_append_sanitized(&line, message);
    fflush(stdout);
    fprintf(stderr, "cauldron: %s\n", buffer_get_string(&line));
    buffer_free(&line);
}

void print_warning(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    exit(EXIT_ERROR);
}
