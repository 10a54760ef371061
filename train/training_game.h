/* One training game, from its opening to its result. */
#pragma once

#include "sys/rng.h"
#include "train/player.h"

/* Leaves `game` empty when the random start is already lost, or over. */
bool training_game_play(Player *player, const Position *opening, Rng *rng, RecordedGame *game, Error *error);
