// The Linux-specific system calls. On other systems, or with -DCAULDRON_POSIX, these do nothing and return 0.
#pragma once

#include <stdbool.h>

// Returns the number of CPUs in this process's affinity mask.
int linux_count_allowed_cpus(void);

// Pins this thread and all descendants to the current CPU. Returns false, and changes nothing, if only one CPU is
// allowed or a descendant has set its own affinity.
bool linux_pin_to_current_cpu(void);

// Undoes the pinning for this thread, and optionally for its descendants, including those started since.
void linux_restore_affinity(bool includes_descendants);

// Makes this process the parent of any descendant whose own parent exits.
void linux_become_subreaper(void);

// Kills each child of this thread and its process group. Returns whether there were any. Async-signal-safe.
bool linux_kill_children(void);
