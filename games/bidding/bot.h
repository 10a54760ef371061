/* The bots. They are given a BiddingGame, which has no place for a sealed bid. */
#pragma once

#include "games/bidding/forced.h"
#include "games/bidding/search.h"
#include "sys/rng.h"

typedef enum {
    BIDS_BY_VALUE,
    BIDS_AT_RANDOM,
    BIDS_SEVEN,
    BIDS_A_FIFTH,
    BIDS_IN_TURN /* nothing but the star, so that the sides alternate */
} BidStyle;

typedef struct {
    const char *name;
    BidStyle style;
    int64_t nodes;        /* 0 moves at random */
    int full_width_plies; /* above 0, that search is used instead */
    ProofLimits proof;
    double moves_noticed; /* the share that it considers */
    double lowest_bid;    /* as shares of what the move is worth */
    double highest_bid;
} BiddingLevel;

/* NULL if there is none of that name. */
const BiddingLevel *bidding_level_named(const char *name, Error *error);

typedef struct {
    BiddingLevel level;
    BiddingSearch search;
    BiddingTree *tree;
    Rng rng;
} BiddingBot;

/* What a bot chose, and on what grounds. */
typedef struct {
    Bid bid;     /* during an auction */
    Move move;   /* otherwise */
    Proof proof; /* of captures that can be forced */
    double
        needed; /* points, to hold the position or beat a bare king; neither is set if the proof has a win */
    double worth; /* of the move at auction, in points */
} Decision;

/* False if memory runs out. */
bool bidding_bot_begin(BiddingBot *bot, const BiddingLevel *level, uint64_t seed);
void bidding_bot_end(BiddingBot *bot);

Decision bidding_bot_bid(BiddingBot *bot, const BiddingGame *game, Color bidder);
Decision bidding_bot_move(BiddingBot *bot, const BiddingGame *game);

/* Whether `side` cannot win, or is well short of the points that it needs. */
bool bidding_bot_wants_draw(const BiddingGame *game, Color side);

/* The bid at which winning and losing the auction are equally good. Both values are the bidder's. */
double bidding_worth_of_move(double if_won, double if_lost, int points);
