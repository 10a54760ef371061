/* How White would take Black's king, in words: a check in two moves is easy to overlook. */
#pragma once

#include "coach/sentence.h"
#include "games/superking/turns.h"

/* Such as "the pawn on d5 could go to d6 and then take the king on e7". Empty if the king is safe. It tries
 * every move, and so is also the definition that exposure.h must agree with. */
Sentence raid_in(const Position *board);

/* The one or two moves that raid_in describes; none if the king is safe. */
SuperTurn raid_moves(const Position *board);

/* The words after a Black move of the right shape. */
Sentence raid_after(const Position *board, Move move);
