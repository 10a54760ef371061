#include "coach/tale.h"

#include "coach/features.h"
#include "coach/mistakes/ledger.h"
#include "coach/motifs.h"
#include "coach/themes.h"

enum {
    EXTORTED_PLIES = 7,
    LONGEST_TOLD = 9,
    LONGEST_DRAW = 12,
    FREE_MOVES_TO_DRAW = 2,
    LONGEST_WIN = 15,
    HUNT_PLIES = 9,
    ATTACK_SCORE = 125, /* below which no attack is called strong */
    TRADING_PLIES = 7,
    WON_ENDING_SCORE = 250
};

static void point_at_first_move(const Forecast *forecast, Reason *tale)
{
    reason_point(tale, ARROW_MOVE, move_from(forecast->moves[0]),
                 square_bit(move_destination(forecast->moves[0])));
}

void tale_of_mate(const Forecast *forecast, Reason *tale)
{
    const int moves = score_mate_moves(forecast->score);
    const Themes themes = forecast_mates(forecast)
                              ? themes_of_solution(forecast->boards, forecast->moves, forecast->length)
                              : 0;

    reason_give(tale, REASON_MATE, "", "%s",
                themes_include(themes, THEME_BACK_RANK_MATE)   ? "a back-rank "
                : themes_include(themes, THEME_SMOTHERED_MATE) ? "a smothered "
                                                               : "");
    if (moves == 1)
        sentence_add(&tale->why, "mate at once, by %s", forecast_san(forecast, 0).text);
    else if (forecast_mates(forecast) && forecast->length <= LONGEST_TOLD)
        sentence_add(&tale->why, "mate in %d: %s", moves, forecast_phrase(forecast, 0, NEVER).text);
    else
        sentence_add(&tale->why, "mate in %d, starting with %s", moves, forecast_san(forecast, 0).text);
    sentence_set(&tale->plain, "%s with the %s on %s", moves == 1 ? "checkmate" : "start a checkmate",
                 name_on(forecast->boards, move_from(forecast->moves[0])),
                 square_name(move_destination(forecast->moves[0])));
    point_at_first_move(forecast, tale);
}

/* A piece that takes and is taken at once has had no time to pin or threaten anything. */
static bool is_taken_back(const Forecast *forecast)
{
    return forecast->length > 1 && position_is_capture(forecast->boards, forecast->moves[0]) &&
           move_to(forecast->moves[1]) == move_to(forecast->moves[0]);
}

/* The first move threatens one thing, and the defence gives up another. Nobody saves a piece for more than
 * it is worth, so then the real threat is something else. */
static bool tell_of_threat(const Forecast *forecast, const Gain *gain, Reason *tale)
{
    const Position *after = &forecast->boards[1];
    const Square mover = move_destination(forecast->moves[0]);

    if (position_in_check(after) || is_taken_back(forecast) || forecast->length < 2 || gain->plies <= 2 ||
        gain_plies_told(gain) > EXTORTED_PLIES || gain_prize(forecast, gain) == mover)
        return false;

    const Position passed = after_pass(after);
    const Move mate = mate_in_one(&passed);
    const Grab grab = best_grab(&passed, attacks_from(after, mover) & after->by_color[after->side]);
    if (mate != NO_MOVE)
        sentence_add(&tale->why, ", which threatens %s; stopping that costs ", san_of(&passed, mate).text);
    else if (grab.points >= 2 && type_on(after, move_to(grab.move)) == QUEEN &&
             piece_behind(after, mover, move_to(grab.move)) == position_king(after, after->side))
        sentence_add(&tale->why, ", which pins the %s; that costs ",
                     phrase_piece(after, move_to(grab.move)).text);
    else if (grab.points >= 2 && gain->points_taken <= grab.points + 1 &&
             !gain_includes(gain, forecast_piece(forecast, 1, move_to(grab.move)).capture) &&
             (forecast_piece(forecast, 1, move_to(grab.move)).capture >= gain->plies ||
              type_on(after, move_to(grab.move)) == QUEEN) &&
             move_to(forecast->moves[1]) != mover)
        sentence_add(&tale->why, ", which attacks the %s; saving %s costs ",
                     phrase_piece(after, move_to(grab.move)).text,
                     type_on(after, move_to(grab.move)) == QUEEN ? "her" : "it");
    else
        return false;
    sentence_add(&tale->why, "%s", gain_phrase(forecast, gain).text);
    return true;
}

