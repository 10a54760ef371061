#include "coach/material.h"

#include "sys/numbers.h"

int points_of(PieceType type)
{
    return PIECE_POINTS[type];
}

int points_on(const Position *position, Square square)
{
    return points_of(piece_type(position->board[square]));
}

int points_ahead(const Position *position, Color color)
{
    return position_lead(position, color, PIECE_POINTS);
}

int points_of_move(const Position *position, Move move)
{
    return points_of(position_victim(position, move)) +
           (move_is_promotion(move) ? points_of(move_promotion(move)) - points_of(PAWN) : 0);
}

static Move cheapest_capture_on(const Position *position, Square square)
{
    Move moves[MAX_MOVES];
    const int count = moves_noisy(position, moves);
    Move cheapest = NO_MOVE;

    for (int i = 0; i < count; i++) {
        const bool underpromotes = move_is_promotion(moves[i]) && move_promotion(moves[i]) != QUEEN;

        if (victim_square(moves[i]) == square && !underpromotes &&
            (cheapest == NO_MOVE ||
             points_on(position, move_from(moves[i])) < points_on(position, move_from(cheapest))))
            cheapest = moves[i];
    }
    return cheapest;
}

int exchange_points(const Position *position, Move move)
{
    Position after;

    position_play(&after, position, move);

    const Move reply = cheapest_capture_on(&after, move_destination(move));
    return points_of_move(position, move) -
           (reply == NO_MOVE ? 0 : max_int(0, exchange_points(&after, reply)));
}

Grab best_grab(const Position *position, Bitboard squares)
{
    Move moves[MAX_MOVES];
    const int count = moves_noisy(position, moves);
    Grab best = {NO_MOVE, 0};

    for (int i = 0; i < count; i++) {
        const int points =
            bits_contain(squares, victim_square(moves[i])) ? exchange_points(position, moves[i]) : 0;

        if (points > best.points)
            best = (Grab){moves[i], points};
    }
    return best;
}

bool is_checkmate(const Position *position)
{
    return position_in_check(position) && moves_count(position) == 0;
}

bool is_stalemate(const Position *position)
{
    return !position_in_check(position) && moves_count(position) == 0;
}

Move mate_in_one(const Position *position)
{
    MoveList list;
    Position after;

    moves_legal(position, &list);
    for (int i = 0; i < list.count; i++) {
        position_play(&after, position, list.moves[i]);
        if (is_checkmate(&after))
            return list.moves[i];
    }
    return NO_MOVE;
}
