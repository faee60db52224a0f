// Error and warning messages on stderr.
#pragma once

#include "tools/util/memory.h"

// Prints the message as print_warning does, and exits with EXIT_ERROR.
__attribute__((noreturn, format(printf, 1, 2))) void fail(const char *format, ...);

// Prints "cauldron: MESSAGE" and a newline to stderr, with control characters sanitized.
__attribute__((format(printf, 1, 2))) void print_warning(const char *format, ...);
