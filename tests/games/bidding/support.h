/* Helpers for the tests of Bidding Chess. */
#pragma once

#include "tests/support/testing.h"

#include "games/bidding/action_text.h"
#include "games/bidding/position_text.h"

/* `text` may be NULL for the start; `actions` are as in "12* 7 e4". */
static inline BiddingGame game_after(const char *text, const char *actions)
{
    BiddingGame game;
    Error error;

    if (!bidding_parse(text, &game, &error) || !bidding_play_text(&game, actions, &error))
        fail_msg("%s", error.cause);
    return game;
}

static inline Move random_bidding_move(const BiddingGame *game, Rng *rng)
{
    MoveList moves;

    bidding_moves(&game->position, game->mover, &moves);
    return moves.moves[rng_below(rng, moves.count)];
}

/* An auction some random moves after `text`, with random purses. */
static inline BiddingGame random_auction(const char *text, int moves, Rng *rng)
{
    BiddingGame game = game_after(text, "");

    for (int played = 0; played < moves || game.phase != PHASE_AUCTION; played++) {
        if (game.phase == PHASE_OVER)
            game = game_after(text, "");
        if (game.phase == PHASE_AUCTION)
            bidding_award(&game, (Color)rng_below(rng, COLOR_COUNT));
        bidding_play(&game, random_bidding_move(&game, rng));
    }
    game.purses = purses_of(rng_below(rng, ALL_POINTS + 1), WHITE);
    game.purses.star = (Color)rng_below(rng, COLOR_COUNT);
    return game;
}
