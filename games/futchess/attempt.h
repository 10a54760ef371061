/* An order is checked and worked out once, as an Attempt: its path, its cost, and the checks it must clear.
 * The preview, the dice and the bots all read that same Attempt, so they cannot disagree on the odds. */
#pragma once

#include "games/futchess/field.h"

typedef enum {
    ORDER_MOVE,
    ORDER_DRIBBLE,
    ORDER_PASS,
    ORDER_SHOOT,
    ORDER_TACKLE,
    ORDER_PUSH,
    ORDER_MARK,
    ORDER_ROUTE,
    ORDER_CANCEL, /* a route or a mark */
    ORDER_END,
    ORDER_KIND_COUNT
} OrderKind;

/* Both squares are on the pitch, but a cancel has no `to` and the end of a turn has neither. */
typedef struct {
    OrderKind kind;
    Spot from;
    Spot to;
} Order;

static const Order END_OF_TURN = {ORDER_END, {-1, -1}, {-1, -1}};

typedef enum {
    ALLOWED,
    DENIED_NO_PLAYER,
    DENIED_NOT_YOURS,
    DENIED_NEEDS_BALL,
    DENIED_HAS_BALL,
    DENIED_NO_ACTIONS,
    DENIED_KICKOFF,
    DENIED_SECOND_TOUCH,
    DENIED_WAS_OFFSIDE,
    DENIED_OFFSIDE,
    DENIED_SAME_SQUARE,
    DENIED_OCCUPIED,
    DENIED_TOO_FAR,
    DENIED_TIRED,
    DENIED_BLOCKED,
    DENIED_OUT_OF_RANGE,
    DENIED_NOT_GOAL,
    DENIED_NO_OPPONENT,
    DENIED_NOT_CARRIER,
    DENIED_IS_CARRIER,
    DENIED_PROTECTED,
    DENIED_REPEATED,
    DENIED_NOT_ADJACENT,
    DENIED_NO_ROOM,
    DENIED_NOTHING_SET,
    RULING_COUNT
} Ruling;

typedef enum {
    CHECK_AIM,
    CHECK_INTERCEPTION,
    CHECK_BLOCK,
    CHECK_SAVE,
    CHECK_TACKLE,    /* on a dribble */
    CHECK_RESISTANCE /* to a tackle or a push */
} CheckKind;

/* One roll that may stop an attempt. */
typedef struct {
    CheckKind kind;
    PlayerId player; /* the opponent; for the aim, the kicker */
    Spot spot;       /* where that player is when the roll is made */
    int8_t steps;    /* how far it moves to get there; on a dribble, how far the carrier has come */
    int8_t risk;     /* the chance that the attempt ends here */
} Check;

typedef struct {
    Order order;
    PlayerId actor;
    Way way; /* of the ball if it is kicked, of the opponent if it is pushed, and else of the actor */
    int stamina;
    bool costs_ball_action;
    bool after_dribble; /* a shot by a player who has dribbled this turn */
    int check_count;
    Check checks[TEAM_SIZE + 1];
} Attempt;

/* For the team whose turn it is. The attempt is complete only if the order is allowed. */
Ruling attempt_prepare(const Field *field, Order order, Attempt *attempt);

/* Of clearing every check, from 0 to 1. */
double attempt_chance(const Attempt *attempt);
