/* The rules of Super King Chess, one move at a time. White moves twice a turn and Black once. A turn is legal
 * if the opponent could not take the king in the turn after it. */
#pragma once

#include "movegen/moves.h"

/* The board's checkers and pins are those of ordinary chess. Its halfmove clock counts turns. */
typedef struct {
    Position board;
    bool mid_turn; /* White has made the first of its two moves */
} SuperPosition;

void super_start(SuperPosition *position);

/* A start with only some of the pieces of another, both kings among them. */
void super_keep_pieces(SuperPosition *position, const Position *source, Bitboard kept);

/* Takes a board that has just been set up. Drops impossible rights, and refuses what no game can reach. */
bool super_set_up(SuperPosition *position, const Position *board, Error *error);

void super_moves(const SuperPosition *position, MoveList *list);
bool super_has_move(const SuperPosition *position);
bool super_in_check(const SuperPosition *position);

/* The captures and promotions to a queen, for a side with one move left. */
void super_noisy_moves(const SuperPosition *position, MoveList *list);

/* `after` and `before` must be different objects. The move need only have the right shape. */
void super_play(SuperPosition *after, const SuperPosition *before, Move move);

/* Counts single moves. */
uint64_t super_perft(const SuperPosition *position, int depth);

static inline void super_advance(SuperPosition *position, Move move)
{
    const SuperPosition before = *position;

    super_play(position, &before, move);
}

static inline bool super_has_two_moves(const SuperPosition *position)
{
    return position->board.side == WHITE && !position->mid_turn;
}

static inline Key super_key(const SuperPosition *position)
{
    return position->mid_turn ? ~position->board.key : position->board.key;
}

static inline bool is_double_step(const Position *board, Move move)
{
    return piece_type(position_mover(board, move)) == PAWN && (move_from(move) ^ move_to(move)) == 16;
}

/* The king's step onto the square that it crosses. */
static inline Move castling_first_step(Move castling)
{
    const Square king = move_from(castling);

    return move_of(king, castling_rook_target(king, move_to(castling)), MOVE_NORMAL);
}
