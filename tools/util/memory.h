// Allocation wrappers. Each exits with EXIT_ERROR if the allocation fails.
#pragma once

#include "tools/util/exit_status.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// Returns `memory` unless it is NULL. Wrap strdup and the like in it.
static inline void *check_allocation(void *memory) {
    if (memory) return memory;
    fputs("cauldron: out of memory\n", stderr);
    exit(EXIT_ERROR);
}

// Returns zeroed memory, aligned for SIMD vectors. Release it with free.
static inline void *allocate(size_t size) {
    enum { ALIGNMENT = 64 };
    return memset(check_allocation(aligned_alloc(ALIGNMENT, (size / ALIGNMENT + 1) * ALIGNMENT)), 0, size);
}

// Returns zeroed memory that is committed page by page on first use. Release it with free_pages.
static inline void *allocate_pages(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    return check_allocation(memory == MAP_FAILED ? NULL : memory);
}

static inline void free_pages(void *memory, size_t size) {
    munmap(memory, size);
}

// Like realloc: new bytes are uninitialised, and the alignment is malloc's.
static inline void *reallocate(void *memory, size_t size) {
    return check_allocation(realloc(memory, size ? size : 1));
}
