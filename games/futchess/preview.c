#include "games/futchess/preview.h"

#include <ctype.h>

#include "games/futchess/judge.h"
#include "games/futchess/roll.h"
#include "games/futchess/walking.h"

static void title_of_pass(const Field *field, Spot to, Sentence *title)
{
    if (field_is_empty(field, to))
        sentence_set(title, "pass into space on %s", spot_name(to).text);
    else
        sentence_set(title, "pass to the %s", phrase_player(field, field_occupant(field, to)).text);
}

Sentence preview_title(const Field *field, const Attempt *attempt)
{
    const Order *order = &attempt->order;
    Sentence title = {"end the turn"};

    if (order->kind == ORDER_END)
        return title;

    const Phrase actor = phrase_player(field, attempt->actor);
    const SpotName to = spot_name(order->to);
    if (order->kind == ORDER_MOVE)
        sentence_set(&title, "move the %s to %s%s", actor.text,
                     spot_is(order->to, field->ball) ? "the ball on " : "", to.text);
    else if (order->kind == ORDER_DRIBBLE)
        sentence_set(&title, "dribble to %s", to.text);
    else if (order->kind == ORDER_PASS)
        title_of_pass(field, order->to, &title);
    else if (order->kind == ORDER_SHOOT)
        sentence_set(&title, "shoot from %s at %s", spot_name(order->from).text, to.text);
    else if (order->kind == ORDER_ROUTE)
        sentence_set(&title, "send the %s on a route to %s", actor.text, to.text);
    else if (order->kind == ORDER_CANCEL)
        sentence_set(&title, "cancel the %s of the %s",
                     field->players[attempt->actor].marks == NOBODY ? "route" : "mark", actor.text);
    else
        sentence_set(&title, "%s %s with the %s",
                     order->kind == ORDER_TACKLE ? "tackle"
                     : order->kind == ORDER_PUSH ? "push"
                                                 : "mark",
                     to.text, actor.text);
    return title;
}

static bool actor_walks(const Attempt *attempt)
{
    const OrderKind kind = attempt->order.kind;

    return (kind == ORDER_MOVE || kind == ORDER_DRIBBLE || kind == ORDER_TACKLE) && attempt->way.length > 0;
}

static Squad followers_of(const Field *field, const Attempt *attempt)
{
    Squad followers = 0;

    FOR_TEAM(id, field, other_seat(field->side))
    {
        const Footballer *marker = &field->players[id];

        if (actor_walks(attempt) && marker->marks == attempt->actor && footballer_steps(marker) > 0 &&
            spot_distance(marker->spot, way_end(&attempt->way, attempt->order.from)) > 1)
            followers |= squad_of(id);
    }
    return followers;
}

Squad preview_reactors(const Field *field, const Attempt *attempt)
{
    Squad reactors = followers_of(field, attempt);

    for (int i = 0; i < attempt->check_count; i++) {
        if (attempt->checks[i].kind != CHECK_AIM)
            reactors |= squad_of(attempt->checks[i].player);
    }
    return reactors;
}

static void add_path(const Attempt *attempt, Sentence *words)
{
    const Way *way = &attempt->way;
    const int between = way->length - spot_is(way_end(way, NO_SPOT), attempt->order.to);

    if (attempt->order.kind == ORDER_PUSH) {
        sentence_add(words, ", back to %s", spot_name(way->spots[0]).text);
    } else if (between > 0) {
        sentence_add(words, ", via");
        sentence_add_way(words, way, between);
    }
}

static void add_costs(const Field *field, const Attempt *attempt, Sentence *words)
{
    const Footballer *actor = &field->players[attempt->actor];

    if (attempt->order.kind == ORDER_ROUTE) {
        sentence_add(words, " It takes %s and %d stamina.",
                     phrase_count(walk_turns_needed(field, actor, attempt->way.length), "turn").text,
                     attempt->way.length * STAMINA_A_SQUARE);
    } else if (attempt->order.kind == ORDER_MARK) {
        sentence_add(words, " It will follow for up to %s, at %d stamina each.",
                     phrase_count(footballer_steps(actor), "square").text, STAMINA_A_SQUARE);
    } else if (attempt->stamina > 0) {
        sentence_add(words, " Costs %s%d of %d stamina.",
                     attempt->costs_ball_action ? "a ball action and " : "", attempt->stamina,
                     actor->stamina);
    } else if (attempt->costs_ball_action) {
        sentence_add(words, " Costs a ball action.");
    }
}

