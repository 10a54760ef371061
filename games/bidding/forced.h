/* Captures of the king that no bids and no moves can prevent. Depths count every move of either side, the
 * capture included. */
#pragma once

#include "games/bidding/game.h"
#include "games/bidding/need.h"

typedef struct {
    int sure_depth; /* always searched in full */
    int64_t nodes;  /* for going deeper */
} ProofLimits;

/* The bids or the moves that the exact arithmetic leaves a side to choose from. With a capture to force, they
 * are those that force it soonest. Otherwise they are those that hold off the other side's for longest. */
typedef struct {
    int wins_within;  /* 0 if no capture was found */
    int loses_within; /* 0 if every capture that was found can be stopped */
    int threat;       /* the depth of the quickest capture that a wrong choice would allow, or 0 */
} Proof;

/* During an auction. */
Proof forced_bids(const BiddingGame *game, Color bidder, ProofLimits limits, BidList *bids);

/* When a move is awaited. */
Proof forced_moves(const BiddingGame *game, ProofLimits limits, MoveList *moves);
