/* What a move does to its own side. These are the clauses by which a quiet mistake is explained. */
#include "coach/ideas/ideas.h"

enum { LOST_SCORE = -150, DRAWN_SCORE = 60, EARLY_MOVES = 12, PAWN_ENDING_PLIES = 6 };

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

static bool exposes_king(const CloseUp *step, Reason *idea)
{
    const Square king = position_king(step->before, step->us);

    if (!position_pieces(step->settled, step->them, QUEEN) || rank_for(step->us, king) > RANK_2)
        return false;
    if (step->type == KING)
        return rank_for(step->us, step->to) > rank_for(step->us, step->from) &&
               distance_from_centre(step->to) <= 2 &&
               !(square_file(step->to) == FILE_G && rank_for(step->us, step->to) == RANK_2) &&
               !position_in_check(step->before) &&
               officer_points(step->settled, step->them) > 2 * points_of(QUEEN) - 2 &&
               reason_give(idea, REASON_KING_SAFETY, "walks the king out while it is still dangerous",
                           "brings the king forward, with the enemy queen still on the board");

    const bool is_castled = square_file(king) >= FILE_G || square_file(king) <= FILE_C;
    const bool is_bold = square_distance(step->from, step->to) == 2 || step->captures ||
                         rank_for(step->us, step->from) > RANK_2 || square_file(step->from) == FILE_F;
    return step->type == PAWN && bits_contain(king_cover(step->before, step->us), step->from) && is_bold &&
           (is_castled || square_file(step->from) == FILE_F) &&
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

    return step->type == PAWN && step->captures && weak &&
           reason_give(idea, REASON_PAWN_PLAY, "leaves two weak pawns, one behind the other",
                       "leaves %s with doubled, isolated pawns on the %c-file", color_name(step->us),
                       file_letter(step->to));
}

static bool gives_up_bishop_pair(const CloseUp *step, Reason *idea)
{
    return step_trades(step) && step->type == BISHOP && type_on(step->before, step->to) == KNIGHT &&
           has_bishop_pair(step->before, step->us) && has_bishop_pair(step->settled, step->them) &&
           reason_give(idea, REASON_TRADE, "swaps a good bishop for a knight", "gives up the bishop pair");
}

/* The opponent takes back with a piece that was asleep. */
static bool develops_opponent(const CloseUp *step, Reason *idea)
{
    if (!step_trades(step) || step->settled_ply != 2 || !is_opening(step->before))
        return false;

    const Square taker = move_from(step->forecast->moves[1]);
    return bits_contain(undeveloped_pieces(step->before, step->them), taker) &&
           reason_give(idea, REASON_DEVELOPS, "helps the other side to bring out a piece",
                       "helps %s develop the %s, with %s", color_name(step->them),
                       phrase_piece(step->before, taker).text, forecast_san(step->forecast, 1).text);
}

static bool neglects_development(const CloseUp *step, Reason *idea)
{
    const Bitboard asleep = undeveloped_pieces(step->after, step->us);
    const bool is_wing_pawn =
        step->type == PAWN && (square_file(step->to) <= FILE_B || square_file(step->to) >= FILE_G);
    const bool is_second_move =
        step->type != PAWN && step->type != KING && rank_for(step->us, step->from) > RANK_1;

    if (step->before->move_number > EARLY_MOVES || !is_opening(step->before) || !bits_several(asleep) ||
        step->captures || position_in_check(step->before) ||
        threatened_grab(step->before, square_bit(step->from)).points > 0)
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
    enum { NOTABLE_SQUARES = 3, CRAMPED_REACH = 5 };

    if (step->type == PAWN || step->captures)
        return false;
    if (step->type == KING)
        return is_ending_for(step->after, step->us) &&
               distance_from_centre(step->to) > distance_from_centre(step->from) &&
               rank_for(step->us, step->to) <= rank_for(step->us, step->from) &&
               reason_give(idea, REASON_ENDGAME, "walks the king away, when it is needed",
                           "takes the king away from the centre, where it belongs in an ending");

    const int before = piece_reach(step->before, step->from);
    const int after = piece_reach(step->after, step->to);
    return after <= CRAMPED_REACH && after + NOTABLE_SQUARES <= before &&
           reason_give(idea, REASON_IMPROVES, "puts a piece where it can do little",
                       "makes the %s passive: it reaches %d square%s instead of %d", step->name, after,
                       after == 1 ? "" : "s", before);
}

bool harm_find(const CloseUp *step, const CloseUp *rival, Reason *harm)
{
    static IdeaFinder *const HARMS[] = {
        gives_up_castling, exposes_king,         trades_off_attack, trades_when_behind,   gives_passer,
        spoils_own_pawns,  gives_up_bishop_pair, develops_opponent, neglects_development, retreats};
    Reason other;

    for (int i = 0; i < COUNT_OF(HARMS); i++) {
        if (!(HARMS[i] == trades_when_behind && rival->captures) && HARMS[i](step, harm) &&
            !HARMS[i](rival, &other))
            return true;
    }
    return false;
}
