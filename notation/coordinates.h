/* Moves as UCI writes them: e2e4, e7e8q. */
#pragma once

#include "notation/fen.h"
#include "sys/words.h"

typedef struct {
    char text[12];
} MoveText;

/* Castling is e1g1 in standard chess and e1h1 in Chess960. NO_MOVE is "(none)". */
MoveText coordinates_of(Move move, Dialect dialect);

/* Reads both forms of castling. NO_MOVE unless the word is a legal move. */
Move coordinates_parse(const Position *position, Word word);
