/* A move that loses nothing outright: what it does to its own side, and what the opponent makes of it. */
#include "coach/mistakes/case.h"
#include "coach/mistakes/contrast.h"
#include "coach/mistakes/ledger.h"
#include "sys/numbers.h"

enum {
    CAPTURE_WORTH = 80,
    CLEAR_WORTH = 20 /* a slighter reason is given only for want of any other */
};

/* As in "Black is winning". */
static Sentence standing(Color side, Score score)
{
    Sentence words;

    if (abs(score) < BETTER_SCORE)
        sentence_set(&words, "the game is about level");
    else
        sentence_set(&words, "%s is %s", color_name(score > 0 ? side : opponent_of(side)),
                     abs(score) < WINNING_SCORE ? "better" : "winning");
    return words;
}

Reason drift_outlook(const Forecast *played)
{
    enum { SHOWN_PLIES = 4 };
    const Sentence outlook = standing(played->boards[0].side, played->score);
    Reason reason;

    reason_give(&reason, REASON_OUTLOOK, "", "After %s %s.",
                played->length < 2 ? "it"
                                   : forecast_phrase(played, 1, forecast_rest(played, SHOWN_PLIES)).text,
                outlook.text);
    return reason;
}

static Fault fault_of(const Case *c, const Reason *reason)
{
    if (reason->kind == REASON_KING_SAFETY || reason->kind == REASON_KING_ATTACK)
        return FAULT_KING_SAFETY;
    if (reason->kind == REASON_WINS_MATERIAL)
        return FAULT_ALLOWS_TACTIC;
    return is_ending_for(c->played.boards, c->us) ? FAULT_ENDGAME : FAULT_POSITIONAL;
}

/* What the opponent's reply does, unless it is a recapture or would follow the better move too. */
static Insight sting_of_reply(const Case *c)
{
    Insight insight = {0};

    if (c->reply.length == 0 || (c->best.length > 1 && c->best.moves[1] == c->reply.moves[0]))
        return insight;

    const CloseUp reply = step_of(c->probe, &c->reply, NULL);
    if (c->played_step.captures && reply.to == c->played_step.to)
        return insight;
    if (step_takes_for_free(&reply) && idea_captures(&reply, &insight.reason))
        insight.worth = points_ahead(reply.after, c->them) > points_ahead(c->played.boards, c->them) &&
                                ledger_points(&c->played, 2, c->them) >= 0
                            ? CAPTURE_WORTH
                            : 0;
    else
        insight = idea_find_pointed(&reply);
    if (forecast_plays_soon(&c->best, 1, reply.move))
        insight.worth /= 2;
    return insight;
}

/* Returns the kind of what was said. */
static ReasonKind tell_of_harm(Case *c)
{
    Reason harm;

    if (!harm_find(&c->played_step, &c->best_step, &harm) ||
        (c->swing >= LARGE_SWING && harm.kind == REASON_IMPROVES) ||
        ledger_level(&c->played, c->them) >= points_of(KNIGHT) - 1)
        return NOTHING_SAID;
    case_say(c, harm.kind == REASON_TRADE ? FAULT_BAD_TRADE : fault_of(c, &harm), &harm, "It", "It");
    return harm.kind;
}

static void say_outcome(Case *c, Reason *outcome)
{
    if (!case_has_spoken(c))
        c->mistake->fault = fault_of(c, outcome);
    sentence_capitalise(&outcome->why);
    sentence_add(&outcome->why, ".");
    sentence_capitalise(&outcome->plain);
    sentence_add(&outcome->plain, ".");
    reasons_append(&c->mistake->reasons, outcome);
    c->blames_reply = true;
}

static int worth_if_fit(const Case *c, const Insight *insight, ReasonKind said)
{
    const bool repeats = said == REASON_PASSED_PAWN && insight->reason.kind == said;

    return case_is_explained_by(c, insight) && !repeats ? insight->worth : 0;
}

static void tell_of_sequel(Case *c, ReasonKind said, int least_worth)
{
    int ply;
    Insight reply = sting_of_reply(c);
    Insight later = contrast_follow_up(&c->played, &c->best, 1, &ply);
    Insight outcome = contrast_outcome(&c->played, &c->best, c->them, 1, said);
    const int most = max_int(max_int(worth_if_fit(c, &reply, said), worth_if_fit(c, &later, said)),
                             worth_if_fit(c, &outcome, said));

    if (most < least_worth)
        return;
    if (reply.worth == most)
        case_say_reply(c, fault_of(c, &reply.reason), &reply.reason, 1);
    else if (later.worth == most)
        case_say_reply(c, fault_of(c, &later.reason), &later.reason, ply);
    else
        say_outcome(c, &outcome.reason);
}

void drift_tell(Case *c)
{
    const Insight virtue = better_virtue(c);

    c->mistake->fault = is_ending_for(c->played.boards, c->us) ? FAULT_ENDGAME : FAULT_POSITIONAL;

    const ReasonKind said = tell_of_harm(c);
    const bool has_reason = virtue.worth > 0 || case_has_spoken(c);
    tell_of_sequel(c, said, has_reason ? max_int(CLEAR_WORTH, virtue.worth / 2) : 1);
    if (!has_reason && !case_has_spoken(c)) {
        const Reason outlook = drift_outlook(&c->played);

        reasons_append(&c->mistake->reasons, &outlook);
    }
    better_name(c, virtue);
}
