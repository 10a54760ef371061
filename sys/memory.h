#pragma once

#include <stddef.h>
#include <stdint.h>

/* Zeroed memory, aligned to a page and on large pages where the system has them, or NULL. More than the
 * machine has is refused, since a system that overcommits would grant it and kill the process later. */
void *memory_allocate_large(size_t bytes);
void memory_free_large(void *memory, size_t bytes);

/* The same, but a page is taken only once it is written. memory_free_large frees it too. */
void *memory_allocate_sparse(size_t bytes);

/* Zeroes all of such a block, and gives its pages back. */
void memory_clear_sparse(void *memory, size_t bytes);

/* What this process may use: the machine's memory, or its container's limit if that is lower. */
uint64_t memory_installed(void);
