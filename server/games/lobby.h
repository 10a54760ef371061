/* How games come to be: their terms, invitations, and the start. */
#pragma once

#include "server/call.h"
#include "server/games/game.h"

/* The fields clock, rated and stake. */
bool lobby_read_terms(Call *call, Terms *terms);

/* Each is true if that player may start a game on these terms, and otherwise refuses the call. */
bool lobby_admits_caller(Call *call, const Terms *terms);
bool lobby_admits_opponent(Call *call, const Terms *terms, int64_t opponent);

/* A running game, whose players have been admitted; 0 stands for the bot. NULL if storage has failed. */
Game *lobby_begin(Referee *referee, const Terms *terms, const int64_t players[SEAT_COUNT]);

/* Resigns the player's games and withdraws their invitations. */
void lobby_leave_all(Referee *referee, int64_t player);

bool route_new_game(Call *call);
bool route_invitation(Call *call);
bool route_join(Call *call);
