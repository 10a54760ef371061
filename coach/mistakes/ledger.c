#include "coach/mistakes/ledger.h"

#include "coach/features.h"
#include "coach/gain.h"
#include "sys/numbers.h"

enum { EARLY_PLY = 4, MIDDLE_PLY = 8, LATE_PLY = 12, PAWN_UP_SCORE = 60, CRUSHING_SCORE = 400 };

int ledger_points(const Forecast *forecast, int ply, Color side)
{
    return points_ahead(&forecast->boards[forecast_rest(forecast, ply)], side) -
           points_ahead(forecast->boards, side);
}

int ledger_level(const Forecast *forecast, Color side)
{
    const int early = ledger_points(forecast, EARLY_PLY, side);
    const int late = ledger_points(forecast, LATE_PLY, side);

    return clamp_int(ledger_points(forecast, MIDDLE_PLY, side), min_int(early, late), max_int(early, late));
}

bool ledger_lasts(const Forecast *forecast, int ply, Color side)
{
    const int points = ledger_points(forecast, ply, side);
    const Score score = forecast_score_for(forecast, side);

    return 2 * ledger_level(forecast, side) > points ||
           (points >= points_of(KNIGHT) && score >= CRUSHING_SCORE);
}

bool ledger_has_offer(const Forecast *forecast, int end, Color side)
{
    for (int ply = 1; ply + 1 < end; ply++) {
        const Position *board = &forecast->boards[ply];
        const Move move = forecast->moves[ply];

        if (board->side == side || position_in_check(board) || !position_is_capture(board, move) ||
            (move_to(move) == move_to(forecast->moves[ply - 1]) &&
             position_is_capture(board - 1, forecast->moves[ply - 1])) ||
            exchange_points(board, move) >= 0 || move_to(forecast->moves[ply + 1]) != move_to(move))
            continue;

        const Position passed = after_pass(board);
        if (best_grab(&passed, ALL_SQUARES).points <= 1 && mate_in_one(&passed) == NO_MOVE)
            return true;
    }
    return false;
}

bool ledger_is_gambit(const Forecast *forecast, int ply, Color side)
{
    const Position *board = &forecast->boards[ply];

    return ply < forecast->length && board->side == side && points_ahead(board, side) >= 0 &&
           points_of_move(board, forecast->moves[ply]) == 1 &&
           exchange_points(board, forecast->moves[ply]) == 0 &&
           forecast_score_for(forecast, side) < PAWN_UP_SCORE;
}

static int count_lost(const Position *start, const Position *end, Color color, PieceType type)
{
    return bits_count(position_pieces(start, color, type)) - bits_count(position_pieces(end, color, type));
}

Sentence ledger_phrase(const Position *start, const Position *end, Color side)
{
    int won[PIECE_TYPE_COUNT] = {0};
    int paid[PIECE_TYPE_COUNT] = {0};
    Sentence phrase = {""};

    if (points_ahead(end, side) <= points_ahead(start, side))
        return phrase;
    for (PieceType type = PAWN; type != KING; type++) {
        const int theirs = count_lost(start, end, opponent_of(side), type);
        const int ours = count_lost(start, end, side, type);

        if (theirs < 0 || ours < 0)
            return phrase;
        won[type] = max_int(theirs - ours, 0);
        paid[type] = max_int(ours - theirs, 0);
    }
    /* A knight for a bishop is an even trade. */
    for (PieceType type = KNIGHT; type <= BISHOP; type++) {
        const PieceType other = type == KNIGHT ? BISHOP : KNIGHT;
        const int traded = min_int(won[type], paid[other]);

        won[type] -= traded;
        paid[other] -= traded;
    }
    gain_add_counts(won, "", &phrase);
    gain_add_counts(paid, " for ", &phrase);
    return phrase;
}
