/* Takes an earlier review's notes out of a game, and leaves everything that its owner wrote. */
#pragma once

#include "notation/pgn_game.h"

void old_notes_remove(PgnGame *game);
