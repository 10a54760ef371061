#include "games/bidding/action_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "coach/refusal.h"
#include "coach/shape.h"
#include "notation/names.h"

MoveText bidding_san(const Position *position, Color mover, Move move)
{
    const Position turned = bidding_turned_to(position, mover);
    MoveList moves;
    Position after;

    bidding_moves(position, mover, &moves);

    MoveText san = san_among(&turned, move, &moves);
    if (bidding_takes_king(&turned, move))
        return san;
    position_play(&after, &turned, move);
    if (position_in_check(&after))
        san.text[strlen(san.text)] = bidding_is_mate(&after) ? '#' : '+';
    return san;
}

bool bidding_refuse(Verdict *verdict, const char *code, const char *format, ...)
{
    va_list arguments;

    verdict->refusal = code;
    va_start(arguments, format);
    vsnprintf(verdict->text, sizeof verdict->text, format, arguments);
    va_end(arguments);
    return false;
}

static bool accept(Verdict *verdict, const char *action)
{
    verdict->refusal = NULL;
    snprintf(verdict->action, sizeof verdict->action, "%s", action);
    return true;
}

/* Reads "12", "12*", "12 *" or "bid 12*". */
static bool has_form_of_bid(const char *text, int64_t *points, bool *star)
{
    Word number = word_next(&text);

    if (word_is(number, "bid"))
        number = word_next(&text);

    Word rest = word_next(&text);
    *star = number.length > 0 && number.start[number.length - 1] == '*';
    number.length -= *star;
    if (!*star && word_is(rest, "*")) {
        *star = true;
        rest = word_next(&text);
    }
    return rest.length == 0 && word_to_integer(number, points);
}

bool bidding_is_bid(const char *text)
{
    int64_t points;
    bool star;

    return has_form_of_bid(text, &points, &star);
}

static bool refuse_other_than_bid(const BiddingGame *game, Color bidder, const char *text, Verdict *verdict)
{
    const char *with_star = game->purses.star == bidder ? ", with * after it to attach the star" : "";
    const int purse = game->purses.points[bidder];
    MoveSketch sketch;

    if (san_sketch(word_next(&text), &sketch))
        return bidding_refuse(verdict, "bid-first", "The move must be won first. Bid from 0 to %d%s.", purse,
                              with_star);
    return bidding_refuse(verdict, "unreadable", "A bid is a whole number from 0 to %d%s.", purse, with_star);
}

bool bidding_read_bid(const BiddingGame *game, Color bidder, const char *text, Bid *bid, Verdict *verdict)
{
    const int purse = game->purses.points[bidder];
    int64_t points = 0;
    bool star = false;

    if (!has_form_of_bid(text, &points, &star))
        return refuse_other_than_bid(game, bidder, text, verdict);
    if (points < 0 || points > purse)
        return bidding_refuse(verdict, "bid-out-of-range", "You have %d point%s, so a bid is from 0 to %d.",
                              purse, purse == 1 ? "" : "s", purse);
    if (star && game->purses.star != bidder)
        return bidding_refuse(verdict, "no-star", "%s holds the star, so you cannot attach it.",
                              color_name(game->purses.star));
    *bid = (Bid){(int)points, star};
    return accept(verdict, bid_text(*bid).text);
}

/* A pawn's diagonal step onto an empty square may have been meant as en passant. */
static void reconsider_as_en_passant(const BiddingGame *game, const Position *turned, const char *text,
                                     Refusal *refusal)
{
    const Color them = opponent_of(game->mover);
    MoveSketch sketch;

    if (!san_sketch(word_next(&text), &sketch) || square_rank(sketch.to) != rank_relative(them, RANK_3))
        return;

    const Square victim = en_passant_victim(sketch.to);
    const Bitboard takers = shape_candidates(turned, &sketch) & pawn_attacks(them, sketch.to);
    if (!takers || turned->board[victim] != piece_of(them, PAWN))
        return;
    if (game->last_move == move_of((Square)(sketch.to - pawn_step(them)), victim, MOVE_NORMAL))
        refusal_by_check(turned, move_of(bits_first(takers), sketch.to, MOVE_EN_PASSANT), refusal);
    else if (bits_contain(game->lapsed_en_passant, victim))
        REFUSE(refusal, REFUSAL_EN_PASSANT_EXPIRED,
               "The pawn on %s could be taken en passant only on the very next move after its double step.",
               square_name(victim));
}

bool bidding_read_move(const BiddingGame *game, const char *text, Move *move, Verdict *verdict)
{
    const Position turned = bidding_turned_to(&game->position, game->mover);
    Refusal refusal;
    MoveList moves;

    bidding_moves(&game->position, game->mover, &moves);

    const SanVerdict read = refusal_read_among(&turned, &moves, text, move, &refusal);
    if (read == SAN_READ || (read == SAN_NEEDS_PROMOTION && bidding_takes_king(&turned, *move)))
        return accept(verdict, bidding_san(&game->position, game->mover, *move).text);
    if (read == SAN_UNREADABLE && bidding_is_bid(text))
        return bidding_refuse(verdict, "no-auction", "There is no auction now: %s must move.",
                              color_name(game->mover));
    if (read == SAN_ILLEGAL && *move != NO_MOVE)
        refusal_by_check(&turned, *move, &refusal);
    else if (refusal.kind == REFUSAL_PAWN_NEEDS_CAPTURE)
        reconsider_as_en_passant(game, &turned, text, &refusal);
    return bidding_refuse(verdict,
                          read == SAN_NEEDS_PROMOTION ? REFUSAL_NEEDS_PROMOTION : refusal_code(refusal.kind),
                          "%s", refusal.why.text);
}

/* `bidder` is whose bid comes next. */
static bool play_word(BiddingGame *game, const char *word, Bid bids[COLOR_COUNT], Color *bidder,
                      Verdict *verdict)
{
    Move move = NO_MOVE;

    if (game->phase == PHASE_OVER)
        return bidding_refuse(verdict, "game-over", "The game is over.");
    if (game->phase != PHASE_AUCTION) {
        if (!bidding_read_move(game, word, &move, verdict))
            return false;
        bidding_play(game, move);
        return true;
    }
    if (!bidding_read_bid(game, *bidder, word, &bids[*bidder], verdict))
        return false;
    if (*bidder == BLACK)
        bidding_settle(game, bids);
    *bidder = opponent_of(*bidder);
    return true;
}

bool bidding_play_text(BiddingGame *game, const char *text, Error *error)
{
    Bid bids[COLOR_COUNT] = {{0}};
    Color bidder = WHITE;
    Verdict verdict;
    int number = 1;

    for (Word word = word_next(&text); word.length > 0; word = word_next(&text), number++) {
        char token[ACTION_SIZE];

        snprintf(token, sizeof token, "%.*s", word.length, word.start);
        if (!play_word(game, token, bids, &bidder, &verdict))
            return FAIL(error,
                        "word %d, '%.40s': %s Give White's bid, Black's bid and the move, as in 12* 7 e4",
                        number, token, verdict.text);
    }
    return bidder == WHITE || FAIL(error, "White's last bid needs Black's after it");
}
