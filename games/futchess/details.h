/* What a FutChess view holds beyond the pitch, as JSON. */
#pragma once

#include "games/game.h"

void futchess_write_details(const GameState *state, Seat viewer, Json *json);
