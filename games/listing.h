/* A position's legal moves as an answer, for any game on a chessboard. */
#pragma once

#include "coach/refusal.h"
#include "games/analyst.h"

typedef struct {
    const Position *position;
    Dialect dialect;
    Status status;
    bool check;
    MoveList moves;
    Square from;               /* set by listing_narrow; NO_SQUARE for every piece */
    MoveText names[MAX_MOVES]; /* of the moves that are left after that */
} Listing;

/* Keeps only the moves from the square that the query names. */
bool listing_narrow(Listing *listing, const Query *query, Error *error);

void listing_answer(const Listing *listing, Answer *answer);

/* Its first and last parts. */
void listing_show_board(const Listing *listing, Answer *answer);
void listing_add_moves(const Listing *listing, TextBuffer *text);
