#include "games/futchess/advice.h"

#include <stdio.h>

#include "games/futchess/effects.h"
#include "games/futchess/manager.h"
#include "games/futchess/orders.h"
#include "games/futchess/wording.h"

void advice_plan(const Field *field, const char *level, Advice *advice)
{
    Field next = *field;
    Manager manager;
    Attempt attempt;
    Error unused;

    advice->count = 0;
    if (field->period != PERIOD_PLAY || !manager_create(&manager, level, 0, &unused))
        return;
    while (next.turns_played == field->turns_played && advice->count < LONGEST_ADVICE) {
        const Order order = manager_order(&manager, &next);

        attempt_prepare(&next, order, &attempt);
        advice->steps[advice->count++] = (AdviceStep){order, attempt_chance(&attempt)};
        plan_assume(&next, order);
    }
}

/* In the words to type. A run of plain moves has its verb only once. */
static void add_step(const Advice *advice, int index, Sentence *words)
{
    const AdviceStep *step = &advice->steps[index];
    char text[ACTION_SIZE];

    order_write(step->order, text);
    if (index > 0 && step->order.kind == ORDER_MOVE && step[-1].order.kind == ORDER_MOVE)
        sentence_add(words, ", %s %s", spot_name(step->order.from).text, spot_name(step->order.to).text);
    else
        sentence_add(words, "%s%s", index > 0 ? "; " : "", text);
    if (step->chance < 1)
        sentence_add(words, " (%s)", phrase_chance(step->chance).text);
}

void advice_tell(const Field *field, const Advice *advice, Verdict *verdict)
{
    const bool scores = advice->steps[advice->count - 1].order.kind == ORDER_SHOOT;
    Sentence steps = {""};
    Sentence aim;
    double chance = 1;
    Field last = *field;

    for (int i = 0; i < advice->count; i++) {
        add_step(advice, i, &steps);
        chance *= advice->steps[i].chance;
        effect_add_step(&last, advice->steps[i].order, advice->steps[i].chance, &verdict->effect);
        plan_assume(&last, advice->steps[i].order);
    }
    if (scores)
        sentence_set(&aim, "Go for goal");
    else if (field_possession(&last) != field->side)
        sentence_set(&aim, "Get into position");
    else if (field_possession(field) != field->side)
        sentence_set(&aim, "Get the ball");
    else
        sentence_set(&aim, spot_is(last.ball, field->ball) ? "Hold the ball on %s" : "Work the ball to %s",
                     spot_name(last.ball).text);
    if (chance < 1)
        sentence_add(&aim, ", %s in all", phrase_chance(chance).text);
    snprintf(verdict->text, sizeof verdict->text, "%s: %s.", aim.text, steps.text);
    order_write(advice->steps[0].order, verdict->action);
}

void advice_give(const Fixture *fixture, Seat team, Verdict *verdict)
{
    const Field *field = &fixture->field;
    Advice advice;

    *verdict = (Verdict){0};
    if (!fixture_awaits(fixture, team)) {
        snprintf(verdict->text, sizeof verdict->text, "You have nothing to decide now.");
    } else if (field->period == PERIOD_LINEUPS) {
        snprintf(verdict->action, sizeof verdict->action, "lineup %s", PRESETS[0].name);
        snprintf(verdict->text, sizeof verdict->text, "Start with %s, which has some of every role.",
                 PRESETS[0].name);
    } else if (field->period == PERIOD_PENALTIES) {
        const Manager coin = {.seed = rng_mix(~fixture->seed)};

        snprintf(verdict->action, sizeof verdict->action, "%s",
                 spot_name(spot_of_zone(field->side, manager_zone(&coin, field, team))).text);
        snprintf(verdict->text, sizeof verdict->text,
                 "The three zones are equally good, so be hard to guess: a die says %s.", verdict->action);
    } else {
        advice_plan(field, "hard", &advice);
        if (advice.count > 0)
            advice_tell(field, &advice, verdict);
    }
}
