#include "book/polyglot.h"

#include <string.h>

#include <stdlib.h>

#include "book/polyglot_keys.h"
#include "movegen/moves.h"

enum { PROMOTION_SHIFT = 12 };

static uint64_t read_big_endian(const uint8_t *bytes, int size)
{
    uint64_t value = 0;

    for (int i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return value;
}

static void write_big_endian(uint64_t value, uint8_t *bytes, int size)
{
    for (int i = size - 1; i >= 0; i--, value >>= 8)
        bytes[i] = (uint8_t)value;
}

PolyglotEntry polyglot_decode(const uint8_t bytes[POLYGLOT_ENTRY_SIZE])
{
    return (PolyglotEntry){.key = read_big_endian(bytes, 8),
                           .move = (PolyglotMove)read_big_endian(bytes + 8, 2),
                           .weight = (uint16_t)read_big_endian(bytes + 10, 2)};
}

void polyglot_encode(PolyglotEntry entry, uint8_t bytes[POLYGLOT_ENTRY_SIZE])
{
    write_big_endian(entry.key, bytes, 8);
    write_big_endian(entry.move, bytes + 8, 2);
    write_big_endian(entry.weight, bytes + 10, 2);
    write_big_endian(0, bytes + 12, 4); /* room for learning, which Luft does not use */
}

static Key pieces_key(const Position *position)
{
    Key key = 0;

    for (Bitboard pieces = position_occupied(position); pieces;) {
        const Square square = bits_pop(&pieces);
        const Piece piece = position->board[square];
        const int kind = 2 * piece_type(piece) + (piece_color(piece) == WHITE);

        key ^= POLYGLOT_KEYS[kind * SQUARE_COUNT + square];
    }
    return key;
}

static Key castling_key(const Position *position)
{
    Key key = 0;

    for (Bitboard rooks = position->castling_rooks; rooks;) {
        const Square rook = bits_pop(&rooks);
        const Color color = piece_color(position->board[rook]);
        const bool is_long = rook < position_king(position, color);

        key ^= POLYGLOT_KEYS[FIRST_CASTLING_KEY + 2 * color + is_long];
    }
    return key;
}

static bool landed_beside_a_pawn(const Position *position, Move previous)
{
    const Bitboard landed = square_bit(move_to(previous));

    return abs(move_to(previous) - move_from(previous)) == 2 * pawn_step(WHITE) &&
           (landed & position->by_type[PAWN]) &&
           ((bits_west(landed) | bits_east(landed)) & position_pieces(position, position->side, PAWN));
}

static Key en_passant_key(const Position *position, Move previous)
{
    if (position->en_passant != NO_SQUARE)
        return POLYGLOT_KEYS[FIRST_EN_PASSANT_KEY + square_file(position->en_passant)];
    if (landed_beside_a_pawn(position, previous))
        return POLYGLOT_KEYS[FIRST_EN_PASSANT_KEY + square_file(move_to(previous))];
    return 0;
}

Key polyglot_key(const Position *position, Move previous)
{
    return pieces_key(position) ^ castling_key(position) ^ en_passant_key(position, previous) ^
           (position->side == WHITE ? POLYGLOT_KEYS[WHITE_TO_MOVE_KEY] : 0);
}

/* Polyglot packs the squares, numbers the pieces and writes castling just as Luft does. */
PolyglotMove polyglot_move(Move move)
{
    const int promotion = move_is_promotion(move) ? move_promotion(move) : 0;

    return (PolyglotMove)(move_squares(move) | promotion << PROMOTION_SHIFT);
}

bool polyglot_move_is_well_formed(PolyglotMove move)
{
    const int promotion = move >> PROMOTION_SHIFT;
    const Bitboard last_ranks = back_rank_bits(WHITE) | back_rank_bits(BLACK);

    return promotion == 0 || (promotion <= QUEEN && bits_contain(last_ranks, move_to(move)) &&
                              square_distance(move_from(move), move_to(move)) == 1);
}

Move polyglot_legal_move(const Position *position, PolyglotMove move)
{
    MoveList legal;
    Move castling = NO_MOVE;

    moves_legal(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        const Move candidate = legal.moves[i];

        if (polyglot_move(candidate) == move)
            return candidate;
        /* Some book makers write castling as the king's two steps. */
        if (move_kind(candidate) == MOVE_CASTLING && square_file(move_from(candidate)) == FILE_E &&
            move_of(move_from(candidate), move_destination(candidate), MOVE_NORMAL) == move)
            castling = candidate;
    }
    return castling;
}

bool polyglot_looks_like_book(const uint8_t *start, size_t length, int64_t file_size)
{
    for (size_t at = POLYGLOT_ENTRY_SIZE; at + POLYGLOT_ENTRY_SIZE <= length; at += POLYGLOT_ENTRY_SIZE) {
        if (polyglot_decode(start + at).key < polyglot_decode(start + at - POLYGLOT_ENTRY_SIZE).key)
            return false;
    }
    /* A few short lines of text may be in order too, but they hold no zero. */
    return file_size % POLYGLOT_ENTRY_SIZE == 0 && memchr(start, 0, length) != NULL;
}
