/* What a person may ask of a game, over HTTP and WebSocket alike. */
#pragma once

#include "server/call.h"
#include "server/games/game.h"

/* NULL, and a refusal, if there is none. */
Game *commands_find_game(Call *call, const char *id);

/* Runs the command in the call's body. Its events are left in `referee->events`. */
bool commands_run(Call *call, Game *game);

bool route_game(Call *call);
bool route_command(Call *call);
