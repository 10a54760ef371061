#include "coach/gain.h"

#include "coach/features.h"
#include "notation/names.h"
#include "sys/numbers.h"

enum {
    /* A gain explains the first move only if its worth covers the cost of the moves that lead to it. Forcing
     * moves are easy to follow, and what comes on top of a whole piece adds little. */
    QUIET_PLY_COST = 3,
    FORCING_PLY_COST = 1,
    PATIENCE = 2 * QUIET_PLY_COST,
    POINT_WORTH = 10,
    DECISIVE_POINTS = 3,
    SURPLUS_POINT_WORTH = 2,

    NEAR_HORIZON = 8,  /* a gain within it is easier to tell than a larger one beyond */
    HOLDING_PLIES = 6, /* for how long a gain must not shrink, besides being there at the line's end */

    PLAIN_PLIES = 3, /* a slower gain must show in the score: */
    POINT_SCORE = 100,
    SMALLEST_EDGE = 50, /* by this much more than the present material, */
    WINNING_SCORE = 150 /* or by this whatever the material */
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
    const Score score = forecast_score_for(forecast, winner);

    if (score_is_loss(score))
        return false;
    return plies <= PLAIN_PLIES + (first->side != winner) || score >= WINNING_SCORE ||
           score >= points_ahead(first, winner) * POINT_SCORE + SMALLEST_EDGE;
}

/* How much of the gain after `plies` is not given back. */
static int points_kept(const Forecast *forecast, Color winner, int plies)
{
    int kept = points_at_end(forecast, winner);

    for (int ply = plies; ply <= min_int(plies + HOLDING_PLIES, forecast->length); ply++) {
        if (is_at_rest(forecast, ply))
            kept = min_int(kept, points_gained(forecast, winner, ply));
    }
    return kept;
}

static int cost_of_ply(const Forecast *forecast, int ply)
{
    const Position *board = &forecast->boards[ply];

    return position_in_check(board) || position_in_check(board + 1) ||
                   points_of_move(board, forecast->moves[ply]) > 0
               ? FORCING_PLY_COST
               : QUIET_PLY_COST;
}

static int worth_of(int points)
{
    return POINT_WORTH * min_int(points, DECISIVE_POINTS) +
           SURPLUS_POINT_WORTH * max_int(points - DECISIVE_POINTS, 0);
}

/* A side that is a piece down may leave another to be taken, though it could have moved it. */
static bool leaves_piece_by_choice(const Forecast *forecast, Color winner, int ply)
{
    const Position *board = &forecast->boards[ply];

    if (board->side == winner || ply + 1 >= forecast->length || !is_at_rest(forecast, ply) ||
        !position_is_capture(board + 1, forecast->moves[ply + 1]))
        return false;

    const Square victim = victim_square(forecast->moves[ply + 1]);
    const Square fled_from = move_from(forecast->moves[ply]);
    const Position passed = after_pass(board);
    return bits_contain(board->by_color[board->side], victim) && has_safe_move(board, victim) &&
           best_grab(&passed, square_bit(fled_from)).points <= 1;
}

/* The moment that shows the gain best: early, large, and not given back later. 0 if there is none. */
static int best_moment(const Forecast *forecast, Color winner, int patience, int horizon)
{
    int best = 0;
    int best_merit = -1 - patience;
    int cost = 0;

    for (int plies = 1; plies <= min_int(forecast->length, horizon); plies++) {
        const int points = points_gained(forecast, winner, plies);

        cost += cost_of_ply(forecast, plies - 1);
        if (points <= 0 || !is_at_rest(forecast, plies) || !score_confirms(forecast, winner, plies))
            continue;

        const int kept = points_kept(forecast, winner, plies);
        const int merit = worth_of(kept) - SURPLUS_POINT_WORTH * (points - kept) - cost;
        if (kept > 0 && points - kept <= max_int(1, points / 3) && merit > best_merit) {
            best = plies;
            best_merit = merit;
        }
        if (best == plies && kept >= DECISIVE_POINTS && leaves_piece_by_choice(forecast, winner, plies))
            break;
    }
    return best;
}

static void cancel_with_latest(PieceType victims[GAIN_HORIZON], int plies, bool must_be_alike)
{
    for (int ply = 1; ply < plies; ply++) {
        for (int earlier = ply - 1; earlier >= 0 && victims[ply] != NO_PIECE_TYPE; earlier -= 2) {
            if (must_be_alike ? victims[earlier] == victims[ply]
                              : points_of(victims[earlier]) == points_of(victims[ply]))
                victims[earlier] = victims[ply] = NO_PIECE_TYPE;
        }
    }
}

/* Strikes out each capture with one of equal value by the other side: its recapture, which for a pawn may
 * come late, or else that of a like piece, or else the latest. */
