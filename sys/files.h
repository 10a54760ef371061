/* Files by UTF-8 path, with errors that name the file and the cause. */
#pragma once

#include <stddef.h>
#include <stdio.h>

#include "sys/error.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    uint8_t *data; /* from malloc, with a zero byte after the end */
    size_t size;
} Bytes;

FILE *file_open(const char *path, const char *mode, Error *error);
bool file_exists(const char *path);
bool file_read_all(const char *path, size_t size_limit, Bytes *bytes, Error *error);
int64_t file_stream_size(FILE *file); /* 0 for a pipe or a terminal */
FILE *file_binary_input(void);        /* standard input, with no bytes changed on the way */
bool file_truncate(FILE *file, int64_t size);

/* Which ordinary file a name or stream leads to, however it is spelled or linked. */
typedef struct {
    bool known; /* false for a pipe, a device, or nothing at all */
    uint64_t volume;
    uint64_t number;
} FileIdentity;

FileIdentity file_identity_of(const char *path);
FileIdentity file_identity_of_stream(FILE *file);

static inline bool file_identity_equal(FileIdentity a, FileIdentity b)
{
    return a.known && b.known && a.volume == b.volume && a.number == b.number;
}

#ifdef _WIN32
const wchar_t *path_widen(const char *text, wchar_t wide[PATH_SIZE]);
#endif
