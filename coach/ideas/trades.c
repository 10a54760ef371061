/* Ideas about captures that win nothing: what an exchange or a sacrifice leaves behind. */
#include "coach/ideas/ideas.h"

enum {
    SIMPLIFYING_POINTS = 2,
    SIMPLIFYING_SCORE = 150,
    SOUND_SCORE = -30,
    ISOLATION_DISCOUNT = 12,
    TRADING_PLIES = 6
};

/* Whether the opponent's reply takes back with a pawn. */
static bool pawn_recaptures(const CloseUp *step)
{
    return step->settled_ply == 2 && type_on(step->settled, step->to) == PAWN;
}

bool idea_sacrifices(const CloseUp *step, Reason *idea)
{
    const Forecast *forecast = step->forecast;

    if (!forecast_sacrifices(forecast) || forecast->score < SOUND_SCORE || step->type == PAWN)
        return false;

    /* A piece that a check wins back at once was only lent. */
    const int rest = forecast_rest(forecast, 2);
    const int later = forecast_rest(forecast, rest + 1);
    return points_ahead(&forecast->boards[rest], step->us) < points_ahead(step->before, step->us) &&
           points_ahead(&forecast->boards[later], step->us) < points_ahead(step->before, step->us) &&
           bits_count(king_cover(step->settled, step->them)) <
               bits_count(king_cover(step->before, step->them)) &&
           !is_ending_for(step->settled, step->them) &&
           reason_give(idea, REASON_SACRIFICE, "gives up a piece to get at the king",
                       "gives up the %s to strip the %s of its cover", step->name,
                       phrase_piece(step->before, position_king(step->before, step->them)).text);
}

bool idea_wrecks_cover(const CloseUp *step, Reason *idea)
{
    if (!step_trades(step) || !pawn_recaptures(step) || is_ending_for(step->settled, step->them))
        return false;

    const Move recapture = step->forecast->moves[1];
    return bits_contain(king_cover(step->before, step->them), move_from(recapture)) &&
           bits_contain(doubled_pawns(step->settled, step->them) & isolated_pawns(step->settled, step->them),
                        step->to) &&
           reason_give(idea, REASON_KING_ATTACK, "breaks up the pawns in front of the king",
                       "breaks up the pawns in front of the king after %s",
                       forecast_san(step->forecast, 1).text);
}

bool idea_takes_cover(const CloseUp *step, Reason *idea)
{
    const Square king = position_king(step->before, step->them);

    return step->captures && step->type == PAWN && step->forecast->score >= ATTACKING_SCORE &&
           bits_contain(king_cover(step->before, step->them), step->to) && square_file(king) != FILE_D &&
           square_file(king) != FILE_E && position_pieces(step->settled, step->us, QUEEN) &&
           !is_ending_for(step->settled, step->them) &&
           reason_give(idea, REASON_KING_ATTACK, "takes a pawn that was sheltering the king",
                       "opens up the %s by taking the %s", phrase_piece(step->before, king).text,
                       phrase_piece(step->before, step->to).text);
}

bool idea_challenges_fianchetto(const CloseUp *step, Reason *idea)
{
    const Square bishop = square_at(FILE_G, rank_relative(step->them, RANK_2));
    const Bitboard pawn = bits_forward(step->them, square_bit(bishop));

    return step->type == BISHOP && step->to == square_at(FILE_H, rank_relative(step->them, RANK_3)) &&
           step->is_safe && !step->captures && step->after->board[bishop] == piece_of(step->them, BISHOP) &&
           (pawns_of(step->after, step->them) & pawn) && position_pieces(step->after, step->us, QUEEN) &&
           forecast_piece(step->forecast, 1, bishop).capture <= TRADING_PLIES &&
           reason_give(idea, REASON_KING_ATTACK, "swaps off the bishop that guards the king's side",
                       "trades off the %s, the guard of the %s squares on the king's side",
                       phrase_piece(step->after, bishop).text,
                       bits_contain(LIGHT_SQUARES, bishop) ? "light" : "dark");
}

bool idea_spoils_pawns(const CloseUp *step, Reason *idea)
{
    /* If a piece can take back, spoilt pawns are the other side's choice. */
    if (!step_trades(step) ||
        (pawn_recaptures(step) && step->settled_ply == 2 &&
         (attackers_of(step->after, step->to, step->them) & officers_of(step->after, step->them))))
        return false;

    const Bitboard file = file_bits(square_file(step->to));
    const Bitboard doubled = doubled_pawns(step->settled, step->them) & file;
    const Bitboard isolated = isolated_pawns(step->settled, step->them);
    if (pawn_recaptures(step) && doubled && !(doubled_pawns(step->before, step->them) & file))
        return reason_give(idea, REASON_PAWN_PLAY, "spoils the other side's pawns",
                           "leaves %s with doubled%s pawns on the %c-file", color_name(step->them),
                           doubled & isolated ? ", isolated" : "", file_letter(step->to));

    const Bitboard weakened = isolated & MIDDLE_FILES & ~isolated_pawns(step->before, step->them) &
                              ~passed_pawns(step->settled, step->them);
    if (!weakened || bits_count(isolated) <= bits_count(isolated_pawns(step->before, step->them)))
        return false;
    reason_give(idea, REASON_PAWN_PLAY, "spoils the other side's pawns",
                "leaves %s with an isolated pawn on %s", color_name(step->them),
                square_name(bits_first(weakened)));
    idea->discount = ISOLATION_DISCOUNT;
    return true;
}

