/* What a move does to its own side. These are the clauses by which a quiet mistake is explained. */
#include "coach/ideas/ideas.h"
#include "coach/mistakes/ledger.h"
#include "sys/numbers.h"

enum { LOST_SCORE = -150, DRAWN_SCORE = 60, PAWN_ENDING_PLIES = 6, FREEING_SQUARES = 5 };

bool harm_enters_pawn_ending(const CloseUp *step, Reason *idea)
{
    const Forecast *forecast = step->forecast;
    const int rest = forecast_rest(forecast, 1);

    if (is_pawn_ending(step->before) || rest > PAWN_ENDING_PLIES ||
        !is_pawn_ending(&forecast->boards[rest]) || forecast->score > DRAWN_SCORE ||
        (forecast->score > LOST_SCORE && forecast->score < -DRAWN_SCORE) ||
        points_ahead(&forecast->boards[rest], step->us) < points_ahead(step->before, step->us) - 1)
        return false;
    return forecast->score <= LOST_SCORE
               ? reason_give(idea, REASON_TRADE, "swaps the last pieces, and then the other side's pawns win",
                             "trades into a lost pawn ending")
               : reason_give(idea, REASON_TRADE, "swaps the last pieces, and the pawns cannot win alone",
                             "trades into a drawn pawn ending");
}

static bool gives_up_castling(const CloseUp *step, Reason *idea)
{
    return step->type == KING && move_kind(step->move) != MOVE_CASTLING &&
           can_castle_later(step->before, step->us) && position_pieces(step->settled, step->them, QUEEN) &&
           reason_give(idea, REASON_KING_SAFETY, "moves the king, so that it can never castle",
                       "gives up the right to castle, with the enemy queen still on the board");
}

/* Pawns are free to advance on a wing where their own king is not. */
static bool castles_into_storm(const CloseUp *step, Reason *idea)
{
    enum { STORM_PLIES = 3, WING_FILES = 2 };
    const Forecast *forecast = step->forecast;
    const int edge = square_file(step->to) < FILE_E ? FILE_A : FILE_H;

    if (move_kind(step->move) != MOVE_CASTLING || !position_pieces(step->after, step->them, QUEEN) ||
        abs((int)square_file(position_king(step->after, step->them)) - edge) <= WING_FILES)
        return false;
    for (int ply = 1; ply < forecast->length && ply <= STORM_PLIES; ply += 2) {
        const Square to = move_to(forecast->moves[ply]);

        if (type_on(&forecast->boards[ply], move_from(forecast->moves[ply])) == PAWN &&
            !position_is_capture(&forecast->boards[ply], forecast->moves[ply]) &&
            abs((int)square_file(to) - edge) < WING_FILES && rank_for(step->them, to) >= RANK_4)
            return reason_give(idea, REASON_KING_SAFETY, "castles where the other side's pawns can attack",
                               "castles on the wing where %s can advance the pawns, starting with %s",
                               color_name(step->them), forecast_san(forecast, ply).text);
    }
    return false;
}

/* Whether the line soon brings a check that is more than an exchange, or several pieces, against the king. */
static bool king_is_troubled(const CloseUp *step)
{
    enum { SOON_PLIES = 8 };
    const Forecast *forecast = step->forecast;
    const int attackers = bits_count(king_attackers(step->before, step->us));

    for (int ply = 2; ply <= forecast->length && ply <= SOON_PLIES; ply += 2) {
        const Position *board = &forecast->boards[ply];

        if ((position_in_check(board) && points_of_move(board - 1, forecast->moves[ply - 1]) <= 1) ||
            bits_count(king_attackers(board, step->us)) > max_int(attackers, 1))
            return true;
    }
    return false;
}

