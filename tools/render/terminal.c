#include "tools/render/terminal.h"

#include "src/basics.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE = 27, ESCAPE_TIMEOUT_MS = 30, WRAP_INDENT = 6 };

// Switch to the alternate screen, hide the cursor and disable wrapping; and the reverse.
static const char ENTER_SEQUENCE[] = "\033[?1049h\033[?25l\033[?7l", LEAVE_SEQUENCE[] = "\033[?7h\033[?25h\033[?1049l";

static int keyboard_fd = -1; // not stdin, which may be the replay
static struct termios original_settings;

static void write_to_terminal(const char *sequence) {
    if (write(STDOUT_FILENO, sequence, strlen(sequence)) < 0) return; // a closed terminal needs no restoring
}

static void enter_raw_mode(void) {
    struct termios raw = original_settings;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(keyboard_fd, TCSANOW, &raw);
    write_to_terminal(ENTER_SEQUENCE);
}

static void leave_raw_mode(void) {
    write_to_terminal(LEAVE_SEQUENCE);
    tcsetattr(keyboard_fd, TCSANOW, &original_settings);
}

void terminal_close(void) {
    if (keyboard_fd < 0) return;
    leave_raw_mode();
    close(keyboard_fd);
    keyboard_fd = -1;
}

// Restores the terminal, then raises the signal with its default action. Only SIGTSTP returns from that.
static void handle_signal(int signal_number) {
    if (signal_number == SIGWINCH) return;
    sigset_t mask;
    sigemptyset(&mask);
    sigaddset(&mask, signal_number);
    if (keyboard_fd >= 0) leave_raw_mode();
    signal(signal_number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &mask, NULL);
    raise(signal_number);
    signal(signal_number, handle_signal);
    if (keyboard_fd >= 0) enter_raw_mode();
}

bool terminal_open(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGSEGV, SIGABRT, SIGWINCH};
    const char *terminal_type = getenv("TERM");
    if (!isatty(STDOUT_FILENO) || (terminal_type && !strcmp(terminal_type, "dumb"))) return false;
    keyboard_fd = isatty(STDIN_FILENO) ? dup(STDIN_FILENO) : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (keyboard_fd < 0) return false;
    tcgetattr(keyboard_fd, &original_settings);
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) signal(SIGNALS[i], handle_signal);
    atexit(terminal_close);
    enter_raw_mode();
    return true;
}

void terminal_get_size(int *columns, int *rows) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *columns = size.ws_col ? size.ws_col : 80;
    *rows = size.ws_row ? size.ws_row : 24;
}

// Returns the end of the first row: the end of the line, else after the last space that fits, else at `columns`.
static const char *find_row_end(const char *line, int columns) {
    const char *cursor = line, *after_space = NULL;
    for (int column = 0; *cursor && *cursor != '\n';) {
        if (*cursor == ESCAPE) {
            cursor += strcspn(cursor, "m") + 1;
            continue;
        }
        if (column++ == columns) return after_space ? after_space : cursor;
        if (utf8_decode_next(&cursor) == ' ' && column > WRAP_INDENT) after_space = cursor;
    }
    return cursor;
}

void terminal_wrap_lines(StringBuffer *output, const char *lines, int columns) {
    for (int indent = 0; *lines;) {
        const char *end = find_row_end(lines, max(columns - indent, 1));
        buffer_appendf(output, "%*s%.*s\n", indent, "", (int)(end - lines), lines);
        indent = *end == '\n' ? 0 : WRAP_INDENT;
        lines = end + (*end == '\n');
    }
}

void terminal_draw(const StringBuffer *lines, const StringBuffer *footer) {
    int columns, rows;
    terminal_get_size(&columns, &rows);
    StringBuffer screen = {0};
    const char *line = buffer_get_string(lines);
    for (int row = 1; row < rows; row++) {
        int length = (int)strcspn(line, "\n");
        buffer_appendf(&screen, "\033[%dH\033[K%.*s", row, length, line);
        line += length + (line[length] == '\n');
    }
    buffer_appendf(&screen, "\033[%dH\033[m\033[K%s", rows, buffer_get_string(footer));
    write_to_terminal(screen.data);
    buffer_free(&screen);
}

// Uses select, because macOS does not support poll on a terminal.
static int read_byte(int timeout_ms) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(keyboard_fd, &readable);
    struct timeval timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000};
    int ready = select(keyboard_fd + 1, &readable, NULL, NULL, timeout_ms < 0 ? NULL : &timeout);
    unsigned char byte;
    if (ready <= 0) return ready ? KEY_REDRAW : KEY_NONE;
    return read(keyboard_fd, &byte, 1) == 1 ? byte : KEY_CLOSED;
}

int terminal_read_key(int timeout_ms) {
    int key = read_byte(timeout_ms);
    if (key != ESCAPE || read_byte(ESCAPE_TIMEOUT_MS) >= KEY_NONE) return key;
    int first = read_byte(ESCAPE_TIMEOUT_MS);
    for (int last = first; last >= '0' && last <= ';';) last = read_byte(ESCAPE_TIMEOUT_MS);
    switch (first) {
    case 'A': return KEY_UP;
    case 'B': return KEY_DOWN;
    case 'C': return KEY_RIGHT;
    case 'D': return KEY_LEFT;
    case 'H':
    case '1': return KEY_HOME;
    case 'F':
    case '4': return KEY_END;
    case '5': return KEY_PAGE_UP;
    case '6': return KEY_PAGE_DOWN;
    default: return KEY_REDRAW;
    }
}
