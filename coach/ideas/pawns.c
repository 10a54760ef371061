/* Ideas about pawns: passed ones, breaks, the centre. */
#include "coach/ideas/ideas.h"

enum { DECOY_FILES = 3, DECOY_SCORE = 150, BACK_RANK_DEFENDERS = 2 };

static bool is_pawn_push(const CloseUp *step)
{
    return step->type == PAWN && !step->captures && !move_is_promotion(step->move);
}

bool idea_makes_passer(const CloseUp *step, Reason *idea)
{
    const Bitboard had = passed_pawns(step->before, step->us);
    const Bitboard made = passed_pawns(step->settled, step->us) & ~had & ~bits_ahead(step->us, had);

    if (!made || bits_count(passed_pawns(step->settled, step->us)) <= bits_count(had))
        return false;

    const Square pawn = bits_first(made);
    return rank_for(step->us, pawn) >= RANK_4 &&
           forecast_piece(step->forecast, step->settled_ply, pawn).capture == NEVER &&
           reason_give(idea, REASON_PASSED_PAWN, "makes a pawn that no other pawn can stop",
                       "makes a passed pawn on %s", square_name(pawn));
}

bool idea_pushes_passer(const CloseUp *step, Reason *idea)
{
    if (!is_pawn_push(step) || !step->is_safe ||
        !bits_contain(passed_pawns(step->before, step->us), step->from))
        return false;

    static const char *const STEPS[] = {"", "one step", "two steps", "three steps"};
    const int left = RANK_8 - (int)rank_for(step->us, step->to);
    reason_give(idea, REASON_PASSED_PAWN, "runs towards becoming a queen", "pushes the passed pawn");
    if (left < COUNT_OF(STEPS))
        sentence_add(&idea->why, ", now %s from queening", STEPS[left]);
    return left < COUNT_OF(STEPS) || is_ending_for(step->after, step->us);
}

bool idea_decoy(const CloseUp *step, Reason *idea)
{
    const Bitboard prey = pawns_of(step->after, step->them);

    if (!is_pawn_push(step) || !is_pawn_ending(step->before) || !prey ||
        step->forecast->score < DECOY_SCORE ||
        !bits_contain(passed_pawns(step->before, step->us), step->from) ||
        forecast_piece(step->forecast, 0, step->from).promotion != NEVER)
        return false;
    for (Bitboard pawns = prey; pawns;) {
        if (abs((int)square_file(bits_pop(&pawns)) - (int)square_file(step->to)) < DECOY_FILES)
            return false;
    }
    return reason_give(idea, REASON_ENDGAME, "lures the other king away from its pawns",
                       "uses the outside passed pawn as a decoy, to draw the king away from the %s",
                       phrase_pieces(step->after, prey).text);
}

bool idea_stops_passer(const CloseUp *step, Reason *idea)
{
    const Bitboard pawn =
        passed_pawns(step->after, step->them) & bits_forward(step->us, square_bit(step->to));

    return pawn && step->is_safe && !step->captures && rank_for(step->them, bits_first(pawn)) >= RANK_4 &&
           reason_give(idea, REASON_PASSED_PAWN, "stands in the way of a dangerous pawn",
                       "blockades the passed pawn on %s", square_name(bits_first(pawn)));
}

bool idea_rook_behind_passer(const CloseUp *step, Reason *idea)
{
    if (step->type != ROOK || !step->is_safe || step->captures || !is_ending_for(step->after, step->us) ||
        square_file(step->from) == square_file(step->to))
        return false;
    for (int side = WHITE; side <= BLACK; side++) {
        const Bitboard pawn = passed_pawns(step->after, side) & attacks_from(step->after, step->to) &
                              bits_ahead(side, square_bit(step->to));

        if (pawn && rank_for(side, bits_first(pawn)) >= RANK_4)
            return reason_give(idea, REASON_PASSED_PAWN, "puts the rook behind a running pawn",
                               "puts the rook behind the passed pawn on %s", square_name(bits_first(pawn)));
    }
    return false;
}

