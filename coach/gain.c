#include "coach/gain.h"

#include "coach/material.h"
#include "notation/names.h"
#include "sys/numbers.h"

enum {
    PLIES_A_POINT = 4,   /* the further off a gain is, the larger it must be to explain the first move */
    FREE_PLIES = 3,
    POINT_SCORE = 100,
    SMALLEST_EDGE = 50,  /* how far above the present material the score must be to confirm a distant gain */
    WINNING_SCORE = 150  /* a score that confirms it whatever the material */
};

static int points_gained(const Forecast *forecast, Color winner, int plies)
{
    return points_ahead(&forecast->boards[plies], winner) - points_ahead(&forecast->boards[0], winner);
}

/* Counting in the middle of an exchange would mislead. */
static bool is_at_rest(const Forecast *forecast, int ply)
{
    const Position *board = &forecast->boards[ply];

    return ply == forecast->length ||
           (!position_in_check(board) && points_of_move(board, forecast->moves[ply]) == 0);
}

/* A line may stop just short of the loser's recapture. */
static int points_at_end(const Forecast *forecast, Color winner)
{
    const Position *last = &forecast->boards[forecast->length];

    return points_gained(forecast, winner, forecast->length) -
           (last->side == winner ? 0 : best_grab(last, ALL_SQUARES).points);
}

/* Whether the score agrees. Far down a level line, a pawn often changes hands for no reason worth giving. */
static bool score_confirms(const Forecast *forecast, Color winner, int plies)
{
    const Position *first = &forecast->boards[0];
    const Score score = first->side == winner ? forecast->score : -forecast->score;

    if (score_is_loss(score))
        return false;
    return plies <= FREE_PLIES + (first->side != winner) || score >= WINNING_SCORE ||
           score >= points_ahead(first, winner) * POINT_SCORE + SMALLEST_EDGE;
}

/* The moment that shows the gain best: early, large, and not given back later. 0 if there is none. */
static int best_moment(const Forecast *forecast, Color winner)
{
    int kept = points_at_end(forecast, winner);
    int best = 0;
    int best_merit = -FREE_PLIES;

    for (int plies = forecast->length; plies > 0 && kept > 0; plies--) {
        if (!is_at_rest(forecast, plies))
            continue;

        const int points = points_gained(forecast, winner, plies);
        kept = min_int(kept, points);

        const int merit = PLIES_A_POINT * (kept - (points - kept)) - plies;
        if (kept > 0 && 3 * kept >= 2 * points && plies <= GAIN_HORIZON && merit >= best_merit &&
            score_confirms(forecast, winner, plies)) {
            best = plies;
            best_merit = merit;
        }
    }
    return best;
}

/* Strikes out each capture with the latest one of equal value by the other side. */
static void cancel_trades(PieceType victims[GAIN_HORIZON], int plies)
{
    for (int ply = 1; ply < plies; ply++) {
        for (int earlier = ply - 1; earlier >= 0 && victims[ply] != NO_PIECE_TYPE; earlier -= 2) {
            if (points_of(victims[earlier]) == points_of(victims[ply]))
                victims[earlier] = victims[ply] = NO_PIECE_TYPE;
        }
    }
}

/* False if the loser gets a new piece, which is more than a sentence can weigh. */
static bool itemise(const Forecast *forecast, Gain *gain)
{
    const Position *first = &forecast->boards[0];
    PieceType victims[GAIN_HORIZON];
    int first_promotion = gain->plies;

    for (int ply = 0; ply < GAIN_HORIZON; ply++)
        victims[ply] = NO_PIECE_TYPE;
    for (Bitboard pieces = position_occupied(first); pieces;) {
        const Square square = bits_pop(&pieces);
        const Fate fate = forecast_fate(forecast, 0, square);
        const bool is_winners = piece_color(first->board[square]) == gain->winner;

        if (fate.capture < gain->plies)
            victims[fate.capture] = piece_type(first->board[square]);
        else if (fate.promotion < gain->plies && !is_winners)
            return false;
        if (is_winners && fate.promotion < first_promotion) {
            first_promotion = fate.promotion;
            gain->promoting_pawn = square;
        }
    }
    cancel_trades(victims, gain->plies);
    for (int ply = 0; ply < gain->plies; ply++) {
        if (victims[ply] == NO_PIECE_TYPE)
            continue;
        gain->wins[ply] = forecast->boards[ply].side == gain->winner;
        gain->costs[victims[ply]] += !gain->wins[ply];
        gain->points_taken += gain->wins[ply] ? points_of(victims[ply]) : -points_of(victims[ply]);
    }
    return true;
}

bool gain_find(const Forecast *forecast, Color winner, Gain *gain)
{
    const int plies = best_moment(forecast, winner);

    *gain = (Gain){.winner = winner,
                   .points = points_gained(forecast, winner, plies),
                   .plies = plies,
                   .promoting_pawn = NO_SQUARE};
    return plies > 0 && itemise(forecast, gain);
}

static void add_costs(const Gain *gain, Sentence *phrase)
{
    static const char *const counts[] = {"a", "two", "three", "four", "five", "six",
                                         "seven", "eight", "nine", "ten", "eleven", "twelve"};
    _Static_assert(2 * COUNT_OF(counts) >= GAIN_HORIZON, "one side captures on every other ply at most");
    int kinds = 0;
    int listed = 0;

    for (PieceType type = PAWN; type < KING; type++)
        kinds += gain->costs[type] > 0;
    for (int type = QUEEN; type >= PAWN; type--) {
        const int count = gain->costs[type];

        if (count == 0)
            continue;
        sentence_add(phrase, "%s%s %s%s", listed == 0 ? " for " : list_separator(listed, kinds), counts[count - 1],
                     piece_type_name((PieceType)type), count > 1 ? "s" : "");
        listed++;
    }
}

Sentence gain_phrase(const Forecast *forecast, const Gain *gain)
{
    const int ply = gain_first_ply(forecast, gain);
    const Position *board = &forecast->boards[ply];
    Bitboard won = 0;
    Sentence phrase;

    for (Bitboard pieces = board->by_color[opponent_of(gain->winner)]; pieces;) {
        const Square square = bits_pop(&pieces);

        if (gain_includes(gain, forecast_fate(forecast, ply, square).capture))
            won |= square_bit(square);
    }
    sentence_set(&phrase, "the %s", phrase_pieces(board, won).text);
    add_costs(gain, &phrase);
    return phrase;
}
