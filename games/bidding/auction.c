#include "games/bidding/auction.h"

#include <stdio.h>

#include "sys/numbers.h"

BidText bid_text(Bid bid)
{
    BidText result;

    snprintf(result.text, sizeof result.text, "%d%s", bid.points, bid.star ? "*" : "");
    return result;
}

void bids_allowed(Purses purses, Color bidder, BidList *list)
{
    list->count = 0;
    for (int points = 0; points <= purses.points[bidder]; points++) {
        list->bids[list->count++] = (Bid){points, false};
        if (purses.star == bidder)
            list->bids[list->count++] = (Bid){points, true};
    }
}

Bid bid_overdue(Purses purses, Color bidder)
{
    return (Bid){min_int(OVERDUE_BID, purses.points[bidder]), false};
}

Bid bid_all_in(Purses purses, Color bidder)
{
    return (Bid){purses.points[bidder], purses.star == bidder};
}

Bid bid_covering(Purses purses, Color bidder)
{
    const bool has_star = purses.star == bidder;
    const Bid bid = {purses.points[opponent_of(bidder)] + !has_star, has_star};

    return bid.points <= purses.points[bidder] ? bid : bid_all_in(purses, bidder);
}

Color auction_winner(Purses purses, const Bid bids[COLOR_COUNT])
{
    const Color holder = purses.star;
    const Color other = opponent_of(holder);

    return bid_height(bids[holder]) > bid_height(bids[other]) ? holder : other;
}

Purses auction_paid(Purses purses, Color winner, Bid bid)
{
    purses.points[winner] -= bid.points;
    purses.points[opponent_of(winner)] += bid.points;
    if (bid.star)
        purses.star = opponent_of(winner);
    return purses;
}
