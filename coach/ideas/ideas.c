#include "coach/ideas/ideas.h"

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
} IDEAS[] = {
    {idea_draws, WEIGHT_POINT},
    {idea_philidor, WEIGHT_POINT},
    {idea_lucena, WEIGHT_POINT},
    {idea_mating_net, WEIGHT_POINT},
    {idea_wrong_bishop, WEIGHT_POINT},
    {idea_square_of_pawn, WEIGHT_POINT},
    {idea_opposition, WEIGHT_POINT},
    {idea_key_square, WEIGHT_POINT},
    {idea_decoy, WEIGHT_POINT},
    {idea_stops_threat, WEIGHT_PLAN},
    {idea_wrecks_cover, WEIGHT_PLAN},
    {idea_makes_threat, WEIGHT_PLAN},
    {idea_zugzwang, WEIGHT_POINT},
    {idea_sacrifices, WEIGHT_PLAN},
    {idea_castles, WEIGHT_HABIT},
    {idea_stops_castling, WEIGHT_PLAN},
    {idea_makes_passer, WEIGHT_PLAN},
    {idea_pushes_passer, WEIGHT_PLAN},
    {idea_simplifies, WEIGHT_HABIT},
    {idea_trades_attacker, WEIGHT_HABIT},
    {idea_spoils_pawns, WEIGHT_PLAN},
    {idea_gains_time, WEIGHT_PLAN},
    {idea_cuts_off_king, WEIGHT_PLAN},
    {idea_rook_behind_passer, WEIGHT_PLAN},
    {idea_stops_passer, WEIGHT_HABIT},
    {idea_outpost, WEIGHT_PLAN},
    {idea_pins, WEIGHT_PLAN},
    {idea_wins_bishop_pair, WEIGHT_PLAN},
    {idea_pawn_break, WEIGHT_PLAN},
    {idea_develops, WEIGHT_HABIT},
    {idea_prevents, WEIGHT_HABIT},
    {idea_joins_attack, WEIGHT_PLAN},
    {idea_unpins, WEIGHT_HABIT},
    {idea_places_rook, WEIGHT_HABIT},
    {idea_active_king, WEIGHT_HABIT},
    {idea_frees_bishop, WEIGHT_MODEST},
    {idea_gains_space, WEIGHT_PLAN},
    {idea_makes_luft, WEIGHT_MODEST},
    {idea_presses_weak_pawn, WEIGHT_MODEST},
    {idea_supports_centre, WEIGHT_MODEST},
    {idea_gains_scope, WEIGHT_MODEST},
    {idea_captures, WEIGHT_FACT},
    {idea_checks, WEIGHT_FACT},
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

/* Whether the rival attacks the piece, or stops the move, that the idea's arrow points at. */
static bool has_same_effect(const Reason *idea, const CloseUp *rival)
{
    const Arrow arrow = idea->arrows[0];
    const Move move = move_of(arrow.from, arrow.to, MOVE_NORMAL);

    if (idea->kind == REASON_PREVENTS)
        return !move_is_legal(rival->after, move) || exchange_points(rival->after, move) < 0 ||
               rival->captures;
    return idea->arrow_count > 0 && arrow.kind == ARROW_ATTACK &&
           (attackers_of(rival->after, arrow.to, rival->us) &
            ~attackers_of(rival->before, arrow.to, rival->us));
}

/* Two moves may threaten different things, but to stop the same threat or develop a piece is the same. */
static bool is_shared(IdeaFinder *finds, const Reason *idea, const CloseUp *rival)
{
    Reason other;

    if (rival != NULL && finds == idea_stops_threat)
        return !step_succumbs(rival);
    if (rival != NULL && has_same_effect(idea, rival))
        return true;
    if (rival == NULL || !finds(rival, &other))
        return false;
    return (finds != idea_makes_threat && finds != idea_gains_time) ||
           idea->arrows[0].to == other.arrows[0].to;
}

bool idea_find(const CloseUp *step, const CloseUp *rival, bool may_be_modest, Reason *idea)
{
    for (int i = 0; i < COUNT_OF(IDEAS); i++) {
        if (IDEAS[i].weight <= (may_be_modest ? WEIGHT_MODEST : WEIGHT_HABIT) && IDEAS[i].finds(step, idea) &&
            !is_shared(IDEAS[i].finds, idea, rival))
            return true;
    }
    return false;
}

bool idea_find_pointed(const CloseUp *step, Reason *idea)
{
    for (int i = 0; i < COUNT_OF(IDEAS); i++) {
        if (IDEAS[i].weight <= WEIGHT_PLAN && IDEAS[i].finds(step, idea))
            return true;
    }
    return false;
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
