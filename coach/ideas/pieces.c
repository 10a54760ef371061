/* Ideas about where a piece stands. */
#include "coach/ideas/ideas.h"
#include "sys/numbers.h"

enum {
    NOTABLE_SQUARES = 3, /* more squares within reach that are worth a mention */
    CRAMPED_REACH = 6,
    PINNED_PLIES = 6, /* within which a pinned piece is taken, if the pin is the point */
    LONE_TARGET_DISCOUNT = 41
};

static bool is_quiet_piece_move(const CloseUp *step)
{
    return step->type != PAWN && step->type != KING && !step->captures && step->is_safe &&
           step->settled_ply == 1;
}

bool idea_castles(const CloseUp *step, Reason *idea)
{
    return move_kind(step->move) == MOVE_CASTLING &&
           reason_give(idea, REASON_KING_SAFETY, "tucks the king away safely",
                       "gets the king out of the centre and brings the rook to %s",
                       square_name(castling_rook_target(step->from, move_to(step->move))));
}

/* Two attacks at once, of which one then takes something, even if the line gives it back later. */
bool idea_forks(const CloseUp *step, Reason *idea)
{
    enum { FORKED_PLIES = 6 };
    const Forecast *forecast = step->forecast;
    const int ply = forecast_piece(forecast, 1, step->to).first_move;
    Bitboard targets = 0;

    if (ply > (step->type == PAWN ? FORKED_PLIES : 2) || step->settled_ply > 1)
        return false;

    const Move capture = forecast->moves[ply];
    for (Bitboard attacked = attacks_from(step->after, step->to) & step->after->by_color[step->them];
         attacked;) {
        const Square target = bits_pop(&attacked);

        if (type_on(step->after, target) == KING || points_on(step->after, target) > points_of(step->type) ||
            !attackers_of(step->after, target, step->them) || target == move_to(capture))
            targets |= square_bit(target);
    }
    return bits_several(targets) && bits_contain(targets, move_to(capture)) &&
           exchange_points(&forecast->boards[ply], capture) > 0 &&
           reason_give(idea, REASON_MAKES_THREAT, "attacks two things at once", "attacks the %s at once",
                       phrase_pieces(step->after, targets).text) &&
           reason_point(idea, ARROW_ATTACK, step->to, targets);
}

/* An attack on a dearer or undefended piece, which does then move. */
bool idea_gains_time(const CloseUp *step, Reason *idea)
{
    const Forecast *forecast = step->forecast;

    if (forecast->length < 2 || step->type == KING || !step->is_safe || position_in_check(step->after) ||
        step->settled_ply > 1)
        return false;

    const Square target = move_from(forecast->moves[1]);
    const Bitboard chasers =
        attackers_of(step->after, target, step->us) & ~attackers_of(step->before, target, step->us);
    const Square chaser = chasers && !bits_contain(chasers, step->to) ? bits_first(chasers) : step->to;
    const bool is_loose = bits_contain(officers_of(step->after, step->them), target) &&
                          !attackers_of(step->after, target, step->them) &&
                          !bits_contain(attacks_from(step->after, target), chaser);
    if (!chasers || (points_on(step->after, target) <= points_on(step->after, chaser) && !is_loose) ||
        position_is_capture(step->after, forecast->moves[1]))
        return false;
    reason_give(idea, REASON_MAKES_THREAT, "", "%s the %s",
                bits_contain(undeveloped_pieces(step->before, step->us), step->from) &&
                        is_opening(step->before)
                    ? "develops with gain of time, by attacking"
                    : "gains time by driving away",
                phrase_piece(step->after, target).text);
    sentence_set(&idea->plain, "chases the %s away", name_on(step->after, target));
    return reason_point(idea, ARROW_ATTACK, chaser, square_bit(target));
}

/* The same when the line puts off the answer with a check or an attack of its own. */
bool idea_attacks(const CloseUp *step, Reason *idea)
{
    enum { ANSWERED_PLIES = 5 };

    if (step->type == KING || !step->is_safe || position_in_check(step->before) ||
        position_in_check(step->after) || step->settled_ply > 1)
        return false;

    const Bitboard targets = attacks_from(step->after, step->to) & ~attacks_from(step->before, step->from) &
                             officers_of(step->after, step->them);
    const Grab grab = threatened_grab(step->after, targets);
    const PieceFuture future = forecast_piece(step->forecast, 1, move_to(grab.move));
    if (grab.points <= 1 || min_int(future.first_move, future.capture) > ANSWERED_PLIES)
        return false;

    const Grab second = threatened_grab(step->after, targets & ~square_bit(move_to(grab.move)));
    const Bitboard endangered =
        square_bit(move_to(grab.move)) | (second.points > 1 ? square_bit(move_to(second.move)) : 0);
    reason_give(idea, REASON_MAKES_THREAT, second.points > 1 ? "attacks two pieces" : "attacks a piece",
                "attacks the %s", phrase_pieces(step->after, endangered).text);
    idea->discount = second.points > 1 ? 0 : LONE_TARGET_DISCOUNT;
    return reason_point(idea, ARROW_ATTACK, step->to, endangered);
}

