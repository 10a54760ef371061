/* The textbook search of the coin-flip game: every move of both sides to a fixed depth, with the cut-offs
 * that an average allows. It is the yardstick for search.h. */
#pragma once

#include "games/bidding/search.h"

/* Uses only the weights and the moves of `search`. */
Prospects bidding_search_full_width(const BiddingGame *game, const BiddingSearch *search, int plies);
