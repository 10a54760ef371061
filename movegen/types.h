/* Colours, pieces, squares and moves. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sys/compiler.h"

typedef enum SMALL_ENUM { WHITE, BLACK } Color;
typedef enum SMALL_ENUM { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_PIECE_TYPE } PieceType;

// clang-format off
typedef enum SMALL_ENUM {
    WHITE_PAWN, BLACK_PAWN, WHITE_KNIGHT, BLACK_KNIGHT, WHITE_BISHOP, BLACK_BISHOP,
    WHITE_ROOK, BLACK_ROOK, WHITE_QUEEN, BLACK_QUEEN, WHITE_KING, BLACK_KING, NO_PIECE
} Piece;

typedef enum SMALL_ENUM {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8, NO_SQUARE
} Square;
// clang-format on

typedef enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H } File;
typedef enum { RANK_1, RANK_2, RANK_3, RANK_4, RANK_5, RANK_6, RANK_7, RANK_8 } Rank;

enum { COLOR_COUNT = 2, PIECE_TYPE_COUNT = 6, PIECE_COUNT = 12, SQUARE_COUNT = 64 };

typedef uint64_t Key;

static inline Color opponent_of(Color color)
{
    return (Color)(color ^ 1);
}

static inline Piece piece_of(Color color, PieceType type)
{
    return (Piece)(type * 2 + color);
}

static inline PieceType piece_type(Piece piece)
{
    return (PieceType)(piece >> 1);
}

static inline Color piece_color(Piece piece)
{
    return (Color)(piece & 1);
}

static inline Square square_at(File file, Rank rank)
{
    return (Square)(rank * 8 + file);
}

static inline File square_file(Square square)
{
    return (File)(square & 7);
}

static inline Rank square_rank(Square square)
{
    return (Rank)(square >> 3);
}

/* The square as it looks from `color`'s side of the board: A1 is its own left corner for White only. */
static inline Square square_relative(Color color, Square square)
{
    return (Square)(square ^ (color * 56));
}

static inline Rank rank_relative(Color color, Rank rank)
{
    return (Rank)(rank ^ (color * 7));
}

/* What a pawn's step adds to its square. */
static inline int pawn_step(Color color)
{
    return color == WHITE ? 8 : -8;
}

/* King steps from one square to the other. */
static inline int square_distance(Square a, Square b)
{
    const int files = __builtin_abs((int)square_file(a) - (int)square_file(b));
    const int ranks = __builtin_abs((int)square_rank(a) - (int)square_rank(b));

    return files > ranks ? files : ranks;
}

/* Six bits each for the squares, then the kind. Castling is "king takes own rook", which is never
 * ambiguous in Chess960. Training data stores moves in this form. */
typedef uint16_t Move;

typedef enum {
    MOVE_NORMAL,
    MOVE_CASTLING,
    MOVE_EN_PASSANT,
    MOVE_PROMOTE_KNIGHT = 4,
    MOVE_PROMOTE_BISHOP,
    MOVE_PROMOTE_ROOK,
    MOVE_PROMOTE_QUEEN
} MoveKind;

enum { NO_MOVE = 0 };

static inline Move move_of(Square from, Square to, MoveKind kind)
{
    return (Move)(to | from << 6 | kind << 12);
}

static inline Move move_promoting(Square from, Square to, PieceType type)
{
    return move_of(from, to, (MoveKind)(MOVE_PROMOTE_KNIGHT + type - KNIGHT));
}

static inline Square move_from(Move move)
{
    return (Square)(move >> 6 & 63);
}

static inline Square move_to(Move move)
{
    return (Square)(move & 63);
}

/* Both squares as one index below 4096. */
static inline int move_squares(Move move)
{
    return move & 4095;
}

static inline MoveKind move_kind(Move move)
{
    return (MoveKind)(move >> 12);
}

static inline bool move_is_promotion(Move move)
{
    return move_kind(move) >= MOVE_PROMOTE_KNIGHT;
}

static inline PieceType move_promotion(Move move)
{
    return (PieceType)(move_kind(move) - MOVE_PROMOTE_KNIGHT + KNIGHT);
}

static inline Square castling_king_target(Square king, Square rook)
{
    return square_at(rook > king ? FILE_G : FILE_C, square_rank(king));
}

static inline Square castling_rook_target(Square king, Square rook)
{
    return square_at(rook > king ? FILE_F : FILE_D, square_rank(king));
}

/* Where the moving piece ends up, which differs from move_to only for castling. */
static inline Square move_destination(Move move)
{
    return move_kind(move) == MOVE_CASTLING ? castling_king_target(move_from(move), move_to(move))
                                            : move_to(move);
}

/* The pawn that an en passant capture onto `target` removes. */
static inline Square en_passant_victim(Square target)
{
    return (Square)(target ^ 8);
}
