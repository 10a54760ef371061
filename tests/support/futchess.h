/* Setting up FutChess positions, and playing orders with the luck that a test asks for. */
#pragma once

#include "games/futchess/fixture.h"
#include "games/futchess/roll.h"
#include "tests/support/testing.h"

#define KEEPERS "Ke1 ke15 "

/* All of these fail the test if a text is wrong or an order is refused. */
Spot at(const char *square);
Field field_from(const char *position);
Fixture fixture_from(const char *position, uint64_t seed);
Footballer *player_on(Field *field, const char *square);
Attempt attempt_of(const Field *field, const char *order);

/* Each of the orders, which are separated by semicolons, succeeds. */
void succeed(Field *field, const char *orders);

/* The order is stopped by its first hurdle of that kind. */
void stumble(Field *field, const char *order, CheckKind kind, bool held);

/* With the real dice. */
Verdict act(Fixture *fixture, Seat team, const char *action);

/* Also checks that the refusal gives a reason and changes nothing. */
void assert_refused(const Field *field, const char *order, const char *code);

View view_of(const Field *field);

static inline bool has_ball(const Field *field, const char *square)
{
    return field->carrier != NOBODY && spot_is(field->ball, at(square));
}