/* The line ends by taking a dearer piece than its prize, to make up for one that went on the way. */
static bool outgrows_prize(const Forecast *forecast, const Gain *gain)
{
    const int prize = points_on(forecast->boards, gain_prize(forecast, gain));

    if (exchange_points(forecast->boards, forecast->moves[0]) >= prize)
        return false;
    for (int ply = gain_plies_told(gain) + 1; ply < gain->plies; ply += 2) {
        if (points_of_move(&forecast->boards[ply], forecast->moves[ply]) > prize &&
            move_to(forecast->moves[ply]) != move_to(forecast->moves[ply - 1]))
            return true;
    }
    return false;
}

/* Which piece goes in the end was the defender's choice, so the line is shown and no target is named. */
static bool tell_of_scramble(const Forecast *forecast, const Gain *gain, Reason *tale)
{
    const Sentence won = ledger_phrase(forecast->boards, &forecast->boards[gain->plies], gain->winner);

    if ((gain_has_target(forecast, gain) && !outgrows_prize(forecast, gain)) ||
        gain->plies > LONGEST_TOLD + 1 || won.text[0] == '\0')
        return false;
    sentence_set(&tale->why, "%s, which nets %s", forecast_phrase(forecast, 0, gain->plies).text, won.text);
    return true;
}

static bool is_about_promotion(const Forecast *forecast, const Gain *gain)
{
    if (gain->promoting_pawn == NO_SQUARE)
        return gain->points_taken <= 0;
    return gain->points_taken < points_of(KNIGHT) - gain->wins[0] ||
           gain_plies_told(gain) > LONGEST_TOLD + 1 ||
           (!gain->wins[0] && forecast_piece(forecast, 0, gain->promoting_pawn).promotion == 0 &&
            gain->points_taken <= points_of(ROOK));
}

void tale_of_gain(const Forecast *forecast, const Gain *gain, Reason *tale)
{
    Reason motif;

    reason_give(tale, REASON_WINS_MATERIAL, "", "%s", forecast_san(forecast, 0).text);
    point_at_first_move(forecast, tale);
    if (is_about_promotion(forecast, gain)) {
        const int ply = forecast_piece(forecast, 0, gain->promoting_pawn).promotion;

        tale->kind = REASON_PROMOTION;
        sentence_add(&tale->why, ", and the pawn on %s promotes", square_name(gain->promoting_pawn));
        if (ply > 0 && ply < LONGEST_TOLD)
            sentence_add(&tale->why, " (%s)", forecast_phrase(forecast, 0, ply + 1).text);
        sentence_set(&tale->plain, "turn the pawn on %s into a queen", square_name(gain->promoting_pawn));
        return;
    }

    const Square prize = gain_prize(forecast, gain);
    const int told = gain_plies_told(gain);
    sentence_set(&tale->plain, "%s the %s", told == 1 ? "take" : "win",
                 phrase_piece(forecast->boards, prize).text);
    if (motif_find(forecast, gain, 0, &motif) && !(motif.kind == REASON_PIN && is_taken_back(forecast))) {
        tale->kind = motif.kind;
        sentence_add(&tale->why, ", which wins %s: %s", gain_phrase(forecast, gain).text, motif.why.text);
        if (motif.plain.text[0] != '\0')
            sentence_add(&tale->plain, " with %s", motif.plain.text);
        return;
    }

    /* A tactic that comes after a piece has fallen is not what wins it. */
    const int found = motif_find_sequel(forecast, gain, &motif);
    const bool is_free = told == 1 && exchange_points(forecast->boards, forecast->moves[0]) > 0;
    const int sequel = (type_on(forecast->boards, prize) == PAWN && !is_free) ||
                               found <= forecast_piece(forecast, 0, prize).capture
                           ? found
                           : 0;
    if (!tell_of_threat(forecast, gain, tale)) {
        if (sequel == 0 && tell_of_scramble(forecast, gain, tale))
            return;
        sentence_add(&tale->why, ", which wins %s", gain_phrase(forecast, gain).text);
    }
    if (sequel > 0)
        sentence_add(&tale->why, ": after %s, %s", forecast_phrase(forecast, 0, sequel + 1).text,
                     motif.why.text);
    else if ((told > 1 || exchange_points(forecast->boards, forecast->moves[0]) <= 0) && gain->plies > 2 &&
             forecast_piece(forecast, 0, prize).capture <= LONGEST_TOLD)
        sentence_add(&tale->why, " (%s)",
                     forecast_phrase(forecast, 0,
                                     gain->plies <= LONGEST_TOLD + 1
                                         ? gain->plies
                                         : forecast_piece(forecast, 0, prize).capture + 1)
                         .text);
}

