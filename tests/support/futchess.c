#include "tests/support/futchess.h"

#include <string.h>

#include "games/futchess/orders.h"
#include "games/futchess/scene.h"

Spot at(const char *square)
{
    Word word = word_next(&square);
    const Spot spot = spot_take(&word);

    assert_true(spot_exists(spot));
    return spot;
}

Fixture fixture_from(const char *position, uint64_t seed)
{
    Fixture fixture;
    Error error;

    if (!fixture_begin(&fixture, &(GameSetup){.position = position, .seed = seed}, &error))
        fail_msg("%s: %s", position, error.cause);
    return fixture;
}

Field field_from(const char *position)
{
    return fixture_from(position, 0).field;
}

Footballer *player_on(Field *field, const char *square)
{
    const PlayerId id = field_occupant(field, at(square));

    if (id == NOBODY)
        fail_msg("nobody is on %s", square);
    return &field->players[id];
}

Attempt attempt_of(const Field *field, const char *order)
{
    const Fixture fixture = {.field = *field};
    Attempt attempt;
    Verdict verdict;
    Order read;
    Error error;

    if (!fixture_preview(&fixture, field->side, order, &verdict, NULL))
        fail_msg("%s: %s", order, verdict.text);
    assert_true(order_read(field, order, &read, &error));
    assert_int_equal(attempt_prepare(field, read, &attempt), ALLOWED);
    return attempt;
}

void succeed(Field *field, const char *orders)
{
    while (*orders != '\0') {
        const int length = (int)strcspn(orders, ";");
        char order[ACTION_SIZE];

        snprintf(order, sizeof order, "%.*s", length, orders);
        orders += length + (orders[length] != '\0');

        const Attempt attempt = attempt_of(field, order);
        roll_carry_out(field, &attempt, roll_of_success(&attempt));
    }
}

void stumble(Field *field, const char *order, CheckKind kind, bool held)
{
    const Attempt attempt = attempt_of(field, order);

    for (int i = 0; i < attempt.check_count; i++) {
        if (attempt.checks[i].kind == kind) {
            roll_carry_out(field, &attempt, (Roll){i, held, 0});
            return;
        }
    }
    fail_msg("%s has no such hurdle", order);
}

Verdict act(Fixture *fixture, Seat team, const char *action)
{
    Verdict verdict;

    if (!fixture_apply(fixture, team, action, &verdict))
        fail_msg("%s: %s", action, verdict.text);
    return verdict;
}

void assert_refused(const Field *field, const char *order, const char *code)
{
    Fixture fixture = {.field = *field};
    Verdict verdict;

    if (fixture_apply(&fixture, field->side, order, &verdict))
        fail_msg("%s was allowed", order);
    assert_string_equal(verdict.refusal, code);
    assert_true(strlen(verdict.text) > 10);
    assert_int_equal(field_fingerprint(&fixture.field), field_fingerprint(field));
}

View view_of(const Field *field)
{
    View view;

    scene_show(&(Fixture){.field = *field, .traced = NO_SEAT}, field->side, &view);
    return view;
}