bool idea_simplifies(const CloseUp *step, Reason *idea)
{
    const bool even = points_ahead(step->settled, step->us) == points_ahead(step->before, step->us);

    if (step->settled_ply < 2 || !even || step->forecast->score < SIMPLIFYING_SCORE ||
        officer_points(step->settled, step->them) == officer_points(step->before, step->them))
        return false;
    if (is_pawn_ending(step->settled))
        return reason_give(idea, REASON_TRADE, "swaps the last pieces, and the pawns will win",
                           "trades into a won pawn ending");
    return points_ahead(step->before, step->us) >= SIMPLIFYING_POINTS &&
           reason_give(idea, REASON_TRADE, "swaps pieces, which helps the side that has more",
                       "trades %s, which suits the side that is ahead in material",
                       step->before->by_type[QUEEN] && !step->settled->by_type[QUEEN] ? "queens" : "pieces");
}

bool idea_trades_attacker(const CloseUp *step, Reason *idea)
{
    const Bitboard attackers = king_attackers(step->before, step->us);

    if (!step_trades(step) || type_on(step->before, step->to) == PAWN)
        return false;
    if (bits_contain(attackers, step->to) && bits_several(attackers) &&
        !is_ending_for(step->before, step->us))
        return reason_give(idea, REASON_TRADE, "swaps off a piece that was near the king",
                           "trades off the %s, one of the attackers of the king",
                           phrase_piece(step->before, step->to).text);
    return type_on(step->before, step->to) == KNIGHT && rank_for(step->them, step->to) >= RANK_5 &&
           reason_give(idea, REASON_TRADE, "swaps off a strong knight", "trades off the advanced %s",
                       phrase_piece(step->before, step->to).text);
}

bool idea_wins_bishop_pair(const CloseUp *step, Reason *idea)
{
    return step_trades(step) && step->type == KNIGHT && has_bishop_pair(step->before, step->them) &&
           !has_bishop_pair(step->settled, step->them) && has_bishop_pair(step->settled, step->us) &&
           reason_give(idea, REASON_TRADE, "swaps a knight for a good bishop", "wins the bishop pair");
}

bool idea_stops_castling(const CloseUp *step, Reason *idea)
{
    const Forecast *forecast = step->forecast;

    return forecast->length >= 2 && position_in_check(step->after) && is_opening(step->before) &&
           can_castle_later(step->before, step->them) &&
           type_on(step->after, move_from(forecast->moves[1])) == KING &&
           reason_give(idea, REASON_KING_ATTACK, "makes the king move, so that it can never castle",
                       "costs %s the right to castle after %s", color_name(step->them),
                       forecast_san(forecast, 1).text);
}

static bool can_castle_now(const Position *position)
{
    MoveList moves;

    moves_legal(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (move_kind(moves.moves[i]) == MOVE_CASTLING)
            return true;
    }
    return false;
}

bool idea_bars_castling(const CloseUp *step, Reason *idea)
{
    if (position_in_check(step->before) || position_in_check(step->after) || step->settled_ply > 1 ||
        !position_pieces(step->after, step->us, QUEEN))
        return false;

    /* A side that has yet to clear its king's wing can still castle there. */
    const Position passed = after_pass(step->before);
    return !(undeveloped_pieces(&passed, step->them) & (file_bits(FILE_F) | file_bits(FILE_G))) &&
           can_castle_now(&passed) && !can_castle_now(step->after) &&
           !can_castle_now(&step->forecast->boards[step->forecast->length >= 3 ? 3 : 1]) &&
           reason_give(idea, REASON_KING_ATTACK, "stops the other king from castling",
                       "stops %s from castling, so the king stays in the centre", color_name(step->them));
}

/* The usual price of moving the f-pawn early. */
bool idea_watches_castling_square(const CloseUp *step, Reason *idea)
{
    const Square king = position_king(step->after, step->them);
    const Square shelter = square_at(FILE_G, square_rank(king));
    const Bitboard rooks = step->after->castling_rooks & step->after->by_color[step->them];

    return step->type == BISHOP && step->is_safe && step->settled_ply == 1 && (rooks & file_bits(FILE_H)) &&
           position_pieces(step->after, step->us, QUEEN) &&
           bits_contain(attacks_from(step->after, step->to) & ~attacks_from(step->before, step->from),
                        shelter) &&
           !forecast_plays_soon(step->forecast, 1,
                                move_of(king, square_at(FILE_H, square_rank(king)), MOVE_CASTLING)) &&
           reason_give(idea, REASON_KING_ATTACK, "makes it hard for the other king to castle",
                       "takes the diagonal to %s, and so makes it hard for %s to castle",
                       square_name(shelter), color_name(step->them)) &&
           reason_point(idea, ARROW_ATTACK, step->to, square_bit(shelter));
}

bool idea_captures(const CloseUp *step, Reason *idea)
{
    if (!step->captures)
        return false;

    const Sentence victim = phrase_piece(step->before, victim_square(step->move));
    if (step_trades(step) && step->settled_ply == 2)
        return reason_give(idea, REASON_TRADE, "makes an even swap", "trades the %s for the %s",
                           phrase_piece(step->before, step->from).text, victim.text);
    reason_give(idea, REASON_IMPROVES, "", "takes the %s", victim.text);
    idea->plain = idea->why;
    return true;
}
