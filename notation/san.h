/* Standard Algebraic Notation: written exactly, and read as people type it. */
#pragma once

#include "movegen/moves.h"
#include "notation/coordinates.h"

MoveText san_of(const Position *position, Move move);

/* Without the + or #, and telling the move apart from `rivals`: for variants with other rules of check. */
MoveText san_among(const Position *position, Move move, const MoveList *rivals);

typedef enum { CASTLES_NOT, CASTLES_SHORT, CASTLES_LONG } Castles;

enum { UNSAID = -1 };

/* What a token says about a move, whether or not any legal move fits it. */
typedef struct {
    Castles castles;
    PieceType piece; /* NO_PIECE_TYPE for coordinates, which leave it to the board */
    int from_file;   /* or UNSAID */
    int from_rank;   /* or UNSAID */
    Square to;
    PieceType promotion; /* or NO_PIECE_TYPE */
    bool captures;       /* the token has an x */
} MoveSketch;

/* False if the token has no move's form. It is the strict reading: `bc4` is a pawn on the b-file. */
bool san_sketch(Word token, MoveSketch *sketch);
bool san_sketch_fits(const MoveSketch *sketch, const Position *position, Move move);

typedef enum {
    SAN_READ,
    SAN_UNREADABLE,
    SAN_ILLEGAL,
    SAN_AMBIGUOUS,
    SAN_NEEDS_PROMOTION /* the move is then the promotion to a queen, for a caller that wants to ask */
} SanVerdict;

/* Reads SAN, long algebraic or coordinates, with the slips that docs/files.md lists. */
SanVerdict san_read(const Position *position, Word token, Move *move, Error *error);

/* The same, choosing among `moves` instead of the legal ones. */
SanVerdict san_read_among(const Position *position, const MoveList *moves, Word token, Move *move,
                          Error *error);
