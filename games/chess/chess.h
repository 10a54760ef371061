/* Chess and Chess960 behind the game interface. A position is a FEN, and an action is a move in SAN. The
 * option "kids=yes" keeps advice short. */
#pragma once

#include "games/game.h"
#include "movegen/game_record.h"
#include "notation/fen.h"

extern const GameRules CHESS_RULES;
extern const GameRules CHESS960_RULES;

/* For a state that either of those made. */
const GameRecord *chess_record(const GameState *state);
Dialect chess_dialect(const GameState *state);
bool chess_is_for_kids(const GameState *state);
