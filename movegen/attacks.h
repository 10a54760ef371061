/* The squares that each piece attacks, from tables built once at start-up. */
#pragma once

#include "movegen/bitboard.h"

/* AMD's processors before Zen 3 have PEXT, but take hundreds of cycles over it. */
#if defined(__BMI2__) && !defined(LUFT_NO_PEXT) && !defined(__znver1__) && !defined(__znver2__) &&           \
    !defined(__bdver4__)
#define LUFT_USES_PEXT 1
#else
#define LUFT_USES_PEXT 0
#endif

/* A slider's attacks depend only on which of its `blockers` squares are occupied. Those bits are packed
 * into an index, by PEXT or by a multiplication with a magic number that happens to do the same job. */
typedef struct {
    Bitboard blockers;
    const Bitboard *attacks;
#if !LUFT_USES_PEXT
    uint64_t magic;
    uint64_t shift;
#endif
} SliderTable;

typedef struct {
    SliderTable bishop[SQUARE_COUNT];
    SliderTable rook[SQUARE_COUNT];
    Bitboard pawn[COLOR_COUNT][SQUARE_COUNT];
    Bitboard knight[SQUARE_COUNT];
    Bitboard king[SQUARE_COUNT];
    Bitboard bishop_rays[SQUARE_COUNT];
    Bitboard rook_rays[SQUARE_COUNT];
    Bitboard between[SQUARE_COUNT][SQUARE_COUNT];
    Bitboard line[SQUARE_COUNT][SQUARE_COUNT];
} AttackTables;

extern AttackTables attack_tables;

void attacks_init(void);

/* Walks the rays square by square: the definition that the tables are built from. */
Bitboard attacks_by_walking(PieceType slider, Square square, Bitboard occupied);
Bitboard attacks_relevant_blockers(PieceType slider, Square square);

static inline uint64_t slider_index(const SliderTable *table, Bitboard occupied)
{
#if LUFT_USES_PEXT
    return __builtin_ia32_pext_di(occupied, table->blockers); /* <immintrin.h> is slow to compile */
#else
    return (occupied & table->blockers) * table->magic >> table->shift;
#endif
}

static inline Bitboard bishop_attacks(Square square, Bitboard occupied)
{
    const SliderTable *table = &attack_tables.bishop[square];

    return table->attacks[slider_index(table, occupied)];
}

static inline Bitboard rook_attacks(Square square, Bitboard occupied)
{
    const SliderTable *table = &attack_tables.rook[square];

    return table->attacks[slider_index(table, occupied)];
}

static inline Bitboard pawn_attacks(Color color, Square square)
{
    return attack_tables.pawn[color][square];
}

static inline Bitboard knight_attacks(Square square)
{
    return attack_tables.knight[square];
}

static inline Bitboard king_attacks(Square square)
{
    return attack_tables.king[square];
}

/* What a slider attacks on an empty board. */
static inline Bitboard bishop_rays(Square square)
{
    return attack_tables.bishop_rays[square];
}

static inline Bitboard rook_rays(Square square)
{
    return attack_tables.rook_rays[square];
}

/* The same without each ray's last square: where a piece can cut a ray short. */
static inline Bitboard bishop_blockers(Square square)
{
    return attack_tables.bishop[square].blockers;
}

static inline Bitboard rook_blockers(Square square)
{
    return attack_tables.rook[square].blockers;
}

ALWAYS_INLINE Bitboard piece_attacks(Piece piece, Square square, Bitboard occupied)
{
    switch (piece_type(piece)) {
    case PAWN:
        return pawn_attacks(piece_color(piece), square);
    case KNIGHT:
        return knight_attacks(square);
    case BISHOP:
        return bishop_attacks(square, occupied);
    case ROOK:
        return rook_attacks(square, occupied);
    case QUEEN:
        return bishop_attacks(square, occupied) | rook_attacks(square, occupied);
    default:
        return king_attacks(square);
    }
}

/* The squares strictly between two on one rank, file or diagonal; otherwise none. */
static inline Bitboard squares_between(Square a, Square b)
{
    return attack_tables.between[a][b];
}

/* The whole rank, file or diagonal through both squares; otherwise none. */
static inline Bitboard line_through(Square a, Square b)
{
    return attack_tables.line[a][b];
}