static bool exposes_king(const CloseUp *step, Reason *idea)
{
    const Square king = position_king(step->before, step->us);

    if (!position_pieces(step->settled, step->them, QUEEN) || rank_for(step->us, king) > RANK_2)
        return false;
    if (step->type == KING)
        return rank_for(step->us, step->to) > rank_for(step->us, step->from) &&
               distance_from_centre(step->to) <= 2 &&
               !(square_file(step->to) == FILE_G && rank_for(step->us, step->to) == RANK_2) &&
               officer_points(step->settled, step->them) > 2 * points_of(QUEEN) - 2 &&
               reason_give(idea, REASON_KING_SAFETY, "walks the king out while it is still dangerous",
                           "brings the king forward, with the enemy queen still on the board");

    const bool is_castled = square_file(king) >= FILE_G || square_file(king) <= FILE_C;
    const bool is_bold = square_distance(step->from, step->to) == 2 || step->captures ||
                         rank_for(step->us, step->from) > RANK_2 || square_file(step->from) == FILE_F;
    return step->type == PAWN && bits_contain(king_cover(step->before, step->us), step->from) && is_bold &&
           (is_castled || square_file(step->from) == FILE_F) && king_is_troubled(step) &&
           reason_give(idea, REASON_KING_SAFETY, "moves a pawn that was sheltering the king",
                       "loosens the pawns in front of the %s", phrase_piece(step->before, king).text);
}

static bool trades_when_behind(const CloseUp *step, Reason *idea)
{
    const bool is_even = points_ahead(step->settled, step->us) == points_ahead(step->before, step->us);

    return step->settled_ply > 1 && is_even && points_ahead(step->before, step->us) < 0 &&
           step->forecast->score < -DRAWN_SCORE &&
           officer_points(step->settled, step->us) < officer_points(step->before, step->us) &&
           reason_give(idea, REASON_TRADE, "swaps pieces, which helps the side that has more",
                       "trades %s while behind in material, which makes the win easier for %s",
                       step->before->by_type[QUEEN] && !step->settled->by_type[QUEEN] ? "queens" : "pieces",
                       color_name(step->them));
}

static bool trades_off_attack(const CloseUp *step, Reason *idea)
{
    const Bitboard attackers = king_attackers(step->before, step->them);

    return step->settled_ply > 1 && step->before->by_type[QUEEN] && !step->settled->by_type[QUEEN] &&
           (bits_several(attackers) || !king_cover(step->before, step->them)) &&
           reason_give(idea, REASON_TRADE, "swaps the queens, just when the other king was in danger",
                       "trades queens, which ends the danger to the %s",
                       phrase_piece(step->before, position_king(step->before, step->them)).text);
}

static bool gives_passer(const CloseUp *step, Reason *idea)
{
    const Bitboard had = passed_pawns(step->before, step->them);
    const Bitboard made = passed_pawns(step->settled, step->them) & ~had;

    return (step->type == PAWN || step->settled_ply > 1) &&
           bits_count(passed_pawns(step->settled, step->them)) > bits_count(had) &&
           rank_for(step->them, bits_first(made)) >= RANK_4 &&
           reason_give(idea, REASON_PASSED_PAWN, "gives the other side a pawn that no pawn can stop",
                       "gives %s a passed pawn on %s", color_name(step->them), square_name(bits_first(made)));
}

static bool spoils_own_pawns(const CloseUp *step, Reason *idea)
{
    const Bitboard file = file_bits(square_file(step->to));
    const Bitboard weak =
        doubled_pawns(step->settled, step->us) & isolated_pawns(step->settled, step->us) & file;

    return step->type == PAWN && weak && step->captures && points_of_move(step->before, step->move) == 1 &&
           reason_give(idea, REASON_PAWN_PLAY, "leaves two weak pawns, one behind the other",
                       "leaves %s with doubled, isolated pawns on the %c-file", color_name(step->us),
                       file_letter(step->to));
}

/* The points are even, but two pieces do more than a rook. */
static bool gives_two_for_rook(const CloseUp *step, Reason *idea)
{
    const int given = officer_points(step->before, step->us) - officer_points(step->settled, step->us);
    const int taken = officer_points(step->before, step->them) - officer_points(step->settled, step->them);

    return given == 2 * points_of(KNIGHT) && taken == points_of(ROOK) &&
           reason_give(idea, REASON_TRADE, "gives two pieces for a rook, and two pieces do more",
                       "gives two minor pieces for a rook (%s)",
                       forecast_phrase(step->forecast, 1, step->settled_ply).text);
}

