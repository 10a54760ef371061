#include "games/bidding/need.h"

#include "sys/numbers.h"

Need need_lesser(Need a, Need b)
{
    return (Need){min_int(a.without_star, b.without_star), min_int(a.with_star, b.with_star)};
}

Need need_greater(Need a, Need b)
{
    return (Need){max_int(a.without_star, b.without_star), max_int(a.with_star, b.with_star)};
}

/* A side bids all that it can spare, keeping `kept` points. If it is outbid by `margin` it must end up with
 * `wanted`. NEVER_ENOUGH fits in unchanged: it asks for a bid that the other side cannot afford to beat. */
static int points_to_bid_from(int kept, int margin, int wanted)
{
    return max_int(kept, (kept + wanted - margin + 1) / 2);
}

Need need_before_auction(Stakes stakes)
{
    const Need won = stakes.after_winning;
    const Need lost = stakes.after_losing;

    /* The other side holds the star, and may outbid with it or with one more point. */
    const int matched_with_star = points_to_bid_from(won.without_star, 0, lost.with_star);
    const int outbid_by_a_point = points_to_bid_from(won.without_star, 1, lost.without_star);

    /* The holder may attach the star, keep it, or make sure of losing with a plain 0. */
    const int attaching = points_to_bid_from(won.without_star, 1, lost.with_star);
    const int keeping = points_to_bid_from(won.with_star, 0, lost.with_star);

    return (Need){max_int(matched_with_star, outbid_by_a_point),
                  min_int(min_int(attaching, keeping), lost.with_star)};
}

/* Whether the need of `side` is met, or is not, as `wanted` says, after every bid of the bidder's rival. */
static bool holds_against_every_bid(Stakes stakes, Color side, bool wanted, Purses purses, Color bidder,
                                    Bid bid)
{
    Bid bids[COLOR_COUNT] = {bid, bid};
    BidList replies;

    bids_allowed(purses, opponent_of(bidder), &replies);
    for (int i = 0; i < replies.count; i++) {
        bids[opponent_of(bidder)] = replies.bids[i];

        const Color winner = auction_winner(purses, bids);
        const Need need = winner == side ? stakes.after_winning : stakes.after_losing;
        if (need_is_met(need, auction_paid(purses, winner, bids[winner]), side) != wanted)
            return false;
    }
    return true;
}

bool bid_secures(Stakes stakes, Purses purses, Color bidder, Bid bid)
{
    return holds_against_every_bid(stakes, bidder, true, purses, bidder, bid);
}

bool bid_thwarts(Stakes stakes, Purses purses, Color bidder, Bid bid)
{
    return holds_against_every_bid(stakes, opponent_of(bidder), false, purses, bidder, bid);
}
