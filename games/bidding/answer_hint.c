#include "games/bidding/action_text.h"
#include "games/bidding/advice.h"
#include "games/bidding/analyst.h"
#include "notation/names.h"
#include "sys/numbers.h"

enum {
    NODES_A_PLY = 64, /* the tree has no one depth, so --depth buys what a full-width search would cost */
    PROOF_NODES_A_MILLISECOND = 2000,
    LONGEST_TIME = 3600000
};

static BiddingLevel level_for(const Query *query)
{
    const SearchLimits *limits = &query->limits;
    BiddingLevel level = bidding_adviser();

    if (!query->is_limited)
        return level;
    level.nodes = clamp_int64(limits->nodes, 1, MOST_BIDDING_NODES);
    level.nodes = (int64_t)fmin((double)level.nodes, pow(NODES_A_PLY, (double)limits->depth));
    level.proof.nodes =
        min_int64(level.proof.nodes, min_int64(limits->move_time, LONGEST_TIME) * PROOF_NODES_A_MILLISECOND);
    return level;
}

/* An auction takes two searches, for the bid and for the move, and each gets a share of the time. */
static bool find_advice(const Query *query, const BiddingGame *game, Color side, BiddingAdvice *advice)
{
    const BiddingLevel level = level_for(query);
    const Milliseconds time =
        query->is_limited ? min_int64(query->limits.move_time, LONGEST_TIME) : LONGEST_TIME;
    Countdown countdown = {game->phase == PHASE_AUCTION ? time / 2 : time, clock_now(), query->interrupted};
    BiddingBot bot;

    if (!bidding_bot_begin(&bot, &level, 0))
        return false;
    bot.search.must_stop = countdown_is_over;
    bot.search.context = &countdown;
    *advice = bidding_advise(&bot, game, side);
    bidding_bot_end(&bot);
    return true;
}

static void write_count(Json *json, const char *key, bool known, int64_t count)
{
    if (known)
        json_integer(json, key, count);
    else
        json_null(json, key);
}

static void write_advice(const BiddingGame *game, Color side, const BiddingAdvice *advice, Json *json)
{
    const Decision *decision = &advice->decision;
    const bool moves = decision->move != NO_MOVE;

    json_string(json, "side", bidding_side_key(side));
    write_count(json, "bid", advice->has_bid, decision->bid.points);
    json_boolean(json, "star", decision->bid.star);
    json_string(json, "move", moves ? coordinates_of(decision->move, bidding_dialect(game)).text : NULL);
    json_string(json, "san", moves ? bidding_san(&game->position, side, decision->move).text : NULL);
    write_count(json, "wins_within", decision->proof.wins_within > 0, decision->proof.wins_within);
    write_count(json, "loses_within", decision->proof.loses_within > 0, decision->proof.loses_within);
    write_count(json, "points_needed", moves && decision->proof.wins_within == 0, llround(decision->needed));
    json_string(json, "text", advice->why.text);
}

bool bidding_answer_hint(const Query *query, Answer *answer, Error *error)
{
    BiddingGame game;
    BiddingAdvice advice;

    if (!bidding_query_read(query, &game, error))
        return false;

    const Color side = bidding_asker(query, &game);
    if (!find_advice(query, &game, side, &advice))
        return FAIL(error, "out of memory");

    const Position shown = bidding_shown(&game);
    const Move move = advice.decision.move;
    answer_show_board(answer, &shown, side, squares_touched(move));
    bidding_answer_state(&game, answer);
    write_advice(&game, side, &advice, &answer->json);
    if (advice.has_bid) {
        text_buffer_add(&answer->text, "Bid:    %s, for %s\n", bid_text(advice.decision.bid).text,
                        color_name(side));
        text_buffer_add(&answer->brief, "%s ", bid_text(advice.decision.bid).text);
    }
    if (move != NO_MOVE)
        text_buffer_add(&answer->text, "Move:   %s%s\nWhy:    %s\n",
                        bidding_san(&game.position, side, move).text,
                        advice.has_bid ? ", if the bid wins" : "", advice.why.text);
    text_buffer_add(&answer->brief, "%s\n", coordinates_of(move, bidding_dialect(&game)).text);
    return true;
}
