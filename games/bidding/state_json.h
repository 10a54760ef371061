/* The public state of a game of Bidding Chess, as JSON. */
#pragma once

#include "games/bidding/game.h"
#include "sys/json.h"

const char *bidding_side_key(Color side); /* "white" */
bool bidding_shows_check(const BiddingGame *game);

/* The position, the purses and what the game is waiting for, as fields of an open object. */
void bidding_write_state(const BiddingGame *game, Json *json);
