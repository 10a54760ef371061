/* Purses, bids, and who wins an auction. */
#pragma once

#include "movegen/types.h"

enum { ALL_POINTS = 200, OVERDUE_BID = 7 };

typedef struct {
    int points[COLOR_COUNT];
    Color star; /* its holder */
} Purses;

typedef struct {
    int points;
    bool star; /* attached */
} Bid;

typedef struct {
    char text[16];
} BidText;

/* Every bid that one side may make, lowest first. */
typedef struct {
    int count;
    Bid bids[2 * (ALL_POINTS + 1)];
} BidList;

static inline Purses purses_of(int white_points, Color star)
{
    return (Purses){{white_points, ALL_POINTS - white_points}, star};
}

/* A bid in half points: an attached star beats the same number, and loses to the next. */
static inline int bid_height(Bid bid)
{
    return 2 * bid.points + bid.star;
}

BidText bid_text(Bid bid); /* "12*" */
void bids_allowed(Purses purses, Color bidder, BidList *list);

/* What the rules bid for someone who does not bid in time. */
Bid bid_overdue(Purses purses, Color bidder);

Bid bid_all_in(Purses purses, Color bidder);

/* The lowest bid that nothing can beat; all in, if the bidder cannot afford it. */
Bid bid_covering(Purses purses, Color bidder);

Color auction_winner(Purses purses, const Bid bids[COLOR_COUNT]);
Purses auction_paid(Purses purses, Color winner, Bid bid);
