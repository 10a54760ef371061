#include "train/record_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "sys/checksum.h"
#include "sys/data_folder.h"
#include "sys/files.h"

static uint32_t item_count(const RecordFormat *format, const char *record)
{
    uint32_t count;

    memcpy(&count, record + format->head_bytes - sizeof count, sizeof count);
    return count;
}

static size_t record_size(const RecordFormat *format, const char *record)
{
    return format->head_bytes + item_count(format, record) * format->item_bytes;
}

static uint64_t record_checksum(const RecordFormat *format, const char *record)
{
    return checksum_of(record + sizeof(uint64_t), record_size(format, record) - sizeof(uint64_t));
}

bool record_file_has_format(const char *path, const RecordFormat *format)
{
    Error ignored;
    FILE *stream = file_open(path, "rb", &ignored);
    char magic[sizeof format->header.magic];

    if (stream == NULL)
        return false;

    const size_t size = fread(magic, 1, sizeof magic, stream);
    fclose(stream);
    return memcmp(magic, format->header.magic, size) == 0;
}

/* A file that ends inside its header was torn before its first record, and counts as empty. */
static bool read_header(RecordFile *file, Error *error)
{
    const FileHeader *expected = &file->format->header;
    FileHeader header = *expected;
    const size_t size = fread(&header, 1, sizeof header, file->stream);

    if (memcmp(header.magic, expected->magic, sizeof header.magic) != 0)
        return FAIL(error, "'%s' is not a file of Luft's %s", file->path, file->format->contents);
    if (header.version != expected->version)
        return FAIL(error, "'%s' has format version %" PRIu64 ", and this Luft reads version %" PRIu64,
                    file->path, header.version, expected->version);
    file->whole_bytes = size == sizeof header ? (int64_t)size : 0;
    return true;
}

static bool read_record(const RecordFile *file, char *record)
{
    const RecordFormat *format = file->format;

    if (fread(record, format->head_bytes, 1, file->stream) != 1)
        return false;

    const uint32_t count = item_count(format, record);
    if (count > format->most_items ||
        fread(record + format->head_bytes, format->item_bytes, count, file->stream) != count)
        return false;

    const uint64_t checksum = record_checksum(format, record);
    return memcmp(record, &checksum, sizeof checksum) == 0;
}

/* After a power cut a file may end in zeros where its last blocks were never written. */
static bool only_zeros_follow(FILE *stream)
{
    int byte;

    while ((byte = fgetc(stream)) == 0)
        continue;
    return byte == EOF && !ferror(stream);
}

static bool read_records(RecordFile *file, RecordReader read, void *context, Error *error)
{
    const RecordFormat *format = file->format;

    if (!read_header(file, error))
        return false;

    char *record = malloc(format->head_bytes + format->most_items * format->item_bytes);
    if (record == NULL)
        return FAIL(error, "out of memory");
    while (read_record(file, record) && read(context, record))
        file->whole_bytes += (int64_t)record_size(format, record);
    free(record);
    return only_zeros_follow(file->stream) ||
           FAIL(error, "'%s' is damaged at byte %" PRId64, file->path, file->whole_bytes);
}

bool record_file_read(const char *path, const RecordFormat *format, RecordReader read, void *context,
                      Error *error)
{
    RecordFile file = {.stream = file_open(path, "rb", error), .path = path, .format = format};
    const bool whole = file.stream != NULL && read_records(&file, read, context, error);

    record_file_close(&file);
    return whole;
}

static bool write_out(RecordFile *file, const void *data, size_t size, Error *error)
{
    if (fwrite(data, size, 1, file->stream) != 1 || fflush(file->stream) != 0)
        return FAIL(error, "cannot write '%s': %s", file->path, strerror(errno));
    file->whole_bytes += (int64_t)size;
    return true;
}

bool record_file_resume(RecordFile *file, const char *path, const RecordFormat *format, RecordReader read,
                        void *context, Error *error)
{
    *file = (RecordFile){.stream = file_open(path, "a+b", error), .path = path, .format = format};
    if (file->stream == NULL)
        return false;
    if (!lock_whole_file(file->stream))
        return FAIL(error, "another run is writing to '%s'", path);
    rewind(file->stream);
    if (!read_records(file, read, context, error))
        return false;
    if (!file_truncate(file->stream, file->whole_bytes) || fseek(file->stream, 0, SEEK_END) != 0)
        return FAIL(error, "cannot write '%s': %s", path, strerror(errno));
    return file->whole_bytes > 0 || write_out(file, &format->header, sizeof format->header, error);
}

bool record_file_append(RecordFile *file, void *record, Error *error)
{
    const uint64_t checksum = record_checksum(file->format, record);

    memcpy(record, &checksum, sizeof checksum);
    return write_out(file, record, record_size(file->format, record), error);
}

void record_file_close(RecordFile *file)
{
    if (file->stream != NULL)
        fclose(file->stream);
    file->stream = NULL;
}
