/* Scores are centipawns for the side to move. Above them lie two bands that count plies: wins that an
 * endgame table proves, and mates. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>

typedef int Score;

enum {
    MAX_PLY = 240,
    SCORE_DRAW = 0,
    SCORE_MATE = 32000,
    SCORE_INFINITE = SCORE_MATE + 1,
    SCORE_NONE = SCORE_MATE + 2,
    SCORE_SLOWEST_MATE = SCORE_MATE - MAX_PLY,
    SCORE_TABLEBASE_WIN = SCORE_SLOWEST_MATE - 1,
    SCORE_SLOWEST_WIN = SCORE_TABLEBASE_WIN - MAX_PLY,
    SCORE_LARGEST_ESTIMATE = 15000
};

static inline Score score_mating_in(int plies)
{
    return SCORE_MATE - plies;
}

static inline Score score_mated_in(int plies)
{
    return plies - SCORE_MATE;
}

static inline bool score_is_win(Score score)
{
    return score >= SCORE_SLOWEST_WIN;
}

static inline bool score_is_loss(Score score)
{
    return score <= -SCORE_SLOWEST_WIN;
}

/* Proven, one way or the other. */
static inline bool score_is_decisive(Score score)
{
    return abs(score) >= SCORE_SLOWEST_WIN;
}

static inline bool score_is_mate(Score score)
{
    return abs(score) >= SCORE_SLOWEST_MATE;
}

/* Whole moves to mate: below zero for the side that is mated, and zero if it already is. */
static inline int score_mate_moves(Score score)
{
    return score > 0 ? (SCORE_MATE - score + 1) / 2 : -(SCORE_MATE + score) / 2;
}

/* For a score that is no mate. Clients expect a table's win near 200 pawns, less one for each ply. */
static inline int score_centipawns(Score score)
{
    enum { TABLEBASE_WIN_EXCESS = SCORE_TABLEBASE_WIN - 20000 };

    return score_is_win(score)    ? score - TABLEBASE_WIN_EXCESS
           : score_is_loss(score) ? score + TABLEBASE_WIN_EXCESS
                                  : score;
}
