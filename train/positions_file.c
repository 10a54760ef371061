#include "train/positions_file.h"

#include <assert.h>

static_assert(sizeof(Sample) == 32 && offsetof(SampleGroup, samples) == 16, "the layout on disk is fixed");

static const RecordFormat POSITIONS_FORMAT = {
    .header = {{'L', 'U', 'F', 'T', 'P', 'O', 'S', 'N'}, 1},
    .contents = "scored positions",
    .head_bytes = offsetof(SampleGroup, samples),
    .item_bytes = sizeof(Sample),
    .most_items = MAX_GROUP_SAMPLES,
};

typedef struct {
    GroupVisitor visit;
    void *context;
} Visit;

static bool read_group(void *context, const void *record)
{
    const Visit *visit = context;
    const SampleGroup *group = record;

    for (uint32_t i = 0; i < group->count; i++) {
        if (!sample_is_valid(&group->samples[i]))
            return false;
    }
    visit->visit(visit->context, group);
    return true;
}

bool is_positions_file(const char *path)
{
    return record_file_has_format(path, &POSITIONS_FORMAT);
}

bool positions_file_visit(const char *path, GroupVisitor visit, void *context, Error *error)
{
    return record_file_read(path, &POSITIONS_FORMAT, read_group, &(Visit){visit, context}, error);
}

bool positions_file_resume(RecordFile *file, const char *path, GroupVisitor visit, void *context,
                           Error *error)
{
    return record_file_resume(file, path, &POSITIONS_FORMAT, read_group, &(Visit){visit, context}, error);
}
