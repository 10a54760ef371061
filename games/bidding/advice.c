#include "games/bidding/advice.h"

#include "notation/names.h"

enum { ADVICE_NODES = 500000, ADVICE_PROOF_NODES = 3000000 };

BiddingLevel bidding_adviser(void)
{
    Error error;
    BiddingLevel level = *bidding_level_named("hard", &error);

    level.nodes = ADVICE_NODES;
    level.proof.nodes = ADVICE_PROOF_NODES;
    level.lowest_bid = level.highest_bid;
    return level;
}

Sentence bidding_ending(const BiddingGame *game)
{
    static const char *const draws[] = {
        [BIDDING_BARE_KINGS] = "only the kings are left",
        [BIDDING_FIFTY_MOVES] = "100 moves have passed with no capture or pawn move",
        [BIDDING_REPETITION] = "the same position has come up three times",
        [BIDDING_STALEMATE] = "neither side can move",
    };
    Sentence ending;

    if (game->status == BIDDING_KING_CAPTURED)
        sentence_set(&ending, "%s has taken the king.", color_name(game->mover));
    else
        sentence_set(&ending, "The game is drawn: %s.", draws[game->status]);
    return ending;
}

static void add_standing(Sentence *why, const BiddingGame *game, Color side, double needed)
{
    sentence_add(why, " You need about %.0f points to %s this position, and have %d.", needed,
                 bidding_has_bare_king(&game->position, opponent_of(side)) ? "win" : "hold",
                 game->purses.points[side]);
}

static void add_forced_capture(Sentence *why, const Proof *proof, const char *rival)
{
    if (proof->wins_within > 0)
        sentence_add(why, "Whatever %s bids or plays, you take the king within %d moves.", rival,
                     proof->wins_within);
    else
        sentence_add(why, "%s can force the capture of your king within %d moves; this holds out longest.",
                     rival, proof->loses_within);
}

static Sentence reason_for_bid(const BiddingGame *game, Color side, const Decision *decision)
{
    const char *rival = color_name(opponent_of(side));
    const Proof *proof = &decision->proof;
    Sentence why = {""};

    if (proof->wins_within == 1) {
        sentence_add(&why, "%s cannot beat this bid, and you take the king.", rival);
    } else if (proof->loses_within == 1) {
        sentence_add(&why, "You are in check and %s can outbid you, so bid all that you have.", rival);
    } else if (proof->wins_within > 0 || proof->loses_within > 0) {
        add_forced_capture(&why, proof, rival);
    } else if (proof->threat == 1) {
        sentence_add(&why, "You are in check, and this is the lowest bid that %s cannot beat.", rival);
    } else if (bidding_attacks_king(&game->position, side)) {
        sentence_add(&why, "%s is in check and must outbid you, so make that as dear as you can.", rival);
    } else {
        sentence_add(&why, "The move is worth about %.0f points.", decision->worth);
        if (proof->threat > 0 && decision->bid.points > decision->worth + 1)
            sentence_add(&why, " But with any lower bid %s could force the capture of your king.", rival);
        else if (proof->threat > 0 && decision->bid.points < decision->worth - 1)
            sentence_add(&why, " But paying that would let %s force the capture of your king.", rival);
        add_standing(&why, game, side, decision->needed);
    }
    return why;
}

static Sentence reason_for_move(const BiddingGame *game, const Decision *decision)
{
    const char *rival = color_name(opponent_of(game->mover));
    const Proof *proof = &decision->proof;
    Sentence why = {""};

    if (proof->wins_within == 1) {
        sentence_add(&why, "It takes the king, and wins.");
    } else if (proof->wins_within > 0 || proof->loses_within > 0) {
        add_forced_capture(&why, proof, rival);
    } else {
        if (proof->threat > 0)
            sentence_add(&why, "It leaves %s no forced capture of your king, as some moves would.", rival);
        else
            sentence_add(&why, "It does most for you, whoever wins the next auction.");
        add_standing(&why, game, game->mover, decision->needed);
    }
    return why;
}

BiddingAdvice bidding_advise(BiddingBot *bot, const BiddingGame *game, Color side)
{
    BiddingAdvice advice = {.has_bid = game->phase == PHASE_AUCTION};

    if (game->phase == PHASE_OVER) {
        advice.why = bidding_ending(game);
    } else if (game->phase == PHASE_AUCTION) {
        BiddingGame won = *game;

        advice.decision = bidding_bot_bid(bot, game, side);
        advice.why = reason_for_bid(game, side, &advice.decision);
        won.purses = auction_paid(game->purses, side, advice.decision.bid);
        bidding_award(&won, side);
        advice.decision.move = bidding_bot_move(bot, &won).move;
    } else if (game->mover == side) {
        advice.decision = bidding_bot_move(bot, game);
        advice.why = reason_for_move(game, &advice.decision);
    } else {
        sentence_set(&advice.why, "There is no auction: it is %s's move.", color_name(game->mover));
    }
    return advice;
}
