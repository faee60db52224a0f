#include "tools/util/journal.h"

#include "tools/util/error.h"
#include "tools/util/file_lock.h"
#include "tools/util/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

__attribute__((noreturn)) static void fail_to_write(const Journal *journal) {
    fail("cannot write %s: %s", journal->path, strerror(errno));
}

static void open_and_lock(Journal *journal) {
    struct stat status;
    journal->file = fopen(journal->path, "a+");
    if (!journal->file || fstat(fileno(journal->file), &status)) fail_to_write(journal);
    fcntl(fileno(journal->file), F_SETFD, FD_CLOEXEC);
    journal->regular = S_ISREG(status.st_mode);
    if (!journal->regular) return;
    lock_descriptor(fileno(journal->file), journal->path);
    rewind(journal->file); // the initial read position of "a+" is system-dependent
}

const char *journal_open(Journal *journal, const char *path) {
    *journal = (Journal){.path = path};
    if (path) open_and_lock(journal);
    if (!journal->regular) return NULL;
    const FILE *opened = journal->file;
    const char *error = reopen_as_utf8(&journal->file);
    journal->utf16 = journal->file != opened;
    return error;
}

// `journal->file` is a temporary UTF-8 copy. Replaces the UTF-16 file with it.
static void rewrite_as_utf8(Journal *journal) {
    StringBuffer contents = {0};
    char chunk[1 << 16];
    rewind(journal->file);
    for (size_t byte_count; (byte_count = fread(chunk, 1, sizeof chunk, journal->file));)
        buffer_append(&contents, chunk, byte_count);
    if (ferror(journal->file)) fail_to_write(journal);
    write_file_atomically(journal->path, &contents);
    buffer_free(&contents);
    fclose(journal->file);
    open_and_lock(journal);
}

void journal_repair_tail(Journal *journal, long valid_byte_count) {
    if (!journal->regular) return;
    if (journal->utf16) rewrite_as_utf8(journal);
    int descriptor = fileno(journal->file);
    char last_byte = '\n';
    if (ftruncate(descriptor, valid_byte_count) ||
        (valid_byte_count && pread(descriptor, &last_byte, 1, valid_byte_count - 1) != 1))
        fail_to_write(journal);
    if (last_byte != '\n') journal_append(journal, &(StringBuffer){.data = "\n", .length = 1});
}

void journal_append(const Journal *journal, const StringBuffer *lines) {
    if (!journal->file) return;
    int descriptor = fileno(journal->file);
    off_t size = lseek(descriptor, 0, SEEK_END);
    for (size_t offset = 0; offset < lines->length;) {
        ssize_t written = write(descriptor, lines->data + offset, lines->length - offset);
        if (written < 0) {
            const char *error = strerror(errno);
            bool is_rolled_back = !offset || !ftruncate(descriptor, size);
            fail("cannot write %s: %s%s", journal->path, error,
                 is_rolled_back ? "" : "; resuming will drop its truncated last line");
        }
        offset += (size_t)written;
    }
}

void journal_close(Journal *journal) {
    if (journal->file) fclose(journal->file);
}
