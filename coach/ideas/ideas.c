#include "coach/ideas/ideas.h"

enum { HUNT_PLIES = 4 }; /* within which a rival that takes the same pawn has hunted it too */

typedef enum {
    WEIGHT_POINT, /* enough to explain a move alone */
    WEIGHT_PLAN,
    WEIGHT_HABIT, /* worth doing, but nothing for the other side to fear */
    WEIGHT_MODEST,
    WEIGHT_FACT /* true, but seldom why the move is good */
} Weight;

/* In the order in which a teacher would think of them. */
static const struct {
    IdeaFinder *finds;
    Weight weight;
    int worth; /* as in an Insight */
} IDEAS[] = {
    {idea_draws, WEIGHT_POINT, 300},
    {idea_philidor, WEIGHT_POINT, 300},
    {idea_lucena, WEIGHT_POINT, 300},
    {idea_mating_net, WEIGHT_POINT, 200},
    {idea_wrong_bishop, WEIGHT_POINT, 300},
    {idea_square_of_pawn, WEIGHT_POINT, 300},
    {idea_opposition, WEIGHT_POINT, 200},
    {idea_key_square, WEIGHT_POINT, 300},
    {idea_decoy, WEIGHT_POINT, 200},
    {idea_stops_threat, WEIGHT_PLAN, 90},
    {idea_wrecks_cover, WEIGHT_PLAN, 80},
    {idea_takes_cover, WEIGHT_PLAN, 75},
    {idea_traps, WEIGHT_PLAN, 150},
    {idea_forks, WEIGHT_PLAN, 90},
    {idea_attacks_pinned, WEIGHT_PLAN, 75},
    {idea_makes_threat, WEIGHT_PLAN, 70},
    {idea_zugzwang, WEIGHT_POINT, 200},
    {idea_sacrifices, WEIGHT_PLAN, 100},
    {idea_castles, WEIGHT_HABIT, 45},
    {idea_stops_castling, WEIGHT_PLAN, 70},
    {idea_bars_castling, WEIGHT_PLAN, 65},
    {idea_watches_castling_square, WEIGHT_PLAN, 50},
    {idea_drives_king, WEIGHT_PLAN, 100},
    {idea_makes_passer, WEIGHT_PLAN, 55},
    {idea_pushes_passer, WEIGHT_PLAN, 60},
    {idea_simplifies, WEIGHT_HABIT, 50},
    {idea_trades_attacker, WEIGHT_HABIT, 45},
    {idea_challenges_fianchetto, WEIGHT_PLAN, 45},
    {idea_spoils_pawns, WEIGHT_PLAN, 29},
    {idea_gains_time, WEIGHT_PLAN, 42},
    {idea_attacks, WEIGHT_PLAN, 75},
    {idea_hunts_pawn, WEIGHT_PLAN, 38},
    {idea_cuts_off_king, WEIGHT_PLAN, 70},
    {idea_confines_king, WEIGHT_PLAN, 55},
    {idea_rook_behind_passer, WEIGHT_PLAN, 55},
    {idea_stops_passer, WEIGHT_HABIT, 45},
    {idea_outpost, WEIGHT_PLAN, 45},
    {idea_faces_king, WEIGHT_PLAN, 50},
    {idea_pins, WEIGHT_PLAN, 42},
    {idea_checks_into_pin, WEIGHT_PLAN, 42},
    {idea_wins_bishop_pair, WEIGHT_PLAN, 35},
    {idea_pawn_break, WEIGHT_PLAN, 35},
    {idea_develops, WEIGHT_HABIT, 32},
    {idea_prevents, WEIGHT_HABIT, 34},
    {idea_joins_attack, WEIGHT_PLAN, 45},
    {idea_unpins, WEIGHT_HABIT, 35},
    {idea_ties_down, WEIGHT_PLAN, 42},
    {idea_king_raids, WEIGHT_PLAN, 80},
    {idea_king_invades, WEIGHT_PLAN, 55},
    {idea_places_rook, WEIGHT_HABIT, 26},
    {idea_active_king, WEIGHT_HABIT, 45},
    {idea_centralises, WEIGHT_HABIT, 26},
    {idea_frees_bishop, WEIGHT_MODEST, 22},
    {idea_gains_space, WEIGHT_PLAN, 30},
    {idea_makes_luft, WEIGHT_MODEST, 16},
    {idea_presses_weak_pawn, WEIGHT_MODEST, 12},
    {idea_supports_centre, WEIGHT_MODEST, 12},
    {idea_gains_scope, WEIGHT_MODEST, 12},
    {idea_captures, WEIGHT_FACT, 0},
    {idea_checks, WEIGHT_FACT, 0},
};

