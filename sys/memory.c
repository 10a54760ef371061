#include "sys/memory.h"

#ifdef _WIN32

#include <windows.h>

uint64_t memory_installed(void)
{
    MEMORYSTATUSEX status = {.dwLength = sizeof status};

    return GlobalMemoryStatusEx(&status) ? status.ullTotalPhys : UINT64_MAX;
}

void *memory_allocate_large(size_t bytes)
{
    if (bytes >= memory_installed())
        return NULL;
    return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void *memory_allocate_sparse(size_t bytes)
{
    return memory_allocate_large(bytes);
}

void memory_clear_sparse(void *memory, size_t bytes)
{
    ZeroMemory(memory, bytes);
}

void memory_free_large(void *memory, size_t bytes)
{
    (void)bytes;
    if (memory != NULL)
        VirtualFree(memory, 0, MEM_RELEASE);
}

#else

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LARGE_PAGE = 2 << 20 };

static uint64_t container_limit(void)
{
    FILE *file = fopen("/sys/fs/cgroup/memory.max", "r");
    char text[32];
    uint64_t limit = 0;

    if (file != NULL) {
        if (fgets(text, sizeof text, file) != NULL)
            limit = strtoull(text, NULL, 10);
        fclose(file);
    }
    return limit > 0 ? limit : UINT64_MAX;
}

uint64_t memory_installed(void)
{
    const long pages = sysconf(_SC_PHYS_PAGES);
    const uint64_t physical = pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : UINT64_MAX;
    const uint64_t limit = container_limit();

    return limit < physical ? limit : physical;
}

static size_t whole_large_pages(size_t bytes)
{
    return (bytes + LARGE_PAGE - 1) / LARGE_PAGE * LARGE_PAGE;
}

void *memory_allocate_sparse(size_t bytes)
{
    if (bytes == 0 || bytes >= memory_installed())
        return NULL;

    /* Large pages need aligned addresses: map one page more, and give back both ends. */
    const size_t size = whole_large_pages(bytes);
    char *mapping = mmap(NULL, size + LARGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    const size_t lead = whole_large_pages((uintptr_t)mapping) - (uintptr_t)mapping;
    if (lead > 0)
        munmap(mapping, lead);
    munmap(mapping + lead + size, LARGE_PAGE - lead);
#ifdef MADV_NOHUGEPAGE
    madvise(mapping + lead, size, MADV_NOHUGEPAGE);
#endif
    return mapping + lead;
}

void *memory_allocate_large(size_t bytes)
{
    void *memory = memory_allocate_sparse(bytes);

#ifdef MADV_HUGEPAGE
    if (memory != NULL && bytes >= LARGE_PAGE)
        madvise(memory, whole_large_pages(bytes), MADV_HUGEPAGE);
#endif
    return memory;
}

void memory_clear_sparse(void *memory, size_t bytes)
{
#ifdef __linux__
    if (madvise(memory, whole_large_pages(bytes), MADV_DONTNEED) == 0)
        return;
#endif
    memset(memory, 0, bytes);
}

void memory_free_large(void *memory, size_t bytes)
{
    if (memory != NULL)
        munmap(memory, whole_large_pages(bytes));
}

#endif