static bool tell_of_late_gain(const Forecast *forecast, int points_at_least, Reason *tale)
{
    const Color winner = forecast->boards[0].side;
    const int start = points_ahead(forecast->boards, winner);

    for (int ply = 1; ply <= forecast->length && ply <= LONGEST_WIN; ply++) {
        const int points = points_ahead(&forecast->boards[ply], winner) - start;
        const Sentence won = ledger_phrase(forecast->boards, &forecast->boards[ply], winner);
        const Position *last = &forecast->boards[forecast->length];
        const int kept = points_ahead(last, winner) - start -
                         (last->side == winner ? 0 : best_grab(last, ALL_SQUARES).points);

        if (points >= points_at_least && kept >= points_at_least && forecast_rest(forecast, ply) == ply &&
            (ply < forecast->length || points == kept) && won.text[0] != '\0')
            return reason_give(tale, REASON_WINS_MATERIAL, "win a lot in the end", "%s, which nets %s",
                               forecast_phrase(forecast, 0, ply).text, won.text);
    }
    return false;
}

static bool tell_of_runner(const Forecast *forecast, Reason *tale)
{
    const Color winner = forecast->boards[0].side;

    for (Bitboard pawns = pawns_of(forecast->boards, winner); pawns;) {
        const Square pawn = bits_pop(&pawns);
        const PieceFuture future = forecast_piece(forecast, 0, pawn);

        if (future.promotion != NEVER && future.first_move <= 4)
            return reason_give(tale, REASON_PROMOTION, "run a pawn all the way",
                               "%s, and the pawn on %s promotes", forecast_san(forecast, 0).text,
                               square_name(pawn));
    }
    return false;
}

/* The move before `ply` loses the queen, or swaps like for like, so its check is no part of an attack. */
static bool is_trade(const Forecast *forecast, int ply)
{
    const int lost =
        ply < forecast->length ? points_of_move(&forecast->boards[ply], forecast->moves[ply]) : 0;

    return lost == points_of(QUEEN) ||
           (lost > 1 && lost == points_of_move(&forecast->boards[ply - 1], forecast->moves[ply - 1]));
}

static bool tell_of_hunt(const Forecast *forecast, Reason *tale)
{
    const Color loser = opponent_of(forecast->boards[0].side);
    const int plies = forecast->length < HUNT_PLIES ? forecast->length : HUNT_PLIES;
    int pressure = 0;
    int told = 0;
    bool has_company = false; /* a queen that checks alone is no attack */
    bool has_teeth = false;   /* nor are pieces that only look at the king */

    for (int ply = 1; ply <= plies; ply += 2) {
        const Position *board = &forecast->boards[ply];
        const Bitboard attackers = king_attackers(board, loser);
        const bool is_forcing = position_in_check(board) || threatened_mate(board) != NO_MOVE;
        const bool presses =
            is_forcing ||
            (bits_count(attackers) > bits_count(king_attackers(board - 1, loser)) && bits_several(attackers));

        if (presses && (attackers || position_in_check(board)) && !is_trade(forecast, ply) &&
            position_pieces(board, opponent_of(loser), QUEEN) && !is_ending_for(board, loser)) {
            pressure++;
            told = ply;
            has_company |= bits_several(attackers | board->checkers);
            has_teeth |= is_forcing;
        }
    }
    if (forecast->score < ATTACK_SCORE || pressure < 2 || !has_company || !has_teeth ||
        exchange_points(forecast->boards, forecast->moves[0]) > position_in_check(&forecast->boards[1]))
        return false;

    const Color winner = opponent_of(loser);
    const Sentence won = ledger_phrase(forecast->boards, &forecast->boards[told], winner);
    reason_give(tale, REASON_KING_ATTACK, "start a dangerous attack on the king",
                "a strong attack on the %s: %s",
                phrase_piece(forecast->boards, position_king(forecast->boards, loser)).text,
                forecast_phrase(forecast, 0, told).text);
    if (won.text[0] != '\0' &&
        ledger_points(forecast, told, winner) >=
            points_ahead(&forecast->boards[told], winner) - points_ahead(forecast->boards, winner) &&
        ledger_level(forecast, winner) > 0)
        sentence_add(&tale->why, ", netting %s", won.text);
    return true;
}

