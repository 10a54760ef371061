#include "sys/memory.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_BYTES = 4096 };

uint64_t memory_installed(void)
{
    return INT32_MAX;
}

void *memory_allocate_large(size_t bytes)
{
    void *memory = NULL;

    if (bytes == 0 || bytes >= memory_installed() || posix_memalign(&memory, PAGE_BYTES, bytes) != 0)
        return NULL;
    return memset(memory, 0, bytes);
}

void *memory_allocate_sparse(size_t bytes)
{
    return memory_allocate_large(bytes);
}

void memory_clear_sparse(void *memory, size_t bytes)
{
    memset(memory, 0, bytes);
}

void memory_free_large(void *memory, size_t bytes)
{
    (void)bytes;
    free(memory);
}