CloseUp step_of(const Probe *probe, const Forecast *forecast, const Threat *pending)
{
    const Position *before = &forecast->boards[0];
    const Move move = forecast->moves[0];
    const PieceType type = type_on(before, move_from(move));
    int ply = 1;

    while (ply < forecast->length && move_to(forecast->moves[ply]) == move_to(move))
        ply++;
    return (CloseUp){.probe = probe,
                     .forecast = forecast,
                     .pending = pending,
                     .before = before,
                     .after = before + 1,
                     .settled = before + ply,
                     .settled_ply = ply,
                     .move = move,
                     .from = move_from(move),
                     .to = move_destination(move),
                     .us = before->side,
                     .them = opponent_of(before->side),
                     .type = type,
                     .name = piece_type_name(type),
                     .captures = position_is_capture(before, move),
                     .is_safe = exchange_points(before, move) >= 0};
}

bool step_trades(const CloseUp *step)
{
    return step->captures && step->settled_ply > 1 &&
           points_ahead(step->settled, step->us) == points_ahead(step->before, step->us);
}

bool step_takes_for_free(const CloseUp *step)
{
    return step->captures && step->settled_ply == 1 && exchange_points(step->before, step->move) > 0;
}

/* Whether the rival attacks the piece, or stops the move, that the idea's arrow points at. */
static bool has_same_effect(IdeaFinder *finds, const Reason *idea, const CloseUp *rival)
{
    const Arrow arrow = idea->arrows[0];
    const Move move = move_of(arrow.from, arrow.to, MOVE_NORMAL);

    if (idea->kind == REASON_PREVENTS)
        return !move_is_legal(rival->after, move) || exchange_points(rival->after, move) < 0 ||
               rival->captures;
    if (idea->kind == REASON_MAKES_THREAT && arrow.kind == ARROW_THREAT)
        return forecast_plays_soon(rival->forecast, 2, move);
    /* An attack that offers an even trade gains no time. */
    if (idea->kind == REASON_MAKES_THREAT && finds != idea_attacks && rival->settled_ply > 1)
        return false;
    return idea->arrow_count > 0 && arrow.kind == ARROW_ATTACK &&
           (attackers_of(rival->after, arrow.to, rival->us) &
            ~attackers_of(rival->before, arrow.to, rival->us));
}

/* The threatened move would now lose material, even if its target falls later in another way. */
static bool parries(const CloseUp *step)
{
    const Move feared = step->pending->line.moves[0];
    const Position passed = after_pass(step->before);

    return move_is_legal(step->after, feared) && exchange_points(&passed, feared) > 0 &&
           exchange_points(step->after, feared) < 0;
}

static int home_bishops_reach(const Position *position, Color color)
{
    int squares = 0;

    for (Bitboard left = undeveloped_pieces(position, color) & position->by_type[BISHOP]; left;)
        squares += piece_reach(position, bits_pop(&left));
    return squares;
}

static bool king_goes_on_to_take(const CloseUp *step)
{
    const Forecast *line = step->forecast;

    for (int ply = 0; ply < line->length; ply += 2) {
        if (type_on(&line->boards[ply], move_from(line->moves[ply])) == KING &&
            position_is_capture(&line->boards[ply], line->moves[ply]))
            return true;
    }
    return false;
}

