/* Material as players count it, and the threats that can be seen without a search. */
#pragma once

#include "movegen/moves.h"

/* Pawn 1, knight and bishop 3, rook 5, queen 9. The king and NO_PIECE_TYPE count nothing. */
int points_of(PieceType type);
int points_on(const Position *position, Square square);
int points_ahead(const Position *position, Color color);

/* What the move itself captures or promotes to. */
int points_of_move(const Position *position, Move move);

/* What a legal move nets once both sides have taken on its square for as long as that pays. Unlike the
 * search's exchange evaluation it plays the moves, so a pinned piece does not count as a defender. */
int exchange_points(const Position *position, Move move);

/* The capture or promotion on one of `squares` that nets the most. NO_MOVE and 0 if none nets anything. */
typedef struct {
    Move move;
    int points;
} Grab;

Grab best_grab(const Position *position, Bitboard squares);

bool is_checkmate(const Position *position);

bool is_stalemate(const Position *position);

/* NO_MOVE if there is none. */
Move mate_in_one(const Position *position);

/* What the piece on `square` attacks: squares, and pieces of both sides. */
static inline Bitboard attacks_from(const Position *position, Square square)
{
    return piece_attacks(position->board[square], square, position_occupied(position));
}

/* The pieces of `color` that attack or defend a square. */
static inline Bitboard attackers_of(const Position *position, Square square, Color color)
{
    return position_attackers(position, square, position_occupied(position)) & position->by_color[color];
}

/* Where the piece that a capture takes stands. */
static inline Square victim_square(Move move)
{
    return move_kind(move) == MOVE_EN_PASSANT ? en_passant_victim(move_to(move)) : move_to(move);
}
