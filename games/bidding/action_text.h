/* Bids and moves as people type them, and why one is refused. */
#pragma once

#include "games/bidding/game.h"
#include "games/game.h"
#include "notation/coordinates.h"

/* SAN, in which the capture of a king is written like any other and "+" marks every move that leaves it in
 * check. */
MoveText bidding_san(const Position *position, Color mover, Move move);

/* For coordinates: a position may have come with Chess960's castling. */
static inline Dialect bidding_dialect(const BiddingGame *game)
{
    return fen_needs_chess960(&game->position) ? DIALECT_CHESS960 : DIALECT_STANDARD;
}

/* Whether the text has the form of a bid, allowed or not. */
bool bidding_is_bid(const char *text);

/* Each fills in the verdict: with the canonical text, or else with the refusal and its reason. */
bool bidding_read_bid(const BiddingGame *game, Color bidder, const char *text, Bid *bid, Verdict *verdict);
bool bidding_read_move(const BiddingGame *game, const char *text, Move *move, Verdict *verdict);

/* Sets the code and the reason, and returns false. */
bool bidding_refuse(Verdict *verdict, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);

/* Plays words such as "12* 7 e4": White's bid, Black's bid and the move, or only the move if it is free. */
bool bidding_play_text(BiddingGame *game, const char *text, Error *error);