/* The pawn falls on the next move, though the opponent may get something else for it meanwhile. */
bool idea_hunts_pawn(const CloseUp *step, Reason *idea)
{
    const Forecast *forecast = step->forecast;

    if (step->type == PAWN || step->captures || position_in_check(step->after) || forecast->length < 3)
        return false;

    const Move capture = forecast->moves[2];
    const Square pawn = move_to(capture);
    return move_from(capture) == step->to && step->before->board[pawn] == piece_of(step->them, PAWN) &&
           forecast->boards[2].board[pawn] == step->before->board[pawn] &&
           bits_contain(attacks_from(step->after, step->to) & ~attacks_from(step->before, step->from),
                        pawn) &&
           exchange_points(&forecast->boards[2], capture) > 0 &&
           reason_give(idea, REASON_MAKES_THREAT, "goes after a pawn", "goes after the %s (%s)",
                       phrase_piece(step->after, pawn).text, forecast_phrase(forecast, 0, 3).text) &&
           reason_point(idea, ARROW_ATTACK, step->to, square_bit(pawn));
}

/* The piece has nowhere to go, so the line may take it at leisure. */
bool idea_traps(const CloseUp *step, Reason *idea)
{
    const Bitboard attacked = attacks_from(step->after, step->to) & officers_of(step->after, step->them);

    if (position_in_check(step->after) || step->settled_ply > 1)
        return false;
    for (Bitboard targets = attacked & ~step->after->pinned; targets;) {
        const Square target = bits_pop(&targets);

        if (threatened_grab(step->after, square_bit(target)).points > 1 &&
            !has_safe_move(step->after, target) && forecast_piece(step->forecast, 1, target).capture != NEVER)
            return reason_give(idea, REASON_MAKES_THREAT, "traps a piece", "traps the %s",
                               phrase_piece(step->after, target).text) &&
                   reason_point(idea, ARROW_ATTACK, step->to, square_bit(target));
    }
    return false;
}

bool idea_pins(const CloseUp *step, Reason *idea)
{
    if (!is_quiet_piece_move(step))
        return false;
    for (Bitboard fronts = attacks_from(step->after, step->to) & step->after->by_color[step->them]; fronts;) {
        const Square front = bits_pop(&fronts);
        const Square back = pinned_to(step->after, step->to, front);

        if (back != NO_SQUARE && !bits_contain(line_through(front, back), step->from))
            return reason_give(idea, REASON_IMPROVES, "pins a piece, so that it had better not move",
                               "pins the %s to the %s", phrase_piece(step->after, front).text,
                               phrase_piece(step->after, back).text) &&
                   reason_point(idea, ARROW_ATTACK, step->to, square_bit(back));
    }
    return false;
}

/* A check that is blocked by a piece which cannot then hit back. */
bool idea_checks_into_pin(const CloseUp *step, Reason *idea)
{
    const Forecast *forecast = step->forecast;

    if (forecast->length < 3 || !bits_contain(step->after->checkers, step->to) || step->settled_ply > 1 ||
        !step->is_safe)
        return false;

    const Position *blocked = &forecast->boards[2];
    const Square block = move_to(forecast->moves[1]);
    return bits_contain(officers_of(blocked, step->them), block) &&
           pinned_to(blocked, step->to, block) == position_king(blocked, step->them) &&
           move_from(forecast->moves[2]) != step->to &&
           reason_give(idea, REASON_IMPROVES, "gives a check, and pins the piece that blocks it",
                       "forces the %s into a pin on %s (%s)", name_on(blocked, block), square_name(block),
                       forecast_phrase(forecast, 0, 2).text) &&
           reason_point(idea, ARROW_ATTACK, step->to, square_bit(position_king(blocked, step->them)));
}

