/* The move generator: one body, compiled for each of these uses. */
#pragma once

#include "movegen/position.h"

/* A king and fifteen queens, each with every move it has on an empty board. */
enum { MAX_MOVES = 10 + (MAX_PIECES_A_SIDE - 1) * 27 };

typedef struct {
    int count;
    Move moves[MAX_MOVES];
} MoveList;

void moves_legal(const Position *position, MoveList *list);

/* The two stages that the search asks for. Each writes legal moves and returns how many. */
int moves_noisy(const Position *position, Move *moves);
int moves_quiet(const Position *position, Move *moves);

/* Counts the legal moves without writing them. */
int moves_count(const Position *position);

/* For variants: every move of the right shape, even if it leaves the king in check or takes the enemy
 * king. Castling needs only its right and empty squares; en passant needs `position->en_passant`. */
void moves_ignoring_check(const Position *position, MoveList *list);

/* Takes any 16 bits at all, since a move from a hash table may belong to another position. */
bool move_is_legal(const Position *position, Move move);

/* The squares that must be empty for castling, and those that the king stands on, crosses or reaches. */
Bitboard castling_clearance(Square king, Square rook);
Bitboard castling_king_path(Square king, Square rook);

static inline bool move_list_contains(const MoveList *list, Move move)
{
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i] == move)
            return true;
    }
    return false;
}
