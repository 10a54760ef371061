/* A set of squares in one word: bit 0 is a1, bit 7 is h1, bit 63 is h8. */
#pragma once

#include "movegen/types.h"

typedef uint64_t Bitboard;

static const Bitboard ALL_SQUARES = UINT64_MAX;
static const Bitboard LIGHT_SQUARES = 0x55aa55aa55aa55aaU;

static inline Bitboard square_bit(Square square)
{
    return (Bitboard)1 << square;
}

static inline Bitboard file_bits(File file)
{
    return (Bitboard)0x0101010101010101U << file;
}

static inline Bitboard rank_bits(Rank rank)
{
    return (Bitboard)0xff << (8 * rank);
}

static inline Bitboard back_rank_bits(Color color)
{
    return rank_bits(rank_relative(color, RANK_1));
}

static inline bool bits_contain(Bitboard bits, Square square)
{
    return (bits >> square & 1) != 0;
}

static inline int bits_count(Bitboard bits)
{
    return __builtin_popcountll(bits);
}

static inline bool bits_several(Bitboard bits)
{
    return (bits & (bits - 1)) != 0;
}

static inline Square bits_first(Bitboard bits)
{
    return (Square)__builtin_ctzll(bits);
}

static inline Square bits_last(Bitboard bits)
{
    return (Square)(63 - __builtin_clzll(bits));
}

static inline Square bits_pop(Bitboard *bits)
{
    const Square square = bits_first(*bits);

    *bits &= *bits - 1;
    return square;
}

static inline Bitboard bits_forward(Color color, Bitboard bits)
{
    return color == WHITE ? bits << 8 : bits >> 8;
}

/* The squares in front of these, as `color` advances. */
static inline Bitboard bits_ahead(Color color, Bitboard bits)
{
    for (int step = 8; step <= 32; step *= 2)
        bits |= color == WHITE ? bits << step : bits >> step;
    return bits_forward(color, bits);
}

static inline Bitboard bits_west(Bitboard bits)
{
    return (bits & ~file_bits(FILE_A)) >> 1;
}

static inline Bitboard bits_east(Bitboard bits)
{
    return (bits & ~file_bits(FILE_H)) << 1;
}

static inline Bitboard bits_beside(Bitboard bits)
{
    return bits_west(bits) | bits_east(bits);
}

/* Every square that one of these pawns attacks. */
static inline Bitboard bits_pawn_attacks(Color color, Bitboard pawns)
{
    return bits_forward(color, bits_beside(pawns));
}
