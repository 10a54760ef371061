#pragma once

#include "games/analyst.h"
#include "games/bidding/state_json.h"

extern const Analyst BIDDING_ANALYST;

/* Its parts. */
bool bidding_query_read(const Query *query, BiddingGame *game, Error *error);
bool bidding_answer_hint(const Query *query, Answer *answer, Error *error);
bool bidding_answer_moves(const Query *query, Answer *answer, Error *error);
bool bidding_answer_try(const Query *query, Answer *answer, Error *error);

/* The query's seat, or else whoever must move, or else White. */
Color bidding_asker(const Query *query, const BiddingGame *game);

/* The position, the purses and what the game is waiting for. */
void bidding_answer_state(const BiddingGame *game, Answer *answer);
