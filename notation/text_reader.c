#include "notation/text_reader.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "sys/files.h"
#include "sys/utf8.h"

enum { CHUNK_SIZE = 2 * PREVIEW_SIZE, DOS_END_OF_FILE = 0x1a, NO_UNIT = -1 };

static size_t bytes_at_hand(const TextReader *reader)
{
    return (size_t)(reader->end - reader->next);
}

/* Only the last chunk is short, so no UTF-16 unit is ever split. */
static void fill_chunk(TextReader *reader)
{
    const size_t kept = bytes_at_hand(reader);

    if (reader->file == NULL || feof(reader->file))
        return;
    if (kept > 0)
        memmove(reader->chunk, reader->next, kept);

    const size_t count = fread(reader->chunk + kept, 1, CHUNK_SIZE - kept, reader->file);
    reader->next = reader->chunk;
    reader->end = reader->chunk + kept + count;
    reader->fetched += (int64_t)count;
}

static bool has_bytes(TextReader *reader)
{
    if (reader->next == reader->end)
        fill_chunk(reader);
    return reader->next < reader->end;
}

static bool starts_with(const TextReader *reader, const char *signature)
{
    return bytes_at_hand(reader) >= strlen(signature) &&
           memcmp(reader->next, signature, strlen(signature)) == 0;
}

static void detect_encoding(TextReader *reader)
{
    const uint8_t *bytes = reader->next;

    if (starts_with(reader, "\xef\xbb\xbf")) {
        reader->next += 3;
    } else if (starts_with(reader, "\xff\xfe") || starts_with(reader, "\xfe\xff")) {
        reader->encoding = bytes[0] == 0xff ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
        reader->next += 2;
    } else if (bytes_at_hand(reader) >= 4 && !bytes[0] != !bytes[1] && !bytes[0] == !bytes[2] &&
               !bytes[1] == !bytes[3]) {
        /* No mark, but every other byte is zero. */
        reader->encoding = bytes[1] == 0 ? ENCODING_UTF16_LITTLE : ENCODING_UTF16_BIG;
    }
}

/* The command that unpacks the file, or NULL if it is not compressed. */
static const char *unpacker_for(const TextReader *reader)
{
    static const struct {
        const char *signature;
        const char *command;
    } FORMATS[] = {{"\x1f\x8b", "gzip -dc"},      {"PK\x03\x04", "unzip -p"}, {"\x28\xb5\x2f\xfd", "zstdcat"},
                   {"7z\xbc\xaf", "7z e -so"},    {"\3757zXZ", "xzcat"},      {"Rar!\x1a", "unrar p -inul"},
                   {"\x04\x22\x4d\x18", "lz4cat"}};
    const uint8_t *bytes = reader->next;

    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        if (starts_with(reader, FORMATS[i].signature))
            return FORMATS[i].command;
    }
    if (bytes_at_hand(reader) < 8)
        return NULL;
    /* Zstandard made on several cores starts with a frame to be skipped; bzip2 gives its block size. */
    if (bytes[0] >> 4 == 5 && memcmp(bytes + 1, "\x2a\x4d\x18", 3) == 0)
        return "zstdcat";
    return starts_with(reader, "BZh") && memcmp(bytes + 4, "1AY", 3) == 0 ? "bzcat" : NULL;
}

bool text_reader_open(TextReader *reader, const char *path, Error *error)
{
    const bool is_standard_input = strcmp(path, "-") == 0;

    *reader = (TextReader){.name = is_standard_input ? "standard input" : path, .line = ""};
    reader->file = is_standard_input ? file_binary_input() : file_open(path, "rb", error);
    if (reader->file == NULL)
        return false;
    reader->size = file_stream_size(reader->file);
    if (reader->size > 0 &&
        file_identity_equal(file_identity_of_stream(reader->file), file_identity_of_stream(stdout))) {
        error_set(error, "%s is also where the output goes, so it would never end", reader->name);
        text_reader_close(reader);
        return false;
    }
    reader->chunk = malloc(CHUNK_SIZE);
    if (reader->chunk == NULL) {
        text_reader_close(reader);
        return FAIL(error, "out of memory");
    }

    const char *unpacker = has_bytes(reader) ? unpacker_for(reader) : NULL;
    if (unpacker != NULL) {
        error_set(error, "%s is compressed; unpack it first, or pipe it in: %s FILE | luft COMMAND -",
                  reader->name, unpacker);
        text_reader_close(reader);
        return false;
    }
    detect_encoding(reader);
    return true;
}