bool tale_of_lasting_edge(const Forecast *forecast, Reason *tale)
{
    if (forecast->length == 0 || !(tell_of_runner(forecast, tale) || tell_of_hunt(forecast, tale)))
        return false;
    point_at_first_move(forecast, tale);
    return true;
}

bool tale_of_long_win(const Forecast *forecast, int points_at_least, Reason *tale)
{
    if (tale_of_lasting_edge(forecast, tale))
        return true;
    if (!tell_of_late_gain(forecast, points_at_least, tale))
        return false;
    point_at_first_move(forecast, tale);
    return true;
}

bool tale_of_pawn_ending(const Forecast *forecast, Reason *tale)
{
    if (is_pawn_ending(forecast->boards) || forecast->score < WON_ENDING_SCORE)
        return false;
    for (int ply = 1; ply <= forecast->length && ply <= TRADING_PLIES; ply++) {
        if (!is_pawn_ending(&forecast->boards[ply]))
            continue;
        reason_give(tale, REASON_TRADE, "swap the last pieces, and win with the pawns",
                    "%s, which leaves %s a won pawn ending", forecast_phrase(forecast, 0, ply).text,
                    color_name(forecast->boards[0].side));
        point_at_first_move(forecast, tale);
        return ledger_points(forecast, ply, forecast->boards[0].side) < points_of(KNIGHT) - 1;
    }
    return false;
}

bool tale_of_last_pawn(const Forecast *forecast, Reason *tale)
{
    const Color side = opponent_of(forecast->boards[0].side);

    for (int ply = 1; ply <= forecast->length && ply <= TRADING_PLIES; ply += 2) {
        const Position *board = &forecast->boards[ply];
        const Bitboard men = board->by_color[side] & ~board->by_type[KING];

        if (pawns_of(board - 1, side) && bits_count(men) == 1 &&
            officer_points(board, side) == points_of(KNIGHT)) {
            reason_give(tale, REASON_DRAW, "take the last pawn, and then it is a draw",
                        "%s, which takes the last pawn, and a lone %s cannot force mate",
                        forecast_phrase(forecast, 0, ply).text, name_on(board, bits_first(men)));
            point_at_first_move(forecast, tale);
            return true;
        }
    }
    return false;
}

/* Whether one side gives check with every move from `first` up to `end`. */
static bool is_perpetual(const Forecast *forecast, int first, int end)
{
    bool checks[COLOR_COUNT] = {true, true};

    for (int ply = first; ply < end; ply++)
        checks[forecast->boards[ply].side] &= position_in_check(&forecast->boards[ply + 1]);
    return checks[WHITE] || checks[BLACK];
}

/* Any dead level line repeats in the end. That is its point only if few free moves lead there. */
static bool repeats_promptly(const Forecast *forecast, int first)
{
    int free_moves = 0;

    for (int ply = 0; ply < first; ply++)
        free_moves += forecast_rest(forecast, ply) == ply && !position_in_check(&forecast->boards[ply + 1]);
    return free_moves <= FREE_MOVES_TO_DRAW;
}

bool tale_of_repetition(const Forecast *forecast, Reason *tale)
{
    for (int ply = 1; ply <= forecast->length && ply <= LONGEST_DRAW; ply++) {
        for (int earlier = 0; earlier < ply; earlier++) {
            if (forecast->boards[earlier].key == forecast->boards[ply].key)
                return (is_perpetual(forecast, earlier, ply) || repeats_promptly(forecast, earlier)) &&
                       reason_give(tale, REASON_DRAW, "repeat moves, for a draw", "a draw by %s: %s",
                                   is_perpetual(forecast, earlier, ply) ? "perpetual check" : "repetition",
                                   forecast_phrase(forecast, 0, ply).text);
        }
    }
    return false;
}
