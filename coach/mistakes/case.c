#include "coach/mistakes/case.h"

#include "coach/accuracy.h"
#include "sys/numbers.h"

enum {
    DECIDED = 1200,      /* beyond which scores are all alike */
    LEVEL_SLOPE = 1090,  /* centipawns for a whole point of expected score, in a level game */
    LOPSIDED = 270,      /* beyond which nobody cares about pawn structure */
    WEIGHTY_WORTH = 45,  /* or about any reason slighter than this */
    SWING_FOR_WORTH = 7, /* a reason must account for one part in so many of the swing */
    SWING_FOR_OUTCOME = 4,
    SWING_FOR_HARM = 3,
    SOON_PLIES = 3
};

void case_open(Case *c, const Probe *probe, const Position *position, const Line *played, Mistake *mistake)
{
    c->probe = probe;
    c->mistake = mistake;
    c->us = position->side;
    c->them = opponent_of(c->us);
    c->pending = (Threat){0};
    c->victim = NO_SQUARE;
    c->blames_reply = c->blames_tactic = false;
    c->reply_line = line_from_ply(played, 1);
    forecast_play(&c->played, position, played);
    forecast_play(&c->reply, &c->played.boards[1], &c->reply_line);
    c->played_step = step_of(probe, &c->played, &c->pending);
    mistake->fault = FAULT_POSITIONAL;
    mistake->themes = 0;
    mistake->reasons.count = 0;
}

void case_compare(Case *c, const Line *best)
{
    forecast_play(&c->best, c->played.boards, best);
    c->pending = threat_against(c->probe, c->played.boards, best->score);
    c->best_step = step_of(c->probe, &c->best, &c->pending);
    c->swing = clamp_int(best->score, -DECIDED, DECIDED) - clamp_int(c->played.score, -DECIDED, DECIDED);
}

void case_say(Case *c, Fault fault, Reason *reason, const char *opening, const char *plain_opening)
{
    if (!case_has_spoken(c))
        c->mistake->fault = fault;
    idea_frame(reason, opening, plain_opening);
    reasons_append(&c->mistake->reasons, reason);
}

void case_say_allowed(Case *c, Fault fault, Reason *tale, const char *opening)
{
    Sentence plain;

    sentence_set(&plain, "Now %s can", color_name(c->them));
    if (!case_has_spoken(c))
        c->mistake->themes = themes_of_line(c->reply.boards, &c->reply_line);
    c->blames_reply = c->blames_tactic = true;
    case_say(c, fault, tale, opening, plain.text);
}

void case_say_missed(Case *c, Fault fault, Reason *tale)
{
    Sentence plain;

    sentence_set(&plain, "%s had the chance to", color_name(c->us));
    if (!case_has_spoken(c))
        c->mistake->themes = themes_of_line(c->best.boards, c->best.line);
    case_say(c, fault, tale, case_has_spoken(c) ? "It also misses" : "It misses", plain.text);
}

void case_say_reply(Case *c, Fault fault, Reason *idea, int ply)
{
    Sentence opening;
    Sentence plain;

    reason_cite_before(idea, c->played.moves, ply);
    sentence_set(&opening, "It allows %s%s%s, which", forecast_phrase(&c->played, 1, ply).text,
                 ply > 1 ? " and then " : "", forecast_san(&c->played, ply).text);
    c->blames_reply = true;
    if (ply == 1 && idea->arrow_count == 1 &&
        forecast_piece(&c->played, 0, idea->arrows[0].to).capture <= SOON_PLIES)
        c->victim = idea->arrows[0].to;
    sentence_set(&plain, "%s %s", ply > 1 ? "Soon" : "Now", color_name(c->them));
    case_say(c, fault, idea, opening.text, plain.text);
}

Sentence case_cause(const Case *c, bool is_plain)
{
    const CloseUp *step = &c->played_step;
    const Move reply = c->reply.moves[0];
    const Square target = victim_square(reply);
    Sentence words = {"It allows"};

    /* A count of what is lost would mislead without the piece that was taken for it. */
    if ((step->captures && target == step->to) || case_takes_piece(c))
        sentence_set(&words, "Taking the %s allows",
                     phrase_piece(step->before, victim_square(step->move)).text);
    else if (is_plain && target == step->to)
        sentence_set(&words, "The %s is not safe on %s: it allows", name_on(step->after, target),
                     square_name(target));
    else if (is_plain && bits_contain(attacks_from(step->before, step->from), target) &&
             !bits_contain(attacks_from(step->after, step->to), target))
        sentence_set(&words, "The %s was guarding %s, and moving it allows", step->name, square_name(target));
    else if (is_plain && bits_contain(squares_between(move_from(reply), target), step->from))
        sentence_set(&words, "The %s was shielding %s, and moving it allows", step->name,
                     square_name(target));
    return words;
}

static bool is_small_feature(const Insight *insight)
{
    const ReasonKind kind = insight->reason.kind;

    return kind == REASON_PAWN_PLAY || kind == REASON_DEVELOPS || insight->worth < WEIGHTY_WORTH;
}

static bool accounts_for_swing(const Case *c, const Insight *insight, int parts)
{
    /* Scores move fast in a game that is nearly decided, so a swing there asks for less. */
    const int felt = (int)(LEVEL_SLOPE * (expected_score(c->best.score) - expected_score(c->played.score)));

    return insight->worth * parts >= (c->swing + felt) / 2 &&
           !(case_is_lopsided(c) && is_small_feature(insight));
}

bool case_is_explained_by(const Case *c, const Insight *insight)
{
    return accounts_for_swing(c, insight, SWING_FOR_WORTH);
}

bool case_is_explained_by_outcome(const Case *c, const Insight *outcome)
{
    return accounts_for_swing(
        c, outcome, outcome->reason.kind == REASON_WINS_MATERIAL ? SWING_FOR_WORTH : SWING_FOR_OUTCOME);
}

bool case_is_ordinary_move(const Case *c)
{
    const Line next_best = probe_without(c->probe, c->best.boards, c->best_step.move);

    return next_best.length > 0 && (next_best.moves[0] == c->played_step.move ||
                                    (next_best.score - c->played.score) * SWING_FOR_HARM < c->swing);
}

bool case_carries_out_threat(const Case *c)
{
    return c->pending.exists && c->reply.length > 0 && c->reply.moves[0] == c->pending.line.moves[0] &&
           move_to(c->reply.moves[0]) != c->played_step.to;
}

bool case_takes_piece(const Case *c)
{
    return c->played_step.captures && type_on(c->played.boards, victim_square(c->played_step.move)) != PAWN;
}

bool case_is_lopsided(const Case *c)
{
    return abs(c->best.score + c->played.score) >= 2 * LOPSIDED;
}

bool case_both_take_the_same(const Case *c)
{
    return c->played_step.captures && c->best_step.captures &&
           victim_square(c->played_step.move) == victim_square(c->best_step.move);
}
