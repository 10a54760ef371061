/* A game so far: its position, and as much of its past as the drawing rules need. A plain value. */
#pragma once

#include "games/superking/turns.h"
#include "movegen/game_record.h"

typedef struct {
    SuperPosition position;
    Key earlier[FIFTY_MOVE_PLIES]; /* where the latest turns began, oldest first */
    int earlier_count;
    Move last_moves[2]; /* of the turn in progress, or else the one before; NO_MOVE where there is none */

    /* To say why en passant is refused. A pawn leaves both sets when it moves on. */
    Bitboard stepped_past; /* pawns that a double step put beside an enemy pawn */
    Bitboard passed_by;    /* and those enemies */
} SuperRecord;

void super_record_begin(SuperRecord *record, const SuperPosition *start);
void super_record_play(SuperRecord *record, Move move);
void super_record_play_turn(SuperRecord *record, SuperTurn turn);

/* A game ends only between turns, and mate comes before every kind of draw. */
Status super_status(const SuperRecord *record);

/* Drawn, or back in an earlier position, which a search takes for a draw. */
bool super_looks_drawn(const SuperRecord *record);
