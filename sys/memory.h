#pragma once

#include <stddef.h>
#include <stdint.h>

/* Zeroed memory, aligned to a page and on large pages where the system has them, or NULL. More than the
 * machine has is refused, since a system that overcommits would grant it and kill the process later. */
void *memory_allocate_large(size_t bytes);
void memory_free_large(void *memory, size_t bytes);

/* What this process may use: the machine's memory, or its container's limit if that is lower. */
uint64_t memory_installed(void);
