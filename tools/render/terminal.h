// Full-screen output and unbuffered key input. The terminal is restored on exit and on fatal signals.
#pragma once

#include "tools/util/string_buffer.h"

// Any other key is its character code.
enum {
    KEY_NONE = 256,
    KEY_REDRAW,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_CLOSED
};

// Returns false, and changes nothing, unless stdout is a capable terminal.
bool terminal_open(void);
void terminal_close(void);

void terminal_get_size(int *columns, int *rows);

// Appends `lines`, wrapped at spaces to `columns`. Color escape sequences have no width.
void terminal_wrap_lines(StringBuffer *output, const char *lines, int columns);

// Replaces the screen with as many of `lines` as fit, and `footer` on the last row.
void terminal_draw(const StringBuffer *lines, const StringBuffer *footer);

// Returns the next key, or KEY_NONE after `timeout_ms`. A negative `timeout_ms` means no timeout.
int terminal_read_key(int timeout_ms);
