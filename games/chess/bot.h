/* The computer as a chess opponent. A level is one of CHESS_BOTS, or a rating such as "1500". */
#pragma once

#include "games/game.h"

extern const BotLevel CHESS_BOTS[];

const BotLevel *chess_level_of_rating(int elo);

GameBot *chess_bot_create(const char *level, uint64_t seed, Error *error);
void chess_bot_destroy(GameBot *opaque);
void chess_bot_choose(GameBot *opaque, const GameState *state, Seat seat, Milliseconds time_left,
                      char action[ACTION_SIZE]);
void chess_bot_hurry(GameBot *bot);
bool chess_bot_accepts_draw(GameBot *bot, const GameState *state, Seat seat);
