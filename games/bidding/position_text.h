/* A game's position as text: a FEN whose side is "-" during an auction, White's points, and the star's
 * holder. */
#pragma once

#include "games/bidding/game.h"

typedef struct {
    char text[128];
} BiddingText;

BiddingText bidding_text_of(const BiddingGame *game);

/* NULL is the usual start. A text without purses has 100 points each, and the
 * star is White's. */
bool bidding_parse(const char *text, BiddingGame *game, Error *error);
