/* Files of one position a line: plain FENs, EPD test suites and perft suites.
 *
 *     TextReader text;    opened with text_reader_open, and closed afterwards
 *     EpdReader reader = {.text = &text, .dialect = DIALECT_STANDARD};
 *     while ((outcome = epd_read(&reader, &record, error)) != READ_END) ...
 */
#pragma once

#include "movegen/moves.h"
#include "notation/fen.h"
#include "notation/text_reader.h"

enum { EPD_DEEPEST_PERFT = 32, EPD_ID_SIZE = 128 };

typedef struct {
    int depth;
    uint64_t nodes;
} PerftCount;

typedef struct {
    Position position;
    int64_t line_number;
    char id[EPD_ID_SIZE]; /* may be empty; has no control characters */
    MoveList best;        /* bm */
    MoveList avoid;       /* am */
    int mate;             /* dm N or bm #N, in moves; below zero the mover is mated; 0 if unsaid */
    int perft_count;      /* ";D1 20 ;D2 400", in the order of the line */
    PerftCount perft[EPD_DEEPEST_PERFT];
    bool has_unread_count; /* an unknown operation looks like a perft count */
} EpdRecord;

typedef struct {
    TextReader *text;
    Dialect dialect;

    /* A variant's stand-in for position_finish, or NULL. With one, `bm` and `am` are left unread. */
    bool (*finish)(Position *position, Error *error);

    int64_t count; /* of the records so far, bad ones included */
    bool saw_title;
} EpdReader;

/* Skips blank lines, comments and a title. Text that holds no position at all is READ_BAD, once. */
ReadOutcome epd_read(EpdReader *reader, EpdRecord *record, Error *error);

/* Whether a line is meant as a position, be it right or wrong. */
bool epd_line_has_board(const char *line);

/* Joins the next lines to the reader's while they go on with its FEN. */
bool epd_join_wrapped_fen(TextReader *text, Error *error);

/* One position in a text of its own: whatever fen_parse takes, or a line of EPD. */
bool epd_parse_position(const char *text, Dialect dialect, Position *position, Error *error);