bool idea_faces_king(const CloseUp *step, Reason *idea)
{
    const Square king = position_king(step->after, step->them);
    const File file = square_file(king);

    return step->type == ROOK && is_quiet_piece_move(step) && (file == FILE_D || file == FILE_E) &&
           square_file(step->to) == file && square_file(step->from) != file &&
           !(file_bits(file) & step->after->by_type[PAWN]) && position_pieces(step->after, step->us, QUEEN) &&
           !is_ending_for(step->after, step->them) &&
           reason_give(idea, REASON_KING_ATTACK, "aims a rook at the king in the middle",
                       "takes the open %c-file while the %s is still in the centre", file_letter(king),
                       phrase_piece(step->after, king).text) &&
           reason_point(idea, ARROW_ATTACK, step->to, square_bit(king));
}

bool idea_centralises(const CloseUp *step, Reason *idea)
{
    return step->type == KNIGHT && step->is_safe && step->settled_ply == 1 &&
           bits_contain(CENTRE_SQUARES, step->to) && !bits_contain(CENTRE_SQUARES, step->from) &&
           !bits_several(undeveloped_pieces(step->before, step->us)) &&
           reason_give(idea, REASON_IMPROVES, "brings the knight to the middle, where it does most",
                       "brings the knight to the centre, on %s", square_name(step->to));
}

bool idea_attacks_pinned(const CloseUp *step, Reason *idea)
{
    const Bitboard targets = pinned_pieces(step->before, step->them) &
                             pinned_pieces(step->after, step->them) & attacks_from(step->after, step->to) &
                             ~attacks_from(step->before, step->from);

    return targets && step->is_safe && step->settled_ply == 1 && !position_in_check(step->after) &&
           (threatened_grab(step->after, targets).points > 0 ||
            (type_on(step->after, bits_first(targets)) != PAWN &&
             forecast_piece(step->forecast, 1, bits_first(targets)).capture <= PINNED_PLIES)) &&
           reason_give(idea, REASON_MAKES_THREAT, "attacks a piece that is pinned",
                       "piles up on the pinned %s", phrase_piece(step->after, bits_first(targets)).text) &&
           reason_point(idea, ARROW_ATTACK, step->to, square_bit(bits_first(targets)));
}

bool idea_unpins(const CloseUp *step, Reason *idea)
{
    const Bitboard freed = pinned_pieces(step->before, step->us) & ~square_bit(step->from);

    return freed && !step->captures && !pinned_pieces(step->after, step->us) &&
           reason_give(idea, REASON_IMPROVES, "gets out of a pin", "breaks the pin on the %s",
                       phrase_piece(step->after, bits_first(freed)).text);
}

bool idea_develops(const CloseUp *step, Reason *idea)
{
    const Bitboard rooks = step->after->castling_rooks & step->after->by_color[step->us];
    const Square king = position_king(step->after, step->us);
    bool clears_the_way = false;

    if (!is_opening(step->before) || !bits_contain(undeveloped_pieces(step->before, step->us), step->from) ||
        step->captures || !step->is_safe)
        return false;
    for (Bitboard left = rooks; left;) {
        const Bitboard way = castling_clearance(king, bits_pop(&left));

        clears_the_way |= bits_contain(way, step->from) && !(way & position_occupied(step->after));
    }
    return reason_give(idea, REASON_DEVELOPS, "brings a new piece into the game", "develops the %s%s",
                       step->name,
                       clears_the_way                                         ? " and prepares to castle"
                       : attacks_from(step->after, step->to) & CENTRE_SQUARES ? " towards the centre"
                                                                              : "");
}

bool idea_outpost(const CloseUp *step, Reason *idea)
{
    return step->type == KNIGHT && !step->captures && step->is_safe &&
           is_outpost(step->after, step->us, step->to) &&
           reason_give(idea, REASON_IMPROVES, "puts the knight where no pawn can chase it",
                       "puts the knight on the outpost at %s, where no pawn can attack it",
                       square_name(step->to));
}

bool idea_joins_attack(const CloseUp *step, Reason *idea)
{
    const Bitboard attackers = king_attackers(step->after, step->them);
    const Bitboard others = attackers & ~square_bit(step->to);

    if (!bits_contain(attackers, step->to) || !others || !(attackers & step->after->by_type[QUEEN]) ||
        step->forecast->score < ATTACKING_SCORE ||
        bits_count(attackers) <= bits_count(king_attackers(step->before, step->them)) ||
        step->settled_ply > 1)
        return false;
    return reason_give(idea, REASON_KING_ATTACK, "brings one more piece to attack the king",
                       "brings the %s into the attack on the king, with the %s", step->name,
                       phrase_pieces(step->after, others).text);
}