static void add_check(const Field *field, const Attempt *attempt, const Check *check, Sentence *words)
{
    static const char *const DEEDS[] = {
        [CHECK_INTERCEPTION] = "intercepts", [CHECK_BLOCK] = "blocks",       [CHECK_SAVE] = "saves",
        [CHECK_TACKLE] = "tackles",          [CHECK_RESISTANCE] = "resists",
    };

    if (check->kind == CHECK_AIM) {
        sentence_add(words, "%s %d%%", attempt->order.kind == ORDER_SHOOT ? "off target" : "goes astray",
                     check->risk);
        return;
    }
    sentence_add(words, "%s %s %s", role_name(field, check->player),
                 spot_name(field->players[check->player].spot).text, DEEDS[check->kind]);
    if (check->kind != CHECK_TACKLE && check->steps > 0)
        sentence_add(words, " at %s", spot_name(check->spot).text);
    sentence_add(words, " %d%%", check->risk);
}

/* Where the defenders have stepped in, and with the offside players barred. */
Squad preview_collectors(const Field *field, const Attempt *pass)
{
    Field after = *field;
    Squad collectors = 0;
    Attempt run;

    roll_carry_out(&after, pass, roll_of_success(pass));
    FOR_TEAM(id, field, field->side)
    {
        if (attempt_prepare(&after, (Order){ORDER_MOVE, field->players[id].spot, after.ball}, &run) ==
            ALLOWED)
            collectors |= squad_of(id);
    }
    return collectors;
}

static void add_collectors(const Field *field, const Attempt *attempt, Sentence *words)
{
    const Squad collectors = preview_collectors(field, attempt);
    Field after = *field;

    roll_carry_out(&after, attempt, roll_of_success(attempt));
    sentence_add(words, collectors != 0 ? " You can collect it from " : " You cannot collect it this turn");
    sentence_add_squad(words, field, collectors);
    sentence_add(words, ".");
    if (after.offside != 0) {
        sentence_add(words, " Offside: ");
        sentence_add_squad(words, field, after.offside);
        sentence_add(words, ".");
    }
}

double preview_shot_after(const Field *field, const Attempt *dribble)
{
    Field after = *field;

    roll_carry_out(&after, dribble, roll_of_success(dribble));
    return after.ball_actions > 0 ? judge_carriers_shot(&after, NULL) : 0;
}

/* The bonus is the reason to dribble, so it is shown before the dribble as well as with the shot. */
static void add_shot_to_follow(const Field *field, const Attempt *dribble, Sentence *words)
{
    const double chance = preview_shot_after(field, dribble);

    if (chance > 0)
        sentence_add(words, "\nA shot from there, with the dribble bonus: %s.", phrase_chance(chance).text);
}

static void add_warnings(const Field *field, const Attempt *attempt, Sentence *words)
{
    const Order *order = &attempt->order;
    const Squad followers = followers_of(field, attempt);

    if (followers != 0) {
        sentence_add(words, " Followed from ");
        sentence_add_squad(words, field, followers);
        sentence_add(words, ".");
    }
    if (order->kind == ORDER_PASS && field_is_empty(field, order->to))
        add_collectors(field, attempt, words);
    if (actor_walks(attempt) && spot_exists(field->players[attempt->actor].route))
        sentence_add(words, " That ends its route.");
}

static void describe_end(const Field *field, Sentence *words)
{
    Squad runners = 0;

    FOR_TEAM(id, field, field->side)
    runners |= spot_exists(field->players[id].route) ? squad_of(id) : 0;
    if (field_possession(field) == field->side && field->ball_actions > 0)
        sentence_add(words, ", with %s unused", phrase_count(field->ball_actions, "ball action").text);
    sentence_add(words, ".");
    if (runners != 0) {
        sentence_add(words, " Routes go on from ");
        sentence_add_squad(words, field, runners);
        sentence_add(words, ".");
    }
}

Sentence preview_words(const Field *field, const Attempt *attempt)
{
    Sentence words = preview_title(field, attempt);

    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    if (attempt->order.kind == ORDER_END) {
        describe_end(field, &words);
        return words;
    }
    add_path(attempt, &words);
    if (attempt->check_count > 0)
        sentence_add(&words, ": %s%s", phrase_chance(attempt_chance(attempt)).text,
                     attempt->order.kind == ORDER_SHOOT ? " to score" : "");
    else if (attempt->order.kind == ORDER_DRIBBLE)
        sentence_add(&words, ": unopposed");
    sentence_add(&words, "%s.", attempt->after_dribble ? ", with the dribble bonus" : "");
    add_costs(field, attempt, &words);
    for (int i = 0; i < attempt->check_count; i++) {
        sentence_add(&words, i == 0 ? "\nRisks: " : ", ");
        add_check(field, attempt, &attempt->checks[i], &words);
    }
    sentence_add(&words, "%s", attempt->check_count > 0 ? "." : "");
    add_warnings(field, attempt, &words);
    if (attempt->order.kind == ORDER_DRIBBLE)
        add_shot_to_follow(field, attempt, &words);
    return words;
}
