#include "coach/threat.h"

#include "coach/features.h"
#include "coach/gain.h"
#include "coach/mistakes/ledger.h"
#include "coach/whole_line.h"

enum { LONGEST_THREAT = 7, LEAST_WORTH = 60 };

/* All that can be seen without a search. */
static Line plain_threat(const Position *passed, Score usual)
{
    const Move mate = mate_in_one(passed);
    const Grab grab = best_grab(passed, ALL_SQUARES);
    Line line = {.score = usual + 100 * grab.points, .length = grab.move != NO_MOVE, .moves = {grab.move}};

    if (mate != NO_MOVE)
        return (Line){.score = score_mating_in(1), .length = 1, .moves = {mate}};
    line_finish_exchange(passed, &line);
    return line;
}

/* A short search may send an attacked piece to where it is taken, though it has a safe square. */
static bool flees_into_capture(const Forecast *forecast)
{
    const Position *attacked = &forecast->boards[1];

    return forecast->length > 2 && !position_in_check(attacked) &&
           !position_is_capture(attacked, forecast->moves[1]) &&
           move_to(forecast->moves[2]) == move_to(forecast->moves[1]) &&
           bits_contain(attacks_from(attacked, move_to(forecast->moves[0])), move_from(forecast->moves[1])) &&
           has_safe_move(attacked, move_from(forecast->moves[1]));
}

Threat threat_find(const Probe *probe, const Position *passed, Score usual)
{
    Threat threat = {.line = probe->engine != NULL ? probe_best(probe, passed) : plain_threat(passed, usual)};
    Forecast forecast;
    Gain gain;

    if (threat.line.length == 0 || threat.line.score < usual + LEAST_WORTH)
        return threat;
    /* Once a piece is simply taken, how the other side thrashes about is no part of the threat. */
    if (!score_is_mate(threat.line.score) && exchange_points(passed, threat.line.moves[0]) > 1 &&
        position_is_capture(passed, threat.line.moves[0])) {
        threat.line.length = 1;
        line_finish_exchange(passed, &threat.line);
    }
    forecast_play(&forecast, passed, &threat.line);
    if (threat.line.length <= LONGEST_THREAT && forecast_mates(&forecast)) {
        threat.target = position_king(passed, opponent_of(passed->side));
        threat.plies = threat.line.length;
        sentence_set(&threat.aim, threat.plies == 1 ? "mate" : "lead to mate");
    } else if (gain_find(&forecast, passed->side, &gain) && gain.plies <= LONGEST_THREAT &&
               !flees_into_capture(&forecast) && !ledger_has_offer(&forecast, gain.plies, passed->side)) {
        threat.target = gain.points_taken > 0 ? gain_prize(&forecast, &gain) : gain.promoting_pawn;
        threat.plies = gain.plies;
        if (gain.points_taken > 0)
            sentence_set(&threat.aim, "win %s", gain_phrase(&forecast, &gain).text);
        else
            sentence_set(&threat.aim, "queen the pawn on %s", square_name(gain.promoting_pawn));
        if (gain.points_taken > 0 && !gain.wins[0])
            sentence_add(&threat.aim, " (%s)", forecast_phrase(&forecast, 0, gain.plies).text);
    }
    threat.exists = threat.plies > 0;
    return threat;
}

Threat threat_against(const Probe *probe, const Position *position, Score score)
{
    if (position_in_check(position))
        return (Threat){0};

    const Position passed = after_pass(position);
    return threat_find(probe, &passed, -score);
}

bool threat_cite(const Threat *threat, Reason *reason)
{
    const Move first = threat->line.moves[0];

    reason_cite(reason, &(Move){NO_MOVE}, 1);
    reason_cite(reason, threat->line.moves, threat->plies);
    return reason_point(reason, ARROW_THREAT, move_from(first), square_bit(move_destination(first)));
}