/* The rival does what the words say, though too badly for it to be called its idea. */
static bool does_in_part(IdeaFinder *finds, const CloseUp *rival)
{
    const Color us = rival->us;

    if (finds == idea_develops)
        return bits_contain(undeveloped_pieces(rival->before, us), rival->from);
    if (finds == idea_frees_bishop)
        return home_bishops_reach(rival->after, us) > home_bishops_reach(rival->before, us);
    if (finds == idea_gains_scope)
        return (!rival->is_safe || rival->settled_ply > 1) &&
               piece_reach(rival->after, rival->to) > piece_reach(rival->before, rival->from);
    if (finds == idea_bars_castling)
        return position_in_check(rival->after);
    if (finds == idea_unpins)
        return !(pinned_pieces(rival->before, us) & pinned_pieces(rival->after, us));
    if (finds == idea_king_raids)
        return rival->type == KING && king_goes_on_to_take(rival);
    if (finds == idea_gains_space)
        return rival->type == PAWN && bits_contain(CENTRE_SQUARES, rival->to);
    if (finds == idea_makes_passer)
        return bits_count(passed_pawns(rival->settled, us)) > bits_count(passed_pawns(rival->before, us)) ||
               (rival->captures && bits_contain(passed_pawns(rival->settled, us), rival->to));
    if (finds == idea_simplifies)
        return officer_points(rival->settled, rival->them) < officer_points(rival->before, rival->them);
    return finds == idea_joins_attack && bits_contain(king_attackers(rival->after, rival->them), rival->to);
}

/* Two moves may threaten different things, but to stop the same threat or develop a piece is the same. */
static bool is_shared(IdeaFinder *finds, const Reason *idea, const CloseUp *rival)
{
    Reason other;

    if (finds == idea_stops_threat)
        return !step_succumbs(rival) || parries(rival);
    if (finds == idea_hunts_pawn &&
        forecast_piece(rival->forecast, 0, idea->arrows[0].to).capture <= HUNT_PLIES)
        return true;
    if (does_in_part(finds, rival))
        return true;
    if (has_same_effect(finds, idea, rival))
        return true;
    if (!finds(rival, &other))
        return false;
    return (finds != idea_makes_threat && finds != idea_gains_time && finds != idea_attacks) ||
           idea->arrows[0].to == other.arrows[0].to;
}

Insight idea_find(const CloseUp *step, const CloseUp *rival)
{
    Insight best = {0};
    Reason idea;

    for (int i = 0; i < COUNT_OF(IDEAS); i++) {
        if (IDEAS[i].worth > best.worth && IDEAS[i].finds(step, &idea) &&
            !is_shared(IDEAS[i].finds, &idea, rival))
            best = insight_weightier(best, (Insight){IDEAS[i].worth - idea.discount, idea});
    }
    return best;
}

Insight idea_find_pointed(const CloseUp *step)
{
    Insight best = {0};
    Reason idea;

    for (int i = 0; i < COUNT_OF(IDEAS); i++) {
        if (IDEAS[i].weight <= WEIGHT_PLAN && IDEAS[i].worth > best.worth && IDEAS[i].finds(step, &idea))
            best = insight_weightier(best, (Insight){IDEAS[i].worth - idea.discount, idea});
    }
    return best;
}

static bool has_kind(const Reasons *reasons, ReasonKind kind)
{
    for (int i = 0; i < reasons->count; i++) {
        if (reasons->items[i].kind == kind)
            return true;
    }
    return false;
}

void ideas_add(const CloseUp *step, int most, Reasons *reasons)
{
    Reason idea;

    for (int i = 0, added = 0; i < COUNT_OF(IDEAS) && added < most; i++) {
        const bool is_afterthought = IDEAS[i].weight == WEIGHT_FACT || IDEAS[i].finds == idea_gains_scope;

        if ((is_afterthought && reasons->count > 0) || !IDEAS[i].finds(step, &idea) ||
            has_kind(reasons, idea.kind))
            continue;
        idea_frame(&idea, reasons->count == 0 ? "It" : "It also", "It");
        reasons_append(reasons, &idea);
        added = IDEAS[i].weight == WEIGHT_POINT ? most : added + 1;
    }
}

void idea_frame(Reason *idea, const char *opening, const char *plain_opening)
{
    const Sentence clause = idea->why;
    const Sentence plain = idea->plain;

    sentence_set(&idea->why, "%s %s.", opening, clause.text);
    if (plain.text[0] != '\0')
        sentence_set(&idea->plain, "%s %s.", plain_opening, plain.text);
}
