/* What time alone does to games: flags fall, unplayed games are called off, and bots take their turn. */
#pragma once

#include "server/games/game.h"

/* When the game ends for want of any action. */
Milliseconds deadlines_idle_end(const Game *game);

/* Call it after every change to a game. */
void deadlines_plan(Referee *referee, Game *game);

/* Takes the steps that were due by `until`. */
void deadlines_catch_up(Referee *referee, Game *game, Milliseconds until);

void deadlines_run(Referee *referee);
