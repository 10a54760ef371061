/* What a teacher points at on a still board: pawn structure, outposts, the king's cover, a piece's scope. */
#pragma once

#include "coach/material.h"
#include "notation/names.h"

static const Bitboard CENTRE_SQUARES = 0x0000001818000000U;
static const Bitboard MIDDLE_FILES = 0x1C1C1C1C1C1C1C1CU; /* c, d and e */

enum { EARLY_MOVES = 12 }; /* in which development is the first concern */

static inline Bitboard pawns_of(const Position *position, Color color)
{
    return position_pieces(position, color, PAWN);
}

/* Knights, bishops, rooks and queens. */
static inline Bitboard officers_of(const Position *position, Color color)
{
    return position->by_color[color] & ~position->by_type[PAWN] & ~position->by_type[KING];
}

static inline PieceType type_on(const Position *position, Square square)
{
    return piece_type(position->board[square]);
}

static inline const char *name_on(const Position *position, Square square)
{
    return piece_type_name(type_on(position, square));
}

static inline char file_letter(Square square)
{
    return (char)('a' + square_file(square));
}

/* How far up the board a square is for `color`. */
static inline Rank rank_for(Color color, Square square)
{
    return rank_relative(color, square_rank(square));
}

static inline Square promotion_square(Color color, Square pawn)
{
    return square_at(square_file(pawn), rank_relative(color, RANK_8));
}

static inline bool is_pawn_ending(const Position *position)
{
    return !officers_of(position, WHITE) && !officers_of(position, BLACK) && position->by_type[PAWN];
}

int officer_points(const Position *position, Color color);
bool is_opening(const Position *position);

/* Whether the king of `color` has so little to fear that it should come out. */
bool is_ending_for(const Position *position, Color color);

int distance_from_centre(Square square);

Bitboard passed_pawns(const Position *position, Color color);
Bitboard isolated_pawns(const Position *position, Color color);
Bitboard doubled_pawns(const Position *position, Color color);

/* The passed pawns that have come some way, or all of them once few men are left. */
Bitboard dangerous_passers(const Position *position, Color color);

/* A square well forward that a pawn of `color` guards, and that no enemy pawn can ever attack. */
bool is_outpost(const Position *position, Color color, Square square);

/* Knights and bishops that are still on the first rank. */
Bitboard undeveloped_pieces(const Position *position, Color color);
bool can_castle_later(const Position *position, Color color);
bool has_bishop_pair(const Position *position, Color color);

/* The pawns within two ranks in front of the king, on its file and the next ones. */
Bitboard king_cover(const Position *position, Color color);

/* The enemy knights, bishops, rooks and queens that attack a square beside the king of `color`. */
Bitboard king_attackers(const Position *position, Color color);

/* How many squares a piece attacks that its own side does not occupy. */
int piece_reach(const Position *position, Square square);

/* The piece of the same side as `front` that the slider would attack if `front` were gone, or NO_SQUARE. */
Square piece_behind(const Position *position, Square slider, Square front);

/* The king or queen behind `front`, if the slider pins it to one and cannot be taken by it. */
Square pinned_to(const Position *position, Square slider, Square front);
Bitboard pinned_pieces(const Position *position, Color color);

/* Whether the piece on `square`, whose side is to move, can move without loss. */
bool has_safe_move(const Position *position, Square square);

/* The position with the other side to move. A check threatens no mate, and
 * the others must not be asked after one. */
Position after_pass(const Position *position);
Position after_move(const Position *position, Move move);

/* What the side that has just moved could do with another move. Nobody may be in check. */
Move threatened_mate(const Position *position);
Grab threatened_grab(const Position *position, Bitboard squares);