bool idea_pawn_break(const CloseUp *step, Reason *idea)
{
    const Bitboard targets = pawn_attacks(step->us, step->to) & pawns_of(step->after, step->them);
    const Bitboard cover = targets & king_cover(step->after, step->them);

    if (!is_pawn_push(step) || !targets)
        return false;
    if (cover && step->forecast->score >= ATTACKING_SCORE && !is_ending_for(step->after, step->them) &&
        !can_castle_later(step->after, step->them))
        reason_give(idea, REASON_KING_ATTACK, "opens a way to the other king",
                    "opens lines against the king by attacking the %s",
                    phrase_pieces(step->after, cover).text);
    else
        reason_give(idea, REASON_PAWN_PLAY, "challenges a pawn, to open the way for the pieces", "%s the %s",
                    targets & CENTRE_SQUARES ? "strikes at the centre, challenging"
                                             : "opens play with a break against",
                    phrase_pieces(step->after, targets).text);
    return reason_point(idea, ARROW_ATTACK, step->to, targets);
}

bool idea_gains_space(const CloseUp *step, Reason *idea)
{
    return is_pawn_push(step) && step->is_safe && bits_contain(CENTRE_SQUARES, step->to) &&
           !is_ending_for(step->after, step->us) &&
           reason_give(idea, REASON_PAWN_PLAY, "takes room in the middle", "gains space in the centre");
}

bool idea_frees_bishop(const CloseUp *step, Reason *idea)
{
    const Bitboard bishops = position_pieces(step->before, step->us, BISHOP) & back_rank_bits(step->us) &
                             pawn_attacks(step->them, step->from);

    return is_pawn_push(step) && is_opening(step->before) && bishops &&
           piece_reach(step->before, bits_first(bishops)) <= 1 &&
           reason_give(idea, REASON_DEVELOPS, "opens a door for the bishop", "%sopens a diagonal for the %s",
                       bits_contain(CENTRE_SQUARES, step->to) ? "takes a share of the centre and " : "",
                       phrase_piece(step->after, bits_first(bishops)).text);
}

bool idea_supports_centre(const CloseUp *step, Reason *idea)
{
    const Bitboard guarded = pawn_attacks(step->us, step->to) & CENTRE_SQUARES;
    const Bitboard supported = guarded & pawns_of(step->after, step->us);

    if (!is_pawn_push(step) || !guarded || !step->is_safe || !is_opening(step->before))
        return false;
    if (supported)
        return reason_give(idea, REASON_PAWN_PLAY, "backs up a pawn in the middle", "supports the pawn on %s",
                           square_name(bits_first(supported)));
    return reason_give(idea, REASON_PAWN_PLAY, "fights for the middle", "takes control of %s, in the centre",
                       square_name(bits_first(guarded)));
}

static Bitboard flights_off_back_rank(const Position *position, Color us)
{
    return king_attacks(position_king(position, us)) & ~back_rank_bits(us) & ~position->by_color[us] &
           ~position_attacks(position, opponent_of(us), position_occupied(position));
}

/* A back rank is a worry only when it is thinly guarded and an enemy rook or queen has an open file. */
static bool fears_for_back_rank(const CloseUp *step)
{
    const Position *position = step->before;
    bool has_road = false;

    for (Bitboard heavy = position_straight_sliders(position) & position->by_color[step->them]; heavy;)
        has_road |= !(file_bits(square_file(bits_pop(&heavy))) & position->by_type[PAWN]);
    return (has_road || !is_opening(position)) &&
           (position_straight_sliders(position) & position->by_color[step->them]) &&
           bits_count(officers_of(position, step->us) & back_rank_bits(step->us)) <= BACK_RANK_DEFENDERS;
}

bool idea_makes_luft(const CloseUp *step, Reason *idea)
{
    const Square king = position_king(step->before, step->us);
    const bool on_wing = square_file(king) <= FILE_C || square_file(king) >= FILE_G;

    return is_pawn_push(step) && on_wing && bits_contain(back_rank_bits(step->us), king) &&
           fears_for_back_rank(step) && !flights_off_back_rank(step->before, step->us) &&
           bits_contain(flights_off_back_rank(step->after, step->us), step->from) &&
           reason_give(idea, REASON_KING_SAFETY, "gives the king a way out",
                       "gives the king a way off the back rank, on %s", square_name(step->from));
}