static bool gives_up_bishop_pair(const CloseUp *step, Reason *idea)
{
    const bool evens_up =
        !has_bishop_pair(step->before, step->them) && type_on(step->before, step->to) == BISHOP;

    return step_trades(step) && step->type == BISHOP && has_bishop_pair(step->before, step->us) &&
           (evens_up || has_bishop_pair(step->settled, step->them)) &&
           step->forecast->score > 2 * LOST_SCORE && ledger_level(step->forecast, step->them) <= 0 &&
           reason_give(idea, REASON_TRADE, "swaps one of two good bishops", "gives up the bishop pair");
}

/* The opponent takes back with a piece that was asleep. */
static bool develops_opponent(const CloseUp *step, Reason *idea)
{
    if (!step_trades(step) || step->settled_ply != 2)
        return false;

    const Square taker = move_from(step->forecast->moves[1]);
    const bool was_asleep =
        is_opening(step->before) && bits_contain(undeveloped_pieces(step->before, step->them), taker);
    const bool is_freed =
        bits_contain(officers_of(step->before, step->them), taker) &&
        !(type_on(step->before, taker) == QUEEN && is_opening(step->before)) &&
        piece_reach(step->settled, step->to) >=
            piece_reach(step->before, taker) + (bits_contain(CENTRE_SQUARES, step->to) ? 1 : FREEING_SQUARES);
    return (was_asleep || is_freed) &&
           reason_give(idea, REASON_DEVELOPS, "helps the other side to bring out a piece",
                       "helps %s %s the %s, with %s", color_name(step->them),
                       was_asleep ? "develop" : "activate", phrase_piece(step->before, taker).text,
                       forecast_san(step->forecast, 1).text);
}

static bool gives_up_centre(const CloseUp *step, Reason *idea)
{
    return step_trades(step) && step->type == PAWN && bits_contain(CENTRE_SQUARES, step->from) &&
           distance_from_centre(step->to) > 0 && abs(2 * (int)square_file(step->to) - 7) > 1 &&
           !is_ending_for(step->before, step->us) &&
           reason_give(idea, REASON_PAWN_PLAY, "swaps a good pawn in the middle for one at the side",
                       "trades the central pawn on %s for a side pawn", square_name(step->from));
}

static bool has_king_in_centre(const Position *position, Color color)
{
    const File file = square_file(position_king(position, color));

    return (file == FILE_D || file == FILE_E) && position_pieces(position, opponent_of(color), QUEEN);
}

/* Why the side should be in no hurry to fight, as the end of a clause; NULL if it is ready. */
static const char *unreadiness(const Position *position, Color color)
{
    const Color them = opponent_of(color);

    if (bits_count(undeveloped_pieces(position, color)) > bits_count(undeveloped_pieces(position, them)) &&
        is_opening(position))
        return "while behind in development";
    return has_king_in_centre(position, color) && position->move_number > EARLY_MOVES / 2
               ? "while the king is still in the centre"
               : NULL;
}

/* Then the trouble is a tactic, and not the time. */
static bool meets_capture_with_check(const CloseUp *step)
{
    return step->forecast->length > 1 && position_is_capture(step->after, step->forecast->moves[1]) &&
           position_in_check(step->after + 1);
}

static bool grabs_pawn(const CloseUp *step, Reason *idea)
{
    const char *excuse = unreadiness(step->after, step->us);

    return excuse != NULL && step_takes_for_free(step) && !meets_capture_with_check(step) &&
           step->type != PAWN && points_of_move(step->before, step->move) == 1 &&
           points_ahead(step->before, step->us) != -1 &&
           (step->forecast->length < 2 || exchange_points(step->after, step->forecast->moves[1]) <= 0) &&
           reason_give(idea, REASON_DEVELOPS, "takes a pawn, but there is no time for that",
                       "spends time on taking a pawn %s", excuse);
}

