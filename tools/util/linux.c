#include "tools/util/linux.h"

#if defined(__linux__) && !defined(CAULDRON_POSIX)

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

enum { MAX_CHILDREN = 512, MAX_THREADS = 1024 };

static const char OWN_CHILDREN_PATH[] = "/proc/thread-self/children";
static cpu_set_t allowed_cpus, pinned_cpu;

int linux_count_allowed_cpus(void) {
    cpu_set_t cpus;
    return sched_getaffinity(0, sizeof cpus, &cpus) ? 0 : CPU_COUNT(&cpus);
}

static int read_children(const char *path, pid_t children[MAX_CHILDREN]) {
    char list[2 * MAX_CHILDREN];
    int file = open(path, O_RDONLY | O_CLOEXEC), count = 0;
    ssize_t length = read(file, list, sizeof list);
    close(file);
    for (pid_t i = 0, child = 0; i < length; i++) {
        if (list[i] == ' ') children[count++] = child;
        child = list[i] == ' ' ? 0 : 10 * child + (list[i] - '0');
    }
    return count;
}

// Appends the threads of the processes in the /proc children file `list`, and of their descendants. Returns the count.
static int collect_threads(const char *list, pid_t threads[MAX_THREADS], int count) {
    pid_t children[MAX_CHILDREN];
    for (int remaining = read_children(list, children); remaining--;) {
        char path[64];
        snprintf(path, sizeof path, "/proc/%d/task", children[remaining]);
        DIR *directory = opendir(path);
        for (struct dirent *entry; directory && count < MAX_THREADS && (entry = readdir(directory));) {
            if (entry->d_name[0] == '.') continue;
            threads[count] = (pid_t)strtol(entry->d_name, NULL, 10);
            snprintf(path, sizeof path, "/proc/%d/task/%d/children", children[remaining], threads[count]);
            count = collect_threads(path, threads, count + 1);
        }
        if (directory) closedir(directory);
    }
    return count;
}

static bool has_affinity(pid_t thread, const cpu_set_t *cpus) {
    cpu_set_t thread_cpus;
    return !sched_getaffinity(thread, sizeof thread_cpus, &thread_cpus) && CPU_EQUAL(&thread_cpus, cpus);
}

bool linux_pin_to_current_cpu(void) {
    if (sched_getaffinity(0, sizeof allowed_cpus, &allowed_cpus) || CPU_COUNT(&allowed_cpus) == 1) return false;
    pid_t threads[MAX_THREADS] = {0}; // the first stays 0, which means this one
    int count = collect_threads(OWN_CHILDREN_PATH, threads, 1);
    for (int i = 1; i < count; i++)
        if (!has_affinity(threads[i], &allowed_cpus)) return false;
    CPU_ZERO(&pinned_cpu);
    CPU_SET((size_t)sched_getcpu(), &pinned_cpu);
    for (int i = 0; i < count; i++) sched_setaffinity(threads[i], sizeof pinned_cpu, &pinned_cpu);
    return true;
}

// A pinned thread may start another during the scan, so the scan repeats until it finds no pinned thread.
void linux_restore_affinity(bool includes_descendants) {
    sched_setaffinity(0, sizeof allowed_cpus, &allowed_cpus);
    for (bool has_unpinned = includes_descendants; has_unpinned;) {
        pid_t threads[MAX_THREADS];
        has_unpinned = false;
        for (int remaining = collect_threads(OWN_CHILDREN_PATH, threads, 0); remaining--;)
            if (has_affinity(threads[remaining], &pinned_cpu) &&
                !sched_setaffinity(threads[remaining], sizeof allowed_cpus, &allowed_cpus))
                has_unpinned |= !has_affinity(threads[remaining], &pinned_cpu);
    }
}

void linux_become_subreaper(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

bool linux_kill_children(void) {
    pid_t children[MAX_CHILDREN];
    bool killed = false;
    for (int remaining = read_children(OWN_CHILDREN_PATH, children); remaining--;) {
        kill(-children[remaining], SIGKILL);
        killed |= !kill(children[remaining], SIGKILL);
    }
    return killed;
}

#else

int linux_count_allowed_cpus(void) {
    return 0;
}

bool linux_pin_to_current_cpu(void) {
    return false;
}

void linux_restore_affinity(bool includes_descendants) {
    (void)includes_descendants;
}

void linux_become_subreaper(void) {
}

bool linux_kill_children(void) {
    return false;
}

#endif
