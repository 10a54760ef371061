/* Ideas that are found by passing: what the move stops, and what it starts. */
#include "coach/gain.h"
#include "coach/ideas/ideas.h"
#include "eval/three_men.h"
#include "sys/numbers.h"

enum {
    SOON = 7, /* plies within which a loss is the threat's doing */
    FIRST_REPLIES = 3,
    MET_BY = 50,        /* how much less a threat must be worth once it is met */
    TEMPTING_GAP = 45,  /* behind the opponent's best, for a move that it would have liked to play */
    PAWN_DISCOUNT = 30, /* a threat to win a mere pawn */
    PLY_DISCOUNT = 25,  /* for each ply that it takes beyond the plain ones */
    PLAIN_PLIES = 3,
    ZUGZWANG_GAP = 150,
    ZUGZWANG_PIECES = 12
};

/* The threatened move is played after all, or its target is taken where it stands. */
static bool threat_goes_ahead(const CloseUp *step)
{
    const Forecast *forecast = step->forecast;
    const Threat *threat = step->pending;
    const PieceFuture future = forecast_piece(forecast, 0, threat->target);
    const bool is_ours = bits_contain(step->before->by_color[step->us], threat->target);

    for (int ply = 1; ply < forecast->length && ply <= FIRST_REPLIES; ply += 2) {
        if (forecast->moves[ply] == threat->line.moves[0])
            return true;
    }
    return score_is_loss(forecast->score) ||
           (is_ours && future.capture <= SOON && future.first_move == NEVER);
}

bool step_succumbs(const CloseUp *step)
{
    Gain loss;

    return step->pending->exists && threat_goes_ahead(step) &&
           (score_is_loss(step->forecast->score) || gain_find_patiently(step->forecast, step->them, &loss));
}

/* A threat is the slighter, the less it would win and the longer that would take. */
static int discount_of(const Threat *threat, const Position *passed)
{
    const Piece target = passed->board[threat->target];
    const bool is_pawn = target == piece_of(opponent_of(passed->side), PAWN);
    const bool starts_quietly = !position_is_capture(passed, threat->line.moves[0]);

    if (piece_type(target) == KING)
        return 0;
    return PAWN_DISCOUNT * is_pawn * (1 + starts_quietly) +
           PLY_DISCOUNT * max_int(threat->plies - PLAIN_PLIES, 0);
}

bool idea_stops_threat(const CloseUp *step, Reason *idea)
{
    const Threat *threat = step->pending;

    /* A check or an exchange elsewhere only puts a threat off. */
    if (threat == NULL || !threat->exists || threat_goes_ahead(step) || position_in_check(step->after))
        return false;

    const Move feared = threat->line.moves[0];
    if (step->settled_ply > 1 && threat->target == step->from)
        return false; /* a piece that is traded off has not been saved */

    const Line tried = probe_move(step->probe, step->after, feared);
    const Position passed = after_pass(step->before);
    if (tried.length > 0 ? tried.score > threat->line.score - MET_BY
                         : step->probe->engine == NULL && move_is_legal(step->after, feared))
        return false;
    if (step->settled_ply > 1 && move_is_legal(step->after, feared) && threat->plies <= 2 &&
        exchange_points(step->after, feared) > 0)
        return false;
    reason_give(idea, REASON_STOPS_THREAT, "", "meets the threat of %s, which would %s",
                san_of(&passed, feared).text, threat->aim.text);
    if (type_on(step->before, threat->target) == KING)
        sentence_set(&idea->plain, "stops a checkmate");
    else if (bits_contain(step->before->by_color[step->us], threat->target))
        sentence_set(&idea->plain, "saves the %s", name_on(step->before, threat->target));
    else
        sentence_set(&idea->plain, "stops a pawn from becoming a queen");
    idea->discount = discount_of(threat, &passed);
    return threat_cite(threat, idea);
}

