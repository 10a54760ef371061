/* What the search keeps for each ply of the line that it is in. A node may look at its ancestors' frames. */
#pragma once

#include "eval/score.h"
#include "movegen/position.h"

/* One number for each piece arriving on each square. */
typedef int16_t PieceToHistory[PIECE_COUNT][SQUARE_COUNT];

typedef struct {
    Bitboard attacked;                    /* by any enemy piece */
    Bitboard guarded;                     /* by one other than the king */
    Bitboard by_lesser[PIECE_TYPE_COUNT]; /* by an enemy worth less than this type */
    Bitboard checking[PIECE_TYPE_COUNT];  /* from where this type would check the enemy king */
    bool endangers_piece;                 /* some piece of ours is attacked by a lesser one */
} Threats;

typedef struct {
    CACHE_ALIGNED Position position;
    Threats threats;  /* set before the node's moves are ordered */
    Score evaluation; /* static and corrected; SCORE_NONE in check */
    int ply;
    int reversible_plies; /* how far back a repetition could lie */
    Move killer;          /* a quiet move that refuted a sibling */
    int cutoffs;          /* among this node's siblings */

    /* The move being searched from here. */
    Move move; /* NO_MOVE for a pass */
    bool move_is_quiet;
    int move_number; /* its place in the ordering, from 1 */
    int reduction;
    PieceToHistory *continuation; /* how good each move has been after this one */
    PieceToHistory *corrections;  /* how wrong the evaluation has been after this one and each reply */

    int pv_length;
    Move pv[MAX_PLY + 1];
} Frame;

void threats_find(Threats *threats, const Position *position);

/* Whether one move leads back to a position of this line, after the root. */
bool frame_can_repeat(const Frame *frame);

static inline int16_t *piece_to_entry(PieceToHistory *table, const Frame *frame, Move move)
{
    return &(*table)[position_mover(&frame->position, move)][move_to(move)];
}

/* Misses discovered checks, which is close enough for ordering and pruning. */
static inline bool frame_move_checks(const Frame *frame, Move move)
{
    return bits_contain(frame->threats.checking[piece_type(position_mover(&frame->position, move))],
                        move_to(move));
}
