#include "engine/mating.h"

#include "movegen/moves.h"

static inline Bitboard enemy_flights(const Position *position)
{
    const Color them = opponent_of(position->side);

    return king_attacks(position_king(position, them)) & ~position->by_color[them] &
           ~position_attacks(position, position->side, position_occupied(position));
}

static bool mates(const Position *position, Move move)
{
    const Bitboard blockers =
        position_occupied(position) & ~square_bit(move_from(move)) & ~position->by_type[KING];
    Position after;

    if ((enemy_flights(position) & ~piece_attacks(position_mover(position, move), move_to(move), blockers)) ||
        !move_is_legal(position, move))
        return false;
    position_play(&after, position, move);
    return moves_count(&after) == 0;
}

ALWAYS_INLINE Move mate_by(const Frame *frame, PieceType type)
{
    const Position *position = &frame->position;
    const Bitboard occupied = position_occupied(position);
    const Bitboard targets = frame->threats.checking[type] & ~occupied & ~frame->threats.guarded;

    for (Bitboard pieces = position_pieces(position, position->side, type); pieces;) {
        const Square from = bits_pop(&pieces);

        for (Bitboard checks = piece_attacks(piece_of(WHITE, type), from, occupied) & targets; checks;) {
            const Move move = move_of(from, bits_pop(&checks), MOVE_NORMAL);

            if (mates(position, move))
                return move;
        }
    }
    return NO_MOVE;
}

Move quiet_mate_in_one(const Frame *frame)
{
    Move move = mate_by(frame, QUEEN);

    move = move != NO_MOVE ? move : mate_by(frame, ROOK);
    move = move != NO_MOVE ? move : mate_by(frame, BISHOP);
    return move != NO_MOVE ? move : mate_by(frame, KNIGHT);
}
