/* The files that other builds embed. The page hands each over when it is first read. */
#include <stdlib.h>
#include <string.h>

#include "sys/embed.h"
#include "sys/memory.h"

/* Does not return if the file has not come: the page downloads it, and makes the call again. */
__attribute__((import_module("page"), import_name("file_size"))) size_t page_file_size(const char *path);
__attribute__((import_module("page"), import_name("file_copy"))) void page_file_copy(const char *path,
                                                                                     uint8_t *to);

typedef struct Download {
    const char *path;
    Embedded file;
    const struct Download *next;
} Download;

Embedded embedded_downloaded(const char *path)
{
    static const Download *downloads;

    for (const Download *known = downloads; known != NULL; known = known->next) {
        if (strcmp(known->path, path) == 0)
            return known->file;
    }

    const size_t size = page_file_size(path);
    uint8_t *data = memory_allocate_large(size + 1);
    Download *added = malloc(sizeof *added);
    if (data == NULL || added == NULL)
        abort();
    page_file_copy(path, data);
    *added = (Download){path, {data, size}, downloads};
    downloads = added;
    return added->file;
}