static bool opens_too_soon(const CloseUp *step, Reason *idea)
{
    const char *excuse = unreadiness(step->after, step->us);
    const Bitboard contact = pawn_attacks(step->us, step->to) & pawns_of(step->after, step->them);

    return excuse != NULL && step->type == PAWN && !step->captures && (contact & CENTRE_SQUARES) &&
           !position_in_check(step->before) &&
           reason_give(idea, REASON_DEVELOPS, "starts a fight before the pieces are ready",
                       "starts a fight in the centre %s", excuse);
}

static bool leaves_passer(const CloseUp *step, Reason *idea)
{
    if (step->type != KING || step->captures || !is_ending_for(step->after, step->us))
        return false;
    for (Bitboard pawns = dangerous_passers(step->after, step->them); pawns;) {
        const Square pawn = bits_pop(&pawns);
        const Square goal = promotion_square(step->them, pawn);

        if (square_distance(step->to, goal) > square_distance(step->from, goal) &&
            square_distance(step->to, pawn) > 1)
            return reason_give(idea, REASON_ENDGAME, "walks the king away from a dangerous pawn",
                               "takes the king away from the path of the passed pawn on %s",
                               square_name(pawn));
    }
    return false;
}

static bool blocks_bishop(const CloseUp *step, Reason *idea)
{
    enum { SHUT_IN_REACH = 1, FREE_REACH = 4, IDLE_PLIES = 6 };
    const Bitboard bishops = position_pieces(step->before, step->us, BISHOP) & ~square_bit(step->from);

    for (Bitboard left = step->captures || step->settled_ply > 1 ? 0 : bishops; left;) {
        const Square bishop = bits_pop(&left);

        if (piece_reach(step->before, bishop) >= FREE_REACH &&
            piece_reach(step->after, bishop) <= SHUT_IN_REACH &&
            forecast_piece(step->forecast, 0, bishop).first_move > IDLE_PLIES)
            return reason_give(idea, REASON_IMPROVES, "gets in the way of a bishop", "shuts in the %s",
                               phrase_piece(step->after, bishop).text);
    }
    return false;
}

static bool neglects_development(const CloseUp *step, Reason *idea)
{
    const Bitboard asleep = undeveloped_pieces(step->after, step->us);
    const bool is_fianchetto = rank_for(step->us, step->to) == RANK_3 &&
                               (square_file(step->to) == FILE_B || square_file(step->to) == FILE_G);
    const bool is_wing_pawn = step->type == PAWN && !is_fianchetto &&
                              (square_file(step->to) <= FILE_B || square_file(step->to) >= FILE_G) &&
                              !(pawn_attacks(step->us, step->to) & officers_of(step->after, step->them));
    const bool is_second_move =
        step->type != PAWN && step->type != KING && rank_for(step->us, step->from) > RANK_1;

    if (step->before->move_number > EARLY_MOVES || !is_opening(step->before) || !bits_several(asleep) ||
        step->captures || position_in_check(step->before) ||
        threatened_grab(step->before, square_bit(step->from)).points > 0)
        return false;
    /* A move that leaves a piece to be taken has a worse fault. */
    if (step->forecast->length > 1 && exchange_points(step->after, step->forecast->moves[1]) > 1)
        return false;
    return (is_wing_pawn || is_second_move || step->type == QUEEN) &&
           reason_give(idea, REASON_DEVELOPS, "takes a turn while other pieces are still asleep",
                       "spends a move on %s while %d minor pieces are still undeveloped",
                       is_wing_pawn     ? "a wing pawn"
                       : is_second_move ? "a piece that has moved already"
                                        : "the queen",
                       bits_count(asleep));
}

static bool retreats(const CloseUp *step, Reason *idea)
{
    enum { NOTABLE_SQUARES = 3, CRAMPED_REACH = 4 };

    if (step->type == PAWN || step->type == KING || step->captures)
        return false;

    const int before = piece_reach(step->before, step->from);
    const int after = piece_reach(step->after, step->to);
    const bool is_busy = (attacks_from(step->after, step->to) & officers_of(step->after, step->them)) ||
                         (attackers_of(step->before, step->from, step->them) & step->before->by_type[PAWN]);
    return !is_busy && after <= CRAMPED_REACH && after + NOTABLE_SQUARES <= before &&
           reason_give(idea, REASON_IMPROVES, "puts a piece where it can do little",
                       "makes the %s passive: it reaches %d square%s instead of %d", step->name, after,
                       after == 1 ? "" : "s", before);
}

