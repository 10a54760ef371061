/* Playing a move. Setting up a position is in setup.c. */
#include "movegen/position.h"

#include <assert.h>
#include <string.h>

#include "movegen/checks.h"
#include "movegen/zobrist.h"

typedef enum { WITHOUT_KEYS, WITH_KEYS } Keying;

ALWAYS_INLINE void toggle_piece(Position *position, Color color, PieceType type, Square square, Keying keying)
{
    position->by_type[type] ^= square_bit(square);
    position->by_color[color] ^= square_bit(square);
    if (keying == WITH_KEYS) {
        const Key key = zobrist.piece[piece_of(color, type)][square];

        position->key ^= key;
        *(type == PAWN ? &position->pawn_key : &position->piece_keys[color]) ^= key;
    }
}

ALWAYS_INLINE void lift(Position *position, Color color, PieceType type, Square square, Keying keying)
{
    toggle_piece(position, color, type, square, keying);
    position->board[square] = NO_PIECE;
}

ALWAYS_INLINE void drop(Position *position, Color color, PieceType type, Square square, Keying keying)
{
    toggle_piece(position, color, type, square, keying);
    position->board[square] = piece_of(color, type);
}

ALWAYS_INLINE void move_pieces(Position *position, Color us, PieceType mover, PieceType target, Move move,
                               Keying keying)
{
    const Square from = move_from(move);
    const Square to = move_to(move);

    lift(position, us, mover, from, keying);
    if (move_kind(move) == MOVE_CASTLING) {
        lift(position, us, ROOK, to, keying);
        drop(position, us, KING, castling_king_target(from, to), keying);
        drop(position, us, ROOK, castling_rook_target(from, to), keying);
        return;
    }
    if (target != NO_PIECE_TYPE) {
        toggle_piece(position, opponent_of(us), target, to, keying);
        position->halfmove_clock = 0;
    } else if (move_kind(move) == MOVE_EN_PASSANT) {
        lift(position, opponent_of(us), PAWN, en_passant_victim(to), keying);
    }
    drop(position, us, move_is_promotion(move) ? move_promotion(move) : mover, to, keying);
}

ALWAYS_INLINE void revoke_castling(Position *position, Bitboard touched, Keying keying)
{
    Bitboard lost = position->castling_rooks & touched;

    position->castling_rooks ^= lost;
    while (keying == WITH_KEYS && lost)
        position->key ^= zobrist.castling_rook[bits_pop(&lost)];
}

/* For the whole struct at once, GCC calls the library on some processors. A cache line it copies inline. */
ALWAYS_INLINE void copy_position(Position *copy, const Position *original)
{
    static_assert(sizeof(Position) % CACHE_LINE == 0, "a position is a whole number of cache lines");

    for (size_t offset = 0; offset < sizeof(Position); offset += CACHE_LINE)
        memcpy((char *)copy + offset, (const char *)original + offset, CACHE_LINE);
}

ALWAYS_INLINE void hand_over(Position *after, const Position *before, Color us, Keying keying)
{
    copy_position(after, before);
    after->side = opponent_of(us);
    after->en_passant = NO_SQUARE;
    if (keying == WITH_KEYS)
        after->key ^= zobrist.black_to_move ^ zobrist.en_passant[before->en_passant];
}

ALWAYS_INLINE void play(Position *after, const Position *before, Color us, Move move, Keying keying)
{
    const Square from = move_from(move);
    const Square to = move_to(move);
    const PieceType mover = piece_type(before->board[from]);
    const PieceType target = piece_type(before->board[to]);

    assert(after != before && mover != NO_PIECE_TYPE && target != KING);
    hand_over(after, before, us, keying);
    after->halfmove_clock =
        mover == PAWN ? 0 : before->halfmove_clock + (before->halfmove_clock < UINT16_MAX);
    after->move_number = before->move_number + (us == BLACK);
    move_pieces(after, us, mover, target, move, keying);
    if (before->castling_rooks)
        revoke_castling(after, square_bit(to) | (mover == KING ? back_rank_bits(us) : square_bit(from)),
                        keying);
    find_checks_and_pins(after, opponent_of(us));

    if (mover == PAWN && (from ^ to) == 16 && can_capture_en_passant(after, (Square)(to ^ 8))) {
        after->en_passant = (Square)(to ^ 8);
        if (keying == WITH_KEYS)
            after->key ^= zobrist.en_passant[after->en_passant];
    }
}

void position_play(Position *after, const Position *before, Move move)
{
    if (before->side == WHITE)
        play(after, before, WHITE, move, WITH_KEYS);
    else
        play(after, before, BLACK, move, WITH_KEYS);
}

void position_play_unkeyed(Position *after, const Position *before, Move move)
{
    if (before->side == WHITE)
        play(after, before, WHITE, move, WITHOUT_KEYS);
    else
        play(after, before, BLACK, move, WITHOUT_KEYS);
}

void position_pass(Position *after, const Position *before)
{
    hand_over(after, before, before->side, WITH_KEYS);
    find_checks_and_pins(after, after->side);
}

/* Two pawns leave one rank at once, so no pin test will do: look at the board after the capture. */
bool position_en_passant_is_legal(const Position *position, Square from, Square target)
{
    const Bitboard victim = square_bit(en_passant_victim(target));
    const Bitboard occupied = (position_occupied(position) ^ square_bit(from) ^ victim) | square_bit(target);
    const Bitboard enemies = position->by_color[opponent_of(position->side)] ^ victim;

    return !(position_attackers(position, position_king(position, position->side), occupied) & enemies);
}

Bitboard position_attacks(const Position *position, Color color, Bitboard occupied)
{
    return attacks_of_side(position, color, occupied);
}
