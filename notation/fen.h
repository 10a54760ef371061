/* Forsyth-Edwards Notation, with X-FEN and Shredder-FEN castling for Chess960. */
#pragma once

#include "movegen/position.h"

/* The rules are the same in both. They differ in how castling is written, and in whether a flag for a
 * king or rook away from its usual square is more likely to be meant or stale. */
typedef enum { DIALECT_STANDARD, DIALECT_CHESS960 } Dialect;

typedef struct {
    char text[112];
} Fen;

enum { LONGEST_WRAPPED_FEN = 512 };

/* Names an en passant square only when the capture is legal. */
Fen fen_of(const Position *position);

/* The whole text must be one FEN of one to six fields. It may be wrapped in quotes, a PGN tag or a
 * lichess address, and have underscores for spaces. */
bool fen_parse(const char *text, Dialect dialect, Position *position, Error *error);

/* Reads a plain FEN at `*cursor`, and leaves the cursor at whatever follows it. */
bool fen_read(const char **cursor, Dialect dialect, Position *position, Error *error);

/* The same two, but the position is left unfinished: variants have their own rules for what is possible. */
bool fen_parse_unfinished(const char *text, Dialect dialect, Position *position, Error *error);
bool fen_read_unfinished(const char **cursor, Dialect dialect, Position *position, Error *error);

/* Only takes off the wrapping that fen_parse allows: for a variant with fields of its own. */
bool fen_unwrap(const char *text, char plain[LONGEST_WRAPPED_FEN], Error *error);

/* Whether castling in this position can only be Chess960's. */
bool fen_needs_chess960(const Position *position);
