/* A game of Bidding Chess as both players see it. It is a plain value, and a sealed bid is no part of it:
 * the two bids arrive together. */
#pragma once

#include "games/bidding/auction.h"
#include "games/bidding/board.h"

typedef enum {
    PHASE_AUCTION,
    PHASE_BOUGHT_MOVE,
    PHASE_FREE_MOVE, /* only one side can move, so there was no auction */
    PHASE_OVER
} BiddingPhase;

typedef struct {
    Position position; /* after the capture of a king, the one before it */
    RepetitionKeys earlier;
    Purses purses;
    BiddingPhase phase;
    BiddingStatus status;
    Color mover; /* who must move, or who took the king */
    Move last_move;
    Bitboard lapsed_en_passant; /* pawns that could once be taken so, and have not moved since */
} BiddingGame;

/* `position` follows the convention of board.h. */
BiddingGame bidding_begin(const Position *position, Purses purses);

/* Ends the auction in favour of `mover`, with nothing paid. */
void bidding_award(BiddingGame *game, Color mover);

/* The bids must be allowed, and the move one of bidding_moves. */
void bidding_settle(BiddingGame *game, const Bid bids[COLOR_COUNT]);
void bidding_play(BiddingGame *game, Move move);

/* The pieces as they stand, for showing: a captured king is gone. */
Position bidding_shown(const BiddingGame *game);

static inline bool bidding_awaits_move(const BiddingGame *game)
{
    return game->phase == PHASE_BOUGHT_MOVE || game->phase == PHASE_FREE_MOVE;
}
