/* The Polyglot book format: sixteen-byte entries, sorted by a key of the position. */
#pragma once

#include "movegen/game_record.h"

enum { POLYGLOT_ENTRY_SIZE = 16, POLYGLOT_MAX_WEIGHT = UINT16_MAX };

typedef uint16_t PolyglotMove;

typedef struct {
    Key key;
    PolyglotMove move;
    uint16_t weight;
} PolyglotEntry;

PolyglotEntry polyglot_decode(const uint8_t bytes[POLYGLOT_ENTRY_SIZE]);
void polyglot_encode(PolyglotEntry entry, uint8_t bytes[POLYGLOT_ENTRY_SIZE]);

/* A book has no signature, so this goes by its size and the order of the entries in `start`. */
bool polyglot_looks_like_book(const uint8_t *start, size_t length, int64_t file_size);

/* Polyglot counts en passant whenever a pawn stands alongside, even if it may not capture. A Position
 * forgets such a square, so the move that led to it is needed too; it may be NO_MOVE. */
Key polyglot_key(const Position *position, Move previous);

static inline Key polyglot_key_after(const GameRecord *record)
{
    return polyglot_key(&record->position,
                        record->length > 0 ? record->played[record->length - 1].move : NO_MOVE);
}

PolyglotMove polyglot_move(Move move);

/* False for bits that are no move in any position. */
bool polyglot_move_is_well_formed(PolyglotMove move);

/* NO_MOVE unless a legal move has this form. */
Move polyglot_legal_move(const Position *position, PolyglotMove move);