TextReader text_reader_of_bytes(const char *name, const void *data, size_t size)
{
    TextReader reader = {.name = name, .line = "", .next = data, .end = (const uint8_t *)data + size};

    reader.size = reader.fetched = (int64_t)size;
    detect_encoding(&reader);
    return reader;
}

TextReader text_reader_preview(TextReader *reader)
{
    if (bytes_at_hand(reader) < PREVIEW_SIZE)
        fill_chunk(reader);
    return (TextReader){.line = "",
                        .next = reader->next,
                        .end =
                            bytes_at_hand(reader) > PREVIEW_SIZE ? reader->next + PREVIEW_SIZE : reader->end,
                        .encoding = reader->encoding,
                        .after_return = reader->after_return};
}

void text_reader_close(TextReader *reader)
{
    if (reader->file != NULL && reader->file != stdin)
        fclose(reader->file);
    free(reader->chunk);
    text_buffer_free(&reader->raw);
    text_buffer_free(&reader->decoded);
    *reader = (TextReader){.line = ""};
}

/* The next byte, or the next two in UTF-16. */
static int peek_unit(TextReader *reader)
{
    if (!has_bytes(reader))
        return NO_UNIT;
    if (reader->encoding == ENCODING_BYTES)
        return reader->next[0];
    if (bytes_at_hand(reader) < 2)
        return NO_UNIT;
    return reader->encoding == ENCODING_UTF16_LITTLE ? reader->next[0] | reader->next[1] << 8
                                                     : reader->next[0] << 8 | reader->next[1];
}

static void skip_unit(TextReader *reader)
{
    reader->next += reader->encoding == ENCODING_BYTES ? 1 : 2;
}

static bool ends_line(int unit)
{
    return unit == '\n' || unit == '\r' || unit == NO_UNIT;
}

static void gather_bytes(TextReader *reader)
{
    const uint8_t *start = reader->next;
    const uint8_t *stop = start + 1;

    while (stop < reader->end && *stop >= ' ')
        stop++;
    text_buffer_append(&reader->raw, (const char *)start, (size_t)(stop - start));
    reader->next = stop;
}

static void gather_utf16(TextReader *reader, int unit)
{
    uint32_t character = (uint32_t)unit;

    skip_unit(reader);
    if (unit >> 10 == 0xd800 >> 10 && peek_unit(reader) >> 10 == 0xdc00 >> 10) {
        character = 0x10000 + ((character & 0x3ff) << 10 | ((uint32_t)peek_unit(reader) & 0x3ff));
        skip_unit(reader);
    }
    utf8_append(&reader->raw, character);
}

static void pass_line_end(TextReader *reader)
{
    const int unit = peek_unit(reader);

    reader->after_return = unit == '\r';
    if (unit != NO_UNIT)
        skip_unit(reader);
}

/* Some programs write a string's terminator with it, or pad the file. In the middle of a line, zeros mean
 * binary data, or text that a crash has lost. */
static bool skip_stray_zeros(TextReader *reader)
{
    int count = 0;

    for (; peek_unit(reader) == 0 && count <= LONGEST_LINE; count++)
        skip_unit(reader);
    if (reader->raw.length == 0 && reader->line_number == 1)
        return false;
    return ends_line(peek_unit(reader)) || (reader->raw.length == 0 && count == 1);
}

static bool gather_line(TextReader *reader, Error *error)
{
    for (int unit = peek_unit(reader); !ends_line(unit); unit = peek_unit(reader)) {
        if (unit == 0 && skip_stray_zeros(reader))
            continue;
        if (unit == 0) {
            reader->stopped = true;
            return FAIL(error, "a zero byte: this is not a text file");
        }
        if (unit == DOS_END_OF_FILE)
            skip_unit(reader);
        else if (reader->encoding == ENCODING_BYTES)
            gather_bytes(reader);
        else
            gather_utf16(reader, unit);
        if (reader->raw.length > LONGEST_LINE || reader->raw.failed) {
            /* In a pipe the line may never end. */
            reader->stopped = reader->size == 0;
            reader->in_long_line = true;
            return FAIL(error, "the line is longer than the limit of %d MiB", LONGEST_LINE / MEBIBYTE);
        }
    }
    pass_line_end(reader);
    return true;
}