/* The piece soon goes where the rival puts it at once, or back where it came from. */
static bool loses_time(const CloseUp *step, const CloseUp *rival, Reason *idea)
{
    enum { SOON_PLIES = 4 };
    const Forecast *forecast = step->forecast;
    const int ply = forecast_piece(forecast, 1, step->to).first_move;

    if (ply > SOON_PLIES || step->captures || step->type == PAWN || move_kind(step->move) == MOVE_CASTLING ||
        position_is_capture(&forecast->boards[ply], forecast->moves[ply]) ||
        position_in_check(&forecast->boards[ply]) || position_in_check(&forecast->boards[ply + 1]))
        return false;

    const Square goal = move_to(forecast->moves[ply]);
    const bool returns = goal == step->from && is_opening(step->before);
    return (returns || (rival->from == step->from && goal == rival->to)) &&
           reason_give(idea, REASON_DEVELOPS, "loses time, since the piece must soon move again",
                       "loses time: after %s, the %s %s %s", forecast_phrase(forecast, 1, ply + 1).text,
                       step->name, returns ? "is back on" : "has taken two moves to reach",
                       square_name(goal));
}

/* Both moves take the same piece, but only this one can be taken back. */
static bool allows_recapture(const CloseUp *step, const CloseUp *rival, Reason *idea)
{
    return step->captures && step->settled_ply > 1 && rival->to == step->to && rival->settled_ply == 1 &&
           points_ahead(step->settled, step->us) < points_ahead(rival->settled, step->us) &&
           reason_give(idea, REASON_TRADE, "lets the other side take back", "lets %s take back, with %s",
                       color_name(step->them), forecast_san(step->forecast, 1).text);
}

/* The queens come off at once, and the rival would have kept both them and an advantage. */
static bool eases_defence(const CloseUp *step, const CloseUp *rival, Reason *idea)
{
    enum { TRADED_PLIES = 3, KEPT_PLIES = 4, EDGE_SCORE = 50 };
    const Forecast *forecast = step->forecast;
    const Forecast *other = rival->forecast;
    const int ply = forecast_rest(forecast, 2);
    const Position *kept = &other->boards[forecast_rest(other, KEPT_PLIES)];

    return ply <= TRADED_PLIES && !forecast->boards[ply].by_type[QUEEN] &&
           bits_several(kept->by_type[QUEEN]) && other->score >= EDGE_SCORE && forecast->score > LOST_SCORE &&
           points_ahead(&forecast->boards[ply], step->us) >= points_ahead(step->before, step->us) &&
           reason_give(idea, REASON_TRADE, "lets the other side swap the queens, and breathe again",
                       "lets the queens come off (%s), which eases %s's game",
                       forecast_phrase(forecast, 1, ply).text, color_name(step->them));
}

bool harm_find(const CloseUp *step, const CloseUp *rival, Reason *harm)
{
    static IdeaFinder *const HARMS[] = {
        gives_two_for_rook,   gives_up_castling, castles_into_storm, exposes_king,         trades_off_attack,
        trades_when_behind,   gives_passer,      spoils_own_pawns,   gives_up_bishop_pair, develops_opponent,
        gives_up_centre,      grabs_pawn,        opens_too_soon,     leaves_passer,        blocks_bishop,
        neglects_development, retreats};
    Reason other;

    if (allows_recapture(step, rival, harm) || eases_defence(step, rival, harm))
        return true;
    for (int i = 0; i < COUNT_OF(HARMS); i++) {
        if (!(HARMS[i] == trades_when_behind && rival->captures) && HARMS[i](step, harm) &&
            !HARMS[i](rival, &other))
            return true;
    }
    return loses_time(step, rival, harm);
}