bool idea_makes_threat(const CloseUp *step, Reason *idea)
{
    if (position_in_check(step->after) || step->settled_ply > 1 || score_is_loss(step->forecast->score))
        return false;

    const Position passed = after_pass(step->after);
    const Threat threat = threat_find(step->probe, &passed, step->forecast->score);
    if (!threat.exists)
        return false;

    /* What could have been done at once is no new threat, nor is what the opponent can ignore. */
    const Move move = threat.line.moves[0];
    const bool is_mate = type_on(&passed, threat.target) == KING;
    if (!is_mate && move_is_legal(step->before, move) && exchange_points(step->before, move) > 0)
        return false;
    if (!is_mate && type_on(&passed, threat.target) == PAWN &&
        bits_contain(passed.by_color[step->them], threat.target) && move_to(move) != threat.target)
        return false;
    if (!is_mate && step->type == PAWN && move_from(move) == step->to &&
        type_on(&passed, threat.target) == PAWN && bits_contain(CENTRE_SQUARES, threat.target))
        return false; /* that is a break in the centre */
    /* A plain attack on a piece is met by moving it: that is a gain of time, and no more. */
    if (!is_mate && type_on(&passed, threat.target) != PAWN &&
        best_grab(&passed, square_bit(threat.target)).points > 0)
        return false;
    /* Nobody looks for a deeper threat while the queen hangs. */
    if (!is_mate && best_grab(&passed, passed.by_type[QUEEN] & passed.by_color[step->them]).points > 0)
        return false;
    reason_give(idea, REASON_MAKES_THREAT, "", "threatens %s, which would %s", san_of(&passed, move).text,
                threat.aim.text);
    if (is_mate)
        sentence_set(&idea->plain, "gets ready to checkmate");
    else if (bits_contain(passed.by_color[step->them], threat.target))
        sentence_set(&idea->plain, "goes after the %s", name_on(&passed, threat.target));
    else
        sentence_set(&idea->plain, "gets ready to make a queen");
    idea->discount = discount_of(&threat, &passed);
    reason_cite(idea, &step->move, 1);
    return threat_cite(&threat, idea);
}

/* What a quiet move would achieve, as the end of a clause; empty if nothing that is simple to name. */
static Sentence purpose_of(const Position *position, Move move)
{
    const Position after = after_move(position, move);
    const Square to = move_to(move);
    Sentence words = {""};

    for (Bitboard targets = attacks_from(&after, to) & after.by_color[after.side]; targets;) {
        const Square target = bits_pop(&targets);

        if (pinned_to(&after, to, target) != NO_SQUARE)
            sentence_set(&words, "pin the %s", phrase_piece(&after, target).text);
        else if (points_on(&after, target) > points_on(&after, to))
            sentence_set(&words, "attack the %s", phrase_piece(&after, target).text);
    }
    if (words.text[0] == '\0' && type_on(&after, to) == KNIGHT && is_outpost(&after, position->side, to))
        sentence_set(&words, "take an outpost");
    return words;
}

bool idea_prevents(const CloseUp *step, Reason *idea)
{
    if (step->pending == NULL || step->pending->line.length == 0 || step->captures ||
        position_in_check(step->after))
        return false;

    const Position passed = after_pass(step->before);
    MoveList all;
    MoveList stopped = {0};

    moves_legal(&passed, &all);
    for (int i = 0; i < all.count; i++) {
        const Move move = all.moves[i];

        if (move_kind(move) == MOVE_NORMAL && !position_is_capture(&passed, move) &&
            move_to(move) != step->to && exchange_points(&passed, move) == 0 &&
            purpose_of(&passed, move).text[0] != '\0' &&
            (!move_is_legal(step->after, move) || exchange_points(step->after, move) < 0))
            stopped.moves[stopped.count++] = move;
    }

    const Line wished = probe_among(step->probe, &passed, &stopped);
    if (wished.length == 0 || wished.score < step->pending->line.score - TEMPTING_GAP ||
        (step->forecast->length > 1 && step->forecast->moves[1] == wished.moves[0]))
        return false;
    reason_give(idea, REASON_PREVENTS, "", "prevents %s, which would %s",
                san_of(&passed, wished.moves[0]).text, purpose_of(&passed, wished.moves[0]).text);
    sentence_set(&idea->plain, "keeps the %s out of %s", name_on(&passed, move_from(wished.moves[0])),
                 square_name(move_to(wished.moves[0])));
    return reason_point(idea, ARROW_THREAT, move_from(wished.moves[0]), square_bit(move_to(wished.moves[0])));
}

bool idea_zugzwang(const CloseUp *step, Reason *idea)
{
    if (position_in_check(step->after) || step->captures || step->forecast->score < 2 * ZUGZWANG_GAP ||
        bits_count(position_occupied(step->after)) > ZUGZWANG_PIECES || !is_ending_for(step->after, step->us))
        return false;

    const Position passed = after_pass(step->after);
    const Line waited = probe_best(step->probe, &passed);
    const bool gains_nothing =
        waited.length > 0 && waited.score < step->forecast->score / 3 && waited.score < ZUGZWANG_GAP;
    return (three_men_covers(&passed) ? three_men_score(&passed) == SCORE_DRAW : gains_nothing) &&
           reason_give(idea, REASON_ENDGAME, "waits, since any move now spoils the other side's defence",
                       "puts %s in zugzwang: any move makes things worse", color_name(step->them));
}
