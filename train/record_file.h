/* A file that only grows, one checksummed record at a time, so that its writer may be killed at any moment.
 * A torn last record is the end of the file. Damage anywhere else is an error. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "sys/error.h"

typedef struct {
    char magic[8];
    uint64_t version;
} FileHeader;

/* A record is a head and then some items. The head starts with a 64-bit checksum of the record's other
 * bytes, and ends with a 32-bit count of the items. */
typedef struct {
    FileHeader header;
    const char *contents; /* for messages */
    size_t head_bytes;
    size_t item_bytes;
    uint32_t most_items;
} RecordFormat;

typedef struct {
    FILE *stream;
    const char *path;
    const RecordFormat *format;
    int64_t whole_bytes; /* up to the end of the last whole record */
} RecordFile;

/* Returns false if the record makes no sense. */
typedef bool (*RecordReader)(void *context, const void *record);

bool record_file_has_format(const char *path, const RecordFormat *format);
bool record_file_read(const char *path, const RecordFormat *format, RecordReader read, void *context,
                      Error *error);

/* Creates the file, or shows its records to the reader and drops a torn last one. Close it after a failure
 * too. */
bool record_file_resume(RecordFile *file, const char *path, const RecordFormat *format, RecordReader read,
                        void *context, Error *error);

/* Fills in the record's checksum. */
bool record_file_append(RecordFile *file, void *record, Error *error);
void record_file_close(RecordFile *file);
