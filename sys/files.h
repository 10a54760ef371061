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

/* A file that is written beside its target and renamed, so that a crash leaves the old one whole. */
typedef struct {
    FILE *stream;
    char target[PATH_SIZE];
    char temporary[PATH_SIZE];
} Replacement;

bool replacement_begin(Replacement *replacement, const char *path, Error *error);
bool replacement_commit(Replacement *replacement, Error *error);
void replacement_abandon(Replacement *replacement);

bool file_replace(const char *path, const void *data, size_t size, Error *error);
