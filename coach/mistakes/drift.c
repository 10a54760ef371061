/* A move that loses nothing outright: what it does to its own side, and what the opponent makes of it. */
#include <string.h>

#include "coach/mistakes/case.h"
#include "coach/mistakes/contrast.h"
#include "coach/mistakes/ledger.h"
#include "sys/numbers.h"

enum {
    SHOWN_PLIES = 4,
    LONGEST_SHOWN = 8,
    CAPTURE_WORTH = 80,
    POINTED_WORTH = 40, /* for a merit of the better move to be all that is told */
    SECOND_WORTH = 40,  /* for a reason to be added to another */
    CLEAR_WORTH = 20    /* a slighter reason is given only for want of any other */
};

/* As in "Black is winning". */
static Sentence standing(Color side, Score score, const char *adverb)
{
    Sentence words;

    if (abs(score) < BETTER_SCORE)
        sentence_set(&words, "the game is about level");
    else
        sentence_set(&words, "%s is %s%s", color_name(score > 0 ? side : opponent_of(side)), adverb,
                     abs(score) < WINNING_SCORE ? "better" : "winning");
    return words;
}

/* A few moves, and more for as long as checks and captures keep coming. */
static int plies_to_show(const Forecast *line, int least)
{
    int ply = forecast_rest(line, least);

    while (forecast_rest(line, ply + 1) > ply + 1 && forecast_rest(line, ply + 1) <= LONGEST_SHOWN)
        ply = forecast_rest(line, ply + 1);
    return ply;
}

static bool changes_verdict(const Case *c)
{
    return strcmp(standing(c->us, c->best.score, "").text, standing(c->us, c->played.score, "").text) != 0;
}

Insight drift_prospect(const Case *c)
{
    Sentence outlook = standing(c->us, c->best.score, "");
    Insight insight = {.worth = c->best.length > 2 && changes_verdict(c)};

    if (c->best.score <= -BETTER_SCORE)
        sentence_set(&outlook, "%s is worse, but not lost", color_name(c->us));
    reason_give(&insight.reason, REASON_OUTLOOK, "", "after %s %s",
                forecast_phrase(&c->best, 0, plies_to_show(&c->best, SHOWN_PLIES - 1)).text, outlook.text);
    return insight;
}

Reason drift_outlook(const Forecast *played)
{
    const Sentence outlook =
        standing(played->boards[0].side, played->score, played->score > 0 ? "still " : "");
    Reason reason;

    reason_give(&reason, REASON_OUTLOOK, "", "After %s %s.",
                played->length < 2 ? "it"
                                   : forecast_phrase(played, 1, plies_to_show(played, SHOWN_PLIES)).text,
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
    if (step_takes_for_free(&reply) &&
        (points_of_move(reply.before, reply.move) > 1 || threatened_mate(reply.after) == NO_MOVE) &&
        idea_captures(&reply, &insight.reason))
        insight.worth = points_ahead(reply.after, c->them) > points_ahead(c->played.boards, c->them) &&
                                ledger_points(&c->played, 2, c->them) > 0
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
        (harm.kind == REASON_IMPROVES && (c->swing >= LARGE_SWING || case_is_lopsided(c))) ||
        (harm.kind == REASON_DEVELOPS && !step_takes_for_free(&c->played_step) &&
         (c->swing >= LARGE_SWING || case_is_lopsided(c))) ||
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

static void tell_of_sequel(Case *c, ReasonKind said, int least_worth, bool is_ordinary)
{
    int ply;
    Insight reply = sting_of_reply(c);
    Insight later = contrast_follow_up(&c->played, &c->best, 1, &ply);
    Insight outcome = contrast_outcome(&c->played, &c->best, c->them, 1, said);

    if (!case_is_explained_by_outcome(c, &outcome) ||
        (is_ordinary && outcome.reason.kind != REASON_WINS_MATERIAL))
        outcome.worth = 0;
    /* What the reply does is nearer the cause than a feature of about the same weight that follows from it.
     */
    if (3 * worth_if_fit(c, &reply, said) > 2 * outcome.worth && outcome.reason.kind != REASON_WINS_MATERIAL)
        outcome.worth = 0;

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

void drift_tell_sting(Case *c)
{
    tell_of_sequel(c, NOTHING_SAID, SECOND_WORTH, false);
}

void drift_tell(Case *c)
{
    const Insight virtue = better_virtue(c);

    c->mistake->fault = is_ending_for(c->played.boards, c->us) ? FAULT_ENDGAME : FAULT_POSITIONAL;

    /* Beside a piece that could have been taken for nothing, whatever else is wrong is a trifle. */
    if (step_takes_for_free(&c->best_step) && !c->played_step.captures && virtue.worth > 0 &&
        exchange_points(c->best.boards, c->best.moves[0]) >= points_of(KNIGHT)) {
        c->mistake->fault = FAULT_MISSES_CAPTURE;
        better_name(c, virtue);
        return;
    }

    const bool is_ordinary = case_is_ordinary_move(c);
    const ReasonKind said = is_ordinary ? NOTHING_SAID : tell_of_harm(c);
    const bool has_reason = virtue.worth > 0 || case_has_spoken(c);
    const int least_worth = case_has_spoken(c) ? SECOND_WORTH : has_reason ? CLEAR_WORTH : 1;
    tell_of_sequel(c, said, max_int(least_worth, virtue.worth / 2), is_ordinary);
    if (!case_has_spoken(c) && (virtue.worth == 0 || (virtue.worth < POINTED_WORTH && changes_verdict(c)))) {
        const Reason outlook = drift_outlook(&c->played);

        reasons_append(&c->mistake->reasons, &outlook);
    }
    better_name(c, virtue);
}
