/* The last two plies of a count, where nearly all of its time goes. */
#pragma once

#include "movegen/moves.h"

/* The legal replies to every legal move, added up. */
int perft_two_plies(const Position *position);
