#include "cli/bidding.h"
#include "cli/hint.h"
#include "cli/search_flags.h"
#include "games/bidding/action_text.h"
#include "games/bidding/advice.h"
#include "notation/diagram.h"
#include "notation/names.h"
#include "sys/console.h"
#include "sys/numbers.h"

enum {
    NODES_A_PLY = 64, /* the tree has no one depth, so --depth buys what a full-width search would cost */
    PROOF_NODES_A_MILLISECOND = 2000,
    LONGEST_TIME = 3600000
};

/* An auction takes two searches, for the bid and for the move, and each gets a share of the time. */
typedef struct {
    Milliseconds share;
    Milliseconds deadline;
} Timer;

static bool must_stop(void *context)
{
    Timer *timer = context;

    if (clock_now() < timer->deadline)
        return console_interrupted();
    timer->deadline += timer->share;
    return true;
}

static BiddingLevel level_for(const Arguments *arguments, const SearchLimits *limits)
{
    BiddingLevel level = bidding_adviser();

    if (!search_flags_give_limit(arguments))
        return level;
    level.nodes = clamp_int64(limits->nodes, 1, MOST_BIDDING_NODES);
    level.nodes = (int64_t)fmin((double)level.nodes, pow(NODES_A_PLY, (double)limits->depth));
    level.proof.nodes =
        min_int64(level.proof.nodes, min_int64(limits->move_time, LONGEST_TIME) * PROOF_NODES_A_MILLISECOND);
    return level;
}

static bool find_advice(const Arguments *arguments, const BiddingGame *game, Color side,
                        BiddingAdvice *advice)
{
    const SearchLimits limits = search_flags_limits(arguments);
    const BiddingLevel level = level_for(arguments, &limits);
    const Milliseconds time =
        flag_given(arguments, &FLAG_TIME) ? min_int64(limits.move_time, LONGEST_TIME) : LONGEST_TIME;
    const Milliseconds share = game->phase == PHASE_AUCTION ? time / 2 : time;
    Timer timer = {share, clock_now() + share};
    BiddingBot bot;

    if (!bidding_bot_begin(&bot, &level, 0))
        return false;
    bot.search.must_stop = must_stop;
    bot.search.context = &timer;
    console_catch_interrupt();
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

static void print_json(const BiddingGame *game, Color side, const BiddingAdvice *advice)
{
    const Decision *decision = &advice->decision;
    const bool moves = decision->move != NO_MOVE;
    Json json = json_begin(stdout);

    bidding_write_state(game, &json);
    json_string(&json, "side", bidding_side_key(side));
    write_count(&json, "bid", advice->has_bid, decision->bid.points);
    json_boolean(&json, "star", decision->bid.star);
    json_string(&json, "move", moves ? coordinates_of(decision->move, bidding_dialect(game)).text : NULL);
    json_string(&json, "san", moves ? bidding_san(&game->position, side, decision->move).text : NULL);
    write_count(&json, "wins_within", decision->proof.wins_within > 0, decision->proof.wins_within);
    write_count(&json, "loses_within", decision->proof.loses_within > 0, decision->proof.loses_within);
    write_count(&json, "points_needed", moves && decision->proof.wins_within == 0, llround(decision->needed));
    json_string(&json, "text", advice->why.text);
    json_end_object(&json);
}

static void print_text(const BiddingGame *game, Color side, const BiddingAdvice *advice)
{
    const Position shown = bidding_shown(game);
    const Move move = advice->decision.move;
    DiagramStyle style = {.decorated = console_allows_decoration(stdout), .bottom = side};

    if (move != NO_MOVE)
        style.highlighted = square_bit(move_from(move)) | square_bit(move_destination(move));
    diagram_print(&shown, style, stdout);
    bidding_print_state(game);
    if (advice->has_bid)
        printf("Bid:    %s, for %s\n", bid_text(advice->decision.bid).text, color_name(side));
    if (move != NO_MOVE)
        printf("Move:   %s%s\nWhy:    %s\n", bidding_san(&game->position, side, move).text,
               advice->has_bid ? ", if the bid wins" : "", advice->why.text);
}

ExitCode bidding_hint_command(const Arguments *arguments, Error *error)
{
    BiddingGame game;
    BiddingAdvice advice;

    if (flag_given(arguments, &FLAG_LINES))
        return BAD_INPUT(error, "--lines does not apply to bidding");
    if (!bidding_operand_read(arguments, &game, error))
        return EXIT_BAD_INPUT;

    const Color side = bidding_side_chosen(arguments, &game);
    if (!find_advice(arguments, &game, side, &advice))
        return BAD_INPUT(error, "out of memory");
    if (flag_given(arguments, &FLAG_JSON))
        print_json(&game, side, &advice);
    else if (flag_given(arguments, &FLAG_QUIET))
        printf("%s%s%s\n", advice.has_bid ? bid_text(advice.decision.bid).text : "",
               advice.has_bid ? " " : "", coordinates_of(advice.decision.move, bidding_dialect(&game)).text);
    else
        print_text(&game, side, &advice);
    return EXIT_DONE;
}
