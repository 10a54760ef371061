/* What to bid and what to play, with the reason in words. */
#pragma once

#include "coach/sentence.h"
#include "games/bidding/bot.h"

typedef struct {
    bool has_bid;
    Decision decision; /* `move` is the one to play on winning the auction, or NO_MOVE if there is none */
    Sentence why;
} BiddingAdvice;

/* The level that gives advice: hard, with a longer look and no bluffing. */
BiddingLevel bidding_adviser(void);

BiddingAdvice bidding_advise(BiddingBot *bot, const BiddingGame *game, Color side);

/* How a finished game ended, as a sentence. */
Sentence bidding_ending(const BiddingGame *game);
