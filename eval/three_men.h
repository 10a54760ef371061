/* Endings of three men, solved exactly: who wins, and how soon it is mate. Each kind is solved when it is
 * first asked about, in a few milliseconds, and any thread may ask. */
#pragma once

#include "eval/score.h"
#include "movegen/position.h"

static inline bool three_men_covers(const Position *position)
{
    return bits_count(position_occupied(position)) == 3 && position->castling_rooks == 0;
}

/* For a caller that would rather spend the time now. */
void three_men_solve_all(void);
bool three_men_are_solved(void);

/* These two are for a position that it covers, and ignore the fifty-move rule. The score is a mate, counted
 * from this position, or SCORE_DRAW. */
Score three_men_score(const Position *position);

/* The quickest mate, the longest defence or a move that keeps the draw. NO_MOVE if there is no legal move. */
Move three_men_best_move(const Position *position);
