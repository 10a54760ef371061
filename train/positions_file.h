/* Scored positions on disk, just as the trainer keeps them in memory. docs/network.md gives the format. */
#pragma once

#include "train/record_file.h"
#include "train/samples.h"

enum { MAX_GROUP_SAMPLES = 4096 };

/* The positions that came from one game. */
typedef struct {
    uint64_t checksum;
    uint32_t start_key; /* the low bits of the key of the game's first position */
    uint32_t count;
    Sample samples[MAX_GROUP_SAMPLES];
} SampleGroup;

typedef void (*GroupVisitor)(void *context, const SampleGroup *group);

bool is_positions_file(const char *path);
bool positions_file_visit(const char *path, GroupVisitor visit, void *context, Error *error);

/* Visits what the file holds, and leaves it open for record_file_append, which takes a SampleGroup. */
bool positions_file_resume(RecordFile *file, const char *path, GroupVisitor visit, void *context,
                           Error *error);
