/* Text of any size, a line at a time, as UTF-8 whatever its encoding and line ends were. */
#pragma once

#include <stdio.h>

#include "sys/error.h"
#include "sys/text_buffer.h"

enum { MEBIBYTE = 1 << 20, LONGEST_LINE = 4 * MEBIBYTE, PREVIEW_SIZE = 1 << 16 };

/* What every streaming reader answers. After READ_BAD the error names the file, line and cause, and the
 * caller may ask for the next item. */
typedef enum { READ_OK, READ_BAD, READ_END } ReadOutcome;

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

typedef struct {
    const char *name;    /* for errors; borrowed, and NULL for text that has no lines worth naming */
    const char *line;    /* without its end; lasts until the next is read */
    int64_t line_number; /* from 1 */
    Warnings warnings;   /* with none, whatever would need one is refused or passes in silence */

    FILE *file; /* NULL for text in memory */
    uint8_t *chunk;
    const uint8_t *next, *end; /* the bytes that are at hand but not yet used */
    int64_t size;              /* 0 if unknown, as for a pipe */
    int64_t fetched;
    Encoding encoding;
    TextBuffer raw, decoded;
    bool after_return; /* a line feed that comes next belongs to the last line */
    bool in_long_line;
    bool stopped;
    bool warned_of_encoding;
} TextReader;

/* "-" is standard input. Close the reader only if it opened. */
bool text_reader_open(TextReader *reader, const char *path, Error *error);
TextReader text_reader_of_bytes(const char *name, const void *data, size_t size);
void text_reader_close(TextReader *reader);

ReadOutcome text_reader_next(TextReader *reader, Error *error);

/* Makes the next `count` lines part of this one, with a space between. */
bool text_reader_join(TextReader *reader, int count, Error *error);

/* A second reader of the lines that come next, as far as PREVIEW_SIZE bytes. Close it before going on. */
TextReader text_reader_preview(TextReader *reader);

/* All that is left, with line feeds between the lines, up to LONGEST_LINE. The caller frees it. */
char *text_reader_rest(TextReader *reader, Error *error);

/* Puts the name and the line before an error's cause. */
void text_reader_locate(const TextReader *reader, int64_t line_number, Error *error);

/* Locates the warning, and passes it on. */
void text_reader_warn(const TextReader *reader, int64_t line_number, Error *warning);

/* How much has been read, from 0 to 1, for a progress bar. Always 0 for a pipe. */
double text_reader_fraction(const TextReader *reader);