/* Decided for each line, since collections are pasted together from many sources. */
static bool decode_line(TextReader *reader, Error *error)
{
    reader->line = text_buffer_text(&reader->raw);
    if (utf8_is_valid(reader->line))
        return true;
    if (!reader->warned_of_encoding) {
        error_set(error,
                  "the text is not UTF-8, and is read as Windows-1252; if names look wrong, convert it");
        text_reader_warn(reader, reader->line_number, error);
        reader->warned_of_encoding = reader->warnings.hear != NULL;
    }
    text_buffer_clear(&reader->decoded);
    for (const char *byte = reader->line; *byte != '\0'; byte++)
        utf8_append(&reader->decoded, character_from_windows_1252((uint8_t)*byte));
    reader->line = text_buffer_text(&reader->decoded);
    return !reader->decoded.failed || FAIL(error, "out of memory");
}

static void leave_last_line(TextReader *reader)
{
    if (reader->in_long_line) {
        while (!ends_line(peek_unit(reader)))
            skip_unit(reader);
        pass_line_end(reader);
        reader->in_long_line = false;
    }
    if (reader->after_return && peek_unit(reader) == '\n')
        pass_line_end(reader);
}

ReadOutcome text_reader_next(TextReader *reader, Error *error)
{
    reader->line = "";
    if (reader->stopped)
        return READ_END;
    leave_last_line(reader);
    if (peek_unit(reader) == NO_UNIT) {
        reader->stopped = true;
        if (reader->file == NULL || !ferror(reader->file))
            return READ_END;
        error_set(error, "cannot read %s: %s", reader->name, strerror(errno));
        return READ_BAD;
    }
    reader->line_number++;
    text_buffer_clear(&reader->raw);
    if (gather_line(reader, error) && decode_line(reader, error))
        return READ_OK;
    text_reader_locate(reader, reader->line_number, error);
    return READ_BAD;
}

bool text_reader_join(TextReader *reader, int count, Error *error)
{
    TextBuffer joined = {0};
    bool read = true;

    text_buffer_add(&joined, "%s", reader->line);
    for (; read && count > 0; count--) {
        read = text_reader_next(reader, error) != READ_BAD;
        text_buffer_add(&joined, " %s", reader->line);
    }
    text_buffer_free(&reader->decoded);
    reader->decoded = joined;
    reader->line = text_buffer_text(&joined);
    return read && (!joined.failed || FAIL(error, "out of memory"));
}

char *text_reader_rest(TextReader *reader, Error *error)
{
    TextBuffer all = {0};
    ReadOutcome outcome;

    text_buffer_append(&all, "", 0);
    for (int lines = 0; (outcome = text_reader_next(reader, error)) == READ_OK; lines++) {
        text_buffer_add(&all, "%s%s", lines > 0 ? "\n" : "", reader->line);
        if (all.failed || all.length > LONGEST_LINE)
            break;
    }
    if (outcome == READ_END && !all.failed)
        return all.data;
    if (outcome != READ_BAD) {
        error_set(error, "the text is longer than the limit of %d MiB", LONGEST_LINE / MEBIBYTE);
        text_reader_locate(reader, reader->line_number, error);
    }
    text_buffer_free(&all);
    return NULL;
}

void text_reader_locate(const TextReader *reader, int64_t line_number, Error *error)
{
    enum { LONGEST_NAME = 200 };

    error->line = line_number;
    if (reader->name == NULL)
        return;

    const size_t length = strlen(reader->name);
    const size_t cut = length > LONGEST_NAME ? length - LONGEST_NAME : 0;
    error_add_context(error, "%s%s, line %" PRId64, cut > 0 ? "..." : "", reader->name + cut, line_number);
}

void text_reader_warn(const TextReader *reader, int64_t line_number, Error *warning)
{
    text_reader_locate(reader, line_number, warning);
    warnings_tell(reader->warnings, warning);
}

double text_reader_fraction(const TextReader *reader)
{
    const double used = (double)reader->fetched - (double)bytes_at_hand(reader);

    return reader->size > 0 && used <= (double)reader->size ? used / (double)reader->size : 0;
}
