/* The better move, with what it does that the played one does not. */
#include "coach/mistakes/case.h"
#include "coach/mistakes/contrast.h"
#include "coach/mistakes/ledger.h"

enum { REMEDY_WORTH = 50, ORDER_WORTH = 120, QUIET_ORDER_WORTH = 30, CAPTURE_WORTH = 80, PRICE_PLIES = 4 };

/* Makes the clause one that can follow "was better:". */
static Insight with_subject(Insight insight)
{
    if (insight.worth == 0)
        return insight;

    const Reason idea = insight.reason;
    sentence_set(&insight.reason.why, "it %s", idea.why.text);
    if (idea.plain.text[0] != '\0')
        sentence_set(&insight.reason.plain, "it %s", idea.plain.text);
    return insight;
}

static Insight remedy(const Case *c)
{
    Insight insight = {0};

    if ((c->blames_reply || c->victim != NO_SQUARE) && remedy_find(c, &insight.reason))
        insight.worth = REMEDY_WORTH;
    else if (c->reply.length > 0 && !c->blames_tactic && remedy_keeps_out(c, &insight.reason))
        insight.worth = REMEDY_WORTH / 2;
    return with_subject(insight);
}

static Insight free_capture(const Case *c)
{
    const CloseUp *step = &c->best_step;
    Insight insight = {0};

    if (!case_both_take_the_same(c) && step_takes_for_free(step) && ledger_points(&c->best, 1, c->us) > 0 &&
        idea_captures(step, &insight.reason))
        insight.worth = CAPTURE_WORTH;
    return with_subject(insight);
}

/* The played move is right, but a check or a capture should come first. */
static Insight move_order(const Case *c)
{
    Insight insight = {0};

    if (c->best.length > 2 && c->best.moves[2] == c->played_step.move &&
        move_to(c->best.moves[1]) != c->played_step.to &&
        (c->best_step.captures || position_in_check(c->best_step.after))) {
        reason_give(&insight.reason, REASON_OUTLOOK, "that had to come first", "%s should come only after %s",
                    forecast_san(&c->best, 2).text, forecast_phrase(&c->best, 0, 2).text);
        insight.worth = c->played_step.captures ? ORDER_WORTH : QUIET_ORDER_WORTH;
    }
    return insight;
}

/* Where every move loses something, the player should not think that one saves it all. */
static Insight lesser_evil(const Case *c)
{
    const int ply = forecast_rest(&c->best, PRICE_PLIES - 1);
    const int price = ledger_points(&c->best, ply, c->them);
    const Sentence paid = ledger_phrase(c->best.boards, &c->best.boards[ply], c->them);
    Insight insight = {0};

    if (paid.text[0] != '\0' && price <= points_of(KNIGHT) && ply <= 2 * PRICE_PLIES - 2 &&
        price == ledger_level(&c->best, c->them) &&
        (score_is_loss(c->played.score) || price < ledger_level(&c->played, c->them))) {
        reason_give(&insight.reason, REASON_OUTLOOK, "it loses less", "it gives up only %s (%s)", paid.text,
                    forecast_phrase(&c->best, 0, ply).text);
        insight.worth = REMEDY_WORTH;
    }
    return insight;
}

static Insight after_tactic(const Case *c)
{
    Insight insight = {.worth = REMEDY_WORTH};

    if (idea_draws(&c->best_step, &insight.reason))
        return with_subject(insight);
    insight = free_capture(c);
    /* Taking a piece for nothing needs no other reason, unless it is the very piece that does the harm. */
    if (insight.worth == 0 || c->reply.length == 0 || c->best_step.to == move_from(c->reply.moves[0]) ||
        points_of_move(c->best.boards, c->best.moves[0]) == 1)
        insight = remedy(c);
    if (insight.worth == 0 && c->pending.target == c->victim && !case_carries_out_threat(c) &&
        step_succumbs(&c->played_step) && idea_stops_threat(&c->best_step, &insight.reason))
        insight = with_subject((Insight){REMEDY_WORTH, insight.reason});
    return insight_weightier(insight_weightier(insight, lesser_evil(c)),
                             insight.worth == 0 ? insight_weightier(move_order(c), free_capture(c))
                                                : insight);
}

static Insight follow_up(const Case *c)
{
    int ply;
    Insight insight = contrast_follow_up(&c->best, &c->played, 0, &ply);

    if (insight.worth > 0) {
        const Sentence clause = insight.reason.why;

        reason_cite_before(&insight.reason, c->best.moves, ply);
        sentence_set(&insight.reason.why, "after %s, %s %s", forecast_phrase(&c->best, 0, ply).text,
                     forecast_san(&c->best, ply).text, clause.text);
        insight.reason.plain = (Sentence){""};
    }
    return insight;
}

Insight better_virtue(const Case *c)
{
    Insight insight = free_capture(c);

    if (insight.worth == 0)
        insight = with_subject(idea_find(&c->best_step, &c->played_step));
    insight = insight_weightier(insight, move_order(c));

    /* A count of what both moves take back would read as a gain, and a side that still stands worse owes
     * little to a slight feature. */
    const Insight outcome = contrast_outcome(&c->best, &c->played, c->us, 0, NOTHING_SAID);
    if (case_is_explained_by_outcome(c, &outcome) &&
        (outcome.reason.kind == REASON_WINS_MATERIAL
             ? !case_both_take_the_same(c)
             : c->best.score > -LARGE_SWING || outcome.worth >= REMEDY_WORTH))
        insight = insight_weightier(insight, outcome);
    insight = insight_weightier(insight, follow_up(c));
    return case_is_explained_by(c, &insight) ? insight : (Insight){0};
}

void better_name(Case *c, Insight virtue)
{
    const CloseUp *step = &c->best_step;
    Insight insight =
        virtue.worth < REMEDY_WORTH && !c->blames_tactic ? insight_weightier(virtue, remedy(c)) : virtue;

    if (insight.worth == 0 && !c->blames_tactic)
        insight = drift_prospect(c);
    if (insight.worth == 0)
        reason_give(&insight.reason, REASON_IMPROVES, "", "%s", "");

    const Reason clause = insight.reason;
    sentence_set(&insight.reason.why, "%s was better%s%s.", forecast_san(&c->best, 0).text,
                 insight.worth > 0 ? ": " : "", clause.why.text);
    sentence_set(&insight.reason.plain, "Better was the %s to %s%s%s.", step->name, square_name(step->to),
                 clause.plain.text[0] != '\0' ? ": " : "", clause.plain.text);
    reasons_append(&c->mistake->reasons, &insight.reason);
}

void better_tell(Case *c)
{
    better_name(c, c->blames_tactic ? after_tactic(c) : better_virtue(c));
}
