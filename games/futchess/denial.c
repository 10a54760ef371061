#include "games/futchess/denial.h"

#include <string.h>

#include "games/futchess/orders.h"

/* In a text, @ is the player who was to act, # the target square, and & the order's verb. */
static const struct {
    const char *code;
    const char *text;
} DENIALS[RULING_COUNT] = {
    [DENIED_NO_PLAYER] = {"no-player", NULL},
    [DENIED_NOT_YOURS] = {"not-yours", "The @ plays for the other team."},
    [DENIED_NEEDS_BALL] = {"needs-ball", NULL},
    [DENIED_HAS_BALL] = {"has-ball", "Your @ has the ball, and a & is for players without it."},
    [DENIED_NO_ACTIONS] = {"no-ball-actions",
                           "Both ball actions are used. You can still move others, or type end."},
    [DENIED_KICKOFF] = {"kickoff", "Your @ must kick off with a pass or a shot before moving."},
    [DENIED_SECOND_TOUCH] = {"second-touch", "Your @ kicked off, so someone else must touch the ball first."},
    [DENIED_WAS_OFFSIDE] = {"was-offside",
                            "Your @ was offside at the pass, so someone else must control the ball first."},
    [DENIED_OFFSIDE] = {"offside", NULL},
    [DENIED_SAME_SQUARE] = {"same-square", "Your @ is there already."},
    [DENIED_OCCUPIED] = {"occupied", NULL},
    [DENIED_TOO_FAR] = {"too-far", NULL},
    [DENIED_TIRED] = {"tired", NULL},
    [DENIED_BLOCKED] = {"blocked", "Your @ cannot get through to # with the movement it has left."},
    [DENIED_OUT_OF_RANGE] = {"out-of-range", NULL},
    [DENIED_NOT_GOAL] = {"not-goal",
                         "# is not the goal you attack. Type shoot, or add left, centre or right."},
    [DENIED_NO_OPPONENT] = {"no-opponent", "There is no opponent on # to &."},
    [DENIED_NOT_CARRIER] = {"not-carrier",
                            "Only the carrier can be tackled. The opponent on # can be pushed or marked."},
    [DENIED_IS_CARRIER] = {"is-carrier",
                           "The opponent on # has the ball, so it can be tackled but not pushed."},
    [DENIED_PROTECTED] = {"protected", "The keeper on # is protected from tackles and pushes this turn."},
    [DENIED_REPEATED] = {"once-a-turn", "Your @ has had its one & this turn."},
    [DENIED_NOT_ADJACENT] = {"not-adjacent", "Your @ must be next to # to push."},
    [DENIED_NO_ROOM] = {"no-room", "There is no free square behind # to push that player to."},
    [DENIED_NOTHING_SET] = {"nothing-set", "Your @ has no route or mark to cancel."},
};

const char *denial_code(Ruling ruling)
{
    return DENIALS[ruling].code;
}

static void fill_in(const Field *field, const Attempt *attempt, const char *text, Sentence *words)
{
    for (; *text != '\0'; text++) {
        if (*text == '@')
            sentence_add(words, "%s", phrase_player(field, attempt->actor).text);
        else if (*text == '#')
            sentence_add(words, "%s", spot_name(attempt->order.to).text);
        else if (*text == '&')
            sentence_add(words, "%s", order_verb(attempt->order.kind));
        else
            sentence_add(words, "%c", *text);
    }
}

static void explain_missing_ball(const Field *field, Sentence *words)
{
    if (field->carrier == NOBODY)
        sentence_set(words, "The ball is loose on %s. Move a player there to collect it.",
                     spot_name(field->ball).text);
    else if (field_possession(field) == field->side)
        sentence_set(words, "It is your %s who has the ball.", phrase_player(field, field->carrier).text);
    else
        sentence_set(words, "Their %s has the ball. Win it with a tackle first.",
                     phrase_player(field, field->carrier).text);
}

static void explain_distance(const Field *field, const Attempt *attempt, Sentence *words)
{
    const Order *order = &attempt->order;
    const int left = (uint8_t)field->players[attempt->actor].moves_left;
    const int needed = spot_distance(order->from, order->to) - (order->kind == ORDER_TACKLE);

    sentence_set(words, "Your %s ", phrase_player(field, attempt->actor).text);
    if (left == 0)
        sentence_add(words, "has no movement left this turn.");
    else
        sentence_add(words, "would have to go %s, and can go %d more this turn.",
                     phrase_count(needed, "square").text, left);
    if (order->kind == ORDER_MOVE)
        sentence_add(words, " A route would get it there.");
}

Sentence denial_words(const Field *field, const Attempt *attempt, Ruling ruling)
{
    const Order *order = &attempt->order;
    Sentence words = {""};

    switch (ruling) {
    case DENIED_NO_PLAYER:
        sentence_set(&words, "Nobody is on %s.", spot_name(order->from).text);
        break;
    case DENIED_NEEDS_BALL:
        explain_missing_ball(field, &words);
        break;
    case DENIED_OFFSIDE:
        sentence_set(&words, "Your %s is offside. Bring it back to row %d first.",
                     phrase_player(field, field_occupant(field, order->to)).text,
                     spot_for(field->side, 0, field_offside_line(field, field->side)).row + 1);
        break;
    case DENIED_OCCUPIED:
        sentence_set(&words, "%s %s is in the way: one player to a square.",
                     team_of(field_occupant(field, order->to)) == field->side ? "Your" : "Their",
                     phrase_player(field, field_occupant(field, order->to)).text);
        break;
    case DENIED_TOO_FAR:
        explain_distance(field, attempt, &words);
        break;
    case DENIED_TIRED:
        sentence_set(&words, "Your %s needs %d stamina for that, and has %d.",
                     phrase_player(field, attempt->actor).text, max_int(attempt->stamina, STAMINA_A_SQUARE),
                     field->players[attempt->actor].stamina);
        break;
    case DENIED_OUT_OF_RANGE:
        sentence_set(&words, "%s is %d squares away, and a %s carries %d.",
                     order->kind == ORDER_PASS ? "That" : "The goal", spot_distance(order->from, order->to),
                     order->kind == ORDER_PASS ? "pass" : "shot",
                     order->kind == ORDER_PASS ? field->numbers->pass_range : field->numbers->shot_range);
        break;
    default:
        fill_in(field, attempt, DENIALS[ruling].text, &words);
    }
    return words;
}
