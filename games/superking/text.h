/* Super King's positions, turns and lines as text. */
#pragma once

#include "games/superking/turns.h"
#include "notation/coordinates.h"

typedef struct {
    char text[2 * sizeof(MoveText)];
} TurnText;

/* A FEN, in any form that fen_parse takes; NULL for the start. */
bool super_position_parse(const char *text, SuperPosition *position, Error *error);

/* Check and mate are marked only on the move that ends a turn. */
MoveText super_san(const SuperPosition *position, Move move);

/* "e4,d4" and "e2e4,d2d4". White's turn may lack its second move. */
TurnText super_turn_san(const SuperPosition *position, SuperTurn turn);
TurnText super_turn_coordinates(SuperTurn turn);

/* Such as "White's second move". */
const char *super_whose_move(const SuperPosition *position);