static void cancel_trades(const Move *moves, PieceType victims[GAIN_HORIZON], int plies)
{
    for (int ply = 1; ply < plies; ply++) {
        int arrival = ply - 1;

        while (victims[ply] == PAWN && arrival >= 2 && move_to(moves[arrival]) != move_to(moves[ply]))
            arrival -= 2;
        if (move_to(moves[arrival]) == move_to(moves[ply]) &&
            points_of(victims[ply]) == points_of(victims[arrival]))
            victims[ply] = victims[arrival] = NO_PIECE_TYPE;
    }
    cancel_with_latest(victims, plies, true);
    cancel_with_latest(victims, plies, false);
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
        const PieceFuture future = forecast_piece(forecast, 0, square);
        const bool is_winners = piece_color(first->board[square]) == gain->winner;

        if (future.capture < gain->plies)
            victims[future.capture] = piece_type(first->board[square]);
        else if (future.promotion < gain->plies && !is_winners)
            return false;
        if (is_winners && future.promotion < first_promotion) {
            first_promotion = future.promotion;
            gain->promoting_pawn = square;
        }
    }
    cancel_trades(forecast->moves, victims, gain->plies);
    for (int ply = 0; ply < gain->plies; ply++) {
        if (victims[ply] == NO_PIECE_TYPE)
            continue;
        gain->wins[ply] = forecast->boards[ply].side == gain->winner;
        gain->costs[victims[ply]] += !gain->wins[ply];
        gain->points_taken += gain->wins[ply] ? points_of(victims[ply]) : -points_of(victims[ply]);
    }
    return true;
}

static bool find(const Forecast *forecast, Color winner, int patience, int horizon, Gain *gain)
{
    const int plies = best_moment(forecast, winner, patience, horizon);

    *gain = (Gain){.winner = winner,
                   .points = points_gained(forecast, winner, plies),
                   .plies = plies,
                   .promoting_pawn = NO_SQUARE};
    return plies > 0 && itemise(forecast, gain);
}

bool gain_find(const Forecast *forecast, Color winner, Gain *gain)
{
    return find(forecast, winner, 0, GAIN_HORIZON, gain);
}

bool gain_find_patiently(const Forecast *forecast, Color winner, Gain *gain)
{
    return find(forecast, winner, PATIENCE, NEAR_HORIZON, gain) ||
           find(forecast, winner, PATIENCE, GAIN_HORIZON, gain);
}

void gain_add_counts(const int pieces[PIECE_TYPE_COUNT], const char *opening, Sentence *phrase)
{
    static const char *const counts[] = {"a",     "two",   "three", "four", "five",   "six",
                                         "seven", "eight", "nine",  "ten",  "eleven", "twelve"};
    _Static_assert(2 * COUNT_OF(counts) >= GAIN_HORIZON, "one side captures on every other ply at most");
    int kinds = 0;
    int listed = 0;

    for (PieceType type = PAWN; type != KING; type++)
        kinds += pieces[type] > 0;
    for (int type = QUEEN; type >= PAWN; type--) {
        const int count = pieces[type];

        if (count == 0)
            continue;
        sentence_add(phrase, "%s%s %s%s", listed == 0 ? opening : list_separator(listed, kinds),
                     counts[count - 1], piece_type_name((PieceType)type), count > 1 ? "s" : "");
        listed++;
    }
}

/* A man that takes back and is then taken stands in for the one that it avenged: after dxe4 dxe4 Nxe4, it is
 * the pawn on e4 that a player says is lost. */
static Square named_for(const Forecast *forecast, const Gain *gain, int start, Square square)
{
    const Position *board = &forecast->boards[start];
    const PieceFuture future = forecast_piece(forecast, start, square);

    if (future.first_move >= future.capture)
        return square;

    const Square scene = move_to(forecast->moves[future.first_move]);
    const int avenged = forecast_piece(forecast, start, scene).capture;
    return bits_contain(board->by_color[piece_color(board->board[square])], scene) &&
                   points_on(board, scene) == points_on(board, square) && avenged == future.first_move - 1 &&
                   !gain_includes(gain, avenged) && move_to(forecast->moves[future.capture]) == scene
               ? scene
               : square;
}

static Bitboard pieces_won(const Forecast *forecast, const Gain *gain)
{
    const int ply = gain_first_ply(forecast, gain);
    Bitboard won = 0;

    for (Bitboard pieces = forecast->boards[ply].by_color[opponent_of(gain->winner)]; pieces;) {
        const Square square = bits_pop(&pieces);

        if (gain_includes(gain, forecast_piece(forecast, ply, square).capture))
            won |= square_bit(named_for(forecast, gain, ply, square));
    }
    return won;
}

Sentence gain_phrase(const Forecast *forecast, const Gain *gain)
{
    Sentence phrase;

    sentence_set(
        &phrase, "the %s",
        phrase_pieces(&forecast->boards[gain_first_ply(forecast, gain)], pieces_won(forecast, gain)).text);
    gain_add_counts(gain->costs, " for ", &phrase);
    return phrase;
}

Square gain_prize(const Forecast *forecast, const Gain *gain)
{
    const Position *board = &forecast->boards[gain_first_ply(forecast, gain)];
    const Bitboard won = pieces_won(forecast, gain);
    PieceType type = QUEEN;

    while (type > PAWN && !(won & board->by_type[type]))
        type--;
    return bits_first(won & board->by_type[type]);
}

bool gain_has_target(const Forecast *forecast, const Gain *gain)
{
    const int first = gain_first_ply(forecast, gain);

    if (gain_plies_told(gain) <= first + PLAIN_PLIES)
        return true;

    const Square prize = gain_prize(forecast, gain);
    return prize == move_to(forecast->moves[first]) ||
           attackers_of(&forecast->boards[first + 1], prize, gain->winner);
}

int gain_plies_told(const Gain *gain)
{
    int plies = gain->plies;

    while (plies > 1 && !gain->wins[plies - 1])
        plies--;
    return plies;
}