bool idea_places_rook(const CloseUp *step, Reason *idea)
{
    const Bitboard file = file_bits(square_file(step->to));
    const Bitboard pawns = step->after->by_type[PAWN] & file;
    const Bitboard seventh = rank_bits(rank_relative(step->us, RANK_7));
    const Bitboard prey = pawns_of(step->after, step->them);

    if (step->type != ROOK || !prey || !step->is_safe || step->captures)
        return false;
    if (bits_contain(seventh, step->to) && !bits_contain(seventh, step->from) && (prey & seventh))
        return reason_give(idea, REASON_IMPROVES, "gets the rook in among the pawns",
                           "gets the rook to the seventh rank, among the pawns");
    if (bits_contain(file, step->from) || (pawns & ~prey) || is_ending_for(step->after, step->us) ||
        rank_for(step->us, step->to) > RANK_3)
        return false;
    return reason_give(idea, REASON_IMPROVES, "gives the rook an open road", "%s the %sopen %c-file",
                       bits_several(file & position_pieces(step->after, step->us, ROOK)) ? "doubles rooks on"
                                                                                         : "puts the rook on",
                       pawns ? "half-" : "", file_letter(step->to));
}

bool idea_confines_king(const CloseUp *step, Reason *idea)
{
    if (step->type != ROOK || !is_quiet_piece_move(step) || step->forecast->length < 2 ||
        step->after->by_type[QUEEN] || !step->after->by_type[PAWN])
        return false;

    const Position *answered = step->after + 1;
    const Square king = position_king(answered, step->them);
    const Bitboard exits = king_attacks(king) & rank_bits(rank_relative(step->us, RANK_7));
    return rank_for(step->us, step->to) == RANK_7 && rank_for(step->us, step->from) != RANK_7 &&
           rank_for(step->us, king) == RANK_8 && !(exits & ~attacks_from(answered, step->to)) &&
           reason_give(idea, REASON_ENDGAME, "shuts the king in at the edge",
                       "takes the seventh rank, and shuts the king in on the back rank");
}

/* An attack on a pawn, which a piece must then go and guard. */
bool idea_ties_down(const CloseUp *step, Reason *idea)
{
    if (!is_quiet_piece_move(step) || step->forecast->length < 2 || position_in_check(step->after))
        return false;

    const Bitboard aimed_at = attacks_from(step->after, step->to) & ~attacks_from(step->before, step->from);
    const Grab grab = threatened_grab(step->after, aimed_at & pawns_of(step->after, step->them));
    const Move reply = step->forecast->moves[1];
    const Square pawn = move_to(grab.move);
    return grab.move != NO_MOVE && bits_contain(officers_of(step->after, step->them), move_from(reply)) &&
           !position_is_capture(step->after, reply) &&
           !bits_contain(attacks_from(step->after, move_from(reply)), pawn) &&
           bits_contain(attacks_from(step->after + 1, move_to(reply)), pawn) &&
           reason_give(idea, REASON_IMPROVES, "attacks a pawn, so that a piece must guard it",
                       "ties the %s to the defence of the pawn on %s", name_on(step->after, move_from(reply)),
                       square_name(pawn)) &&
           reason_point(idea, ARROW_ATTACK, step->to, square_bit(pawn));
}

bool idea_presses_weak_pawn(const CloseUp *step, Reason *idea)
{
    const Bitboard targets = attacks_from(step->after, step->to) & ~attacks_from(step->before, step->from) &
                             isolated_pawns(step->after, step->them);

    return is_quiet_piece_move(step) && targets &&
           reason_give(idea, REASON_PAWN_PLAY, "attacks a pawn that has no friends beside it",
                       "puts pressure on the isolated pawn on %s", square_name(bits_first(targets))) &&
           reason_point(idea, ARROW_ATTACK, step->to, square_bit(bits_first(targets)));
}

bool idea_gains_scope(const CloseUp *step, Reason *idea)
{
    if (!is_quiet_piece_move(step))
        return false;

    const int before = piece_reach(step->before, step->from);
    const int after = piece_reach(step->after, step->to);
    return before <= CRAMPED_REACH && after >= before + NOTABLE_SQUARES &&
           reason_give(idea, REASON_IMPROVES, "gives a piece more room",
                       "activates the %s, which reaches %d squares instead of %d", step->name, after, before);
}

bool idea_checks(const CloseUp *step, Reason *idea)
{
    return position_in_check(step->after) &&
           reason_give(idea, REASON_IMPROVES, "gives check", "checks the %s",
                       phrase_piece(step->after, position_king(step->after, step->them)).text);
}
