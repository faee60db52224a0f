#include "tools/util/file_lock.h"

#include "tools/util/error.h"
#include "tools/util/string_buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static StringBuffer lock_file_path;
static pid_t owner_pid;

// Other errors mean that the file system has no locks, which must not prevent the run.
void lock_descriptor(int descriptor, const char *path) {
    if (fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) && (errno == EAGAIN || errno == EACCES))
        fail("%s is in use by another run; give each run its own file", path);
}

static void remove_lock_file(void) {
    if (getpid() == owner_pid) unlink(lock_file_path.data);
}

void lock_path(const char *path) {
    char *resolved_path = realpath(path, NULL); // a symbolic link shares its target's lock
    buffer_appendf(&lock_file_path, "%s.lock", resolved_path ? resolved_path : path);
    free(resolved_path);
    struct stat status;
    for (;;) {
        int descriptor = open(lock_file_path.data, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
        if (descriptor < 0 || fstat(descriptor, &status)) fail("cannot write %s: %s", path, strerror(errno));
        lock_descriptor(descriptor, path);
        // The previous owner may have removed the file between open and fcntl.
        ino_t locked_inode = status.st_ino;
        if (!stat(lock_file_path.data, &status) && status.st_ino == locked_inode) break;
        close(descriptor);
    }
    owner_pid = getpid();
    if (!status.st_size) atexit(remove_lock_file); // a file with contents belongs to something else
}
