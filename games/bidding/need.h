/* The exact arithmetic of an auction: how rich a side must be to get its way, whatever the other bids. */
#pragma once

#include "games/bidding/auction.h"

enum { NEVER_ENOUGH = ALL_POINTS + 1 };

/* The fewest points that are enough. One scale of wealth, with the star as half a point, would not quite do:
 * where having to move is a burden, the star is worth more than points, since its holder can refuse to win.
 */
typedef struct {
    int without_star;
    int with_star;
} Need;

static const Need NEED_NOTHING = {0, 0};
static const Need NEED_TOO_MUCH = {NEVER_ENOUGH, NEVER_ENOUGH};

/* What a side will need once the auction is paid for and its winner has made the best move. */
typedef struct {
    Need after_winning;
    Need after_losing;
} Stakes;

static inline bool need_is_met(Need need, Purses purses, Color side)
{
    return purses.points[side] >= (purses.star == side ? need.with_star : need.without_star);
}

/* The mover chooses when the purses are known, so each case may take a different move. */
Need need_lesser(Need a, Need b);
Need need_greater(Need a, Need b);

Need need_before_auction(Stakes stakes);

/* Whether `bid` leaves the bidder with what it needs, whatever the other side bids. */
bool bid_secures(Stakes stakes, Purses purses, Color bidder, Bid bid);

/* Whether `bid` leaves the other side, whose stakes these are, short of what it needs. */
bool bid_thwarts(Stakes stakes, Purses purses, Color bidder, Bid bid);
