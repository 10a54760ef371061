#include "tests/support/testing.h"

#include "server/store/driver.h"
#include "tests/server/in_process.h"

static int calls_until_failure;

static bool is_time_to_fail(Db *db)
{
    if (--calls_until_failure == 0)
        db_fail(db, "failed on purpose");
    return calls_until_failure == 0;
}

static void failing_query(Db *db, int statement, const DbValue *values, Result *result)
{
    if (!is_time_to_fail(db))
        SQLITE_DRIVER.query(db, statement, values, result);
}

/* This is the commit. It fails after it has worked, as when the line to a database is cut. */
static void failing_script(Db *db, const char *sql)
{
    SQLITE_DRIVER.script(db, sql);
    is_time_to_fail(db);
}

static bool was_not_stored(const char *reply)
{
    return strstr(reply, "storage-failed") != NULL;
}

#define INSIST(...) (was_not_stored(say(__VA_ARGS__)) ? say(__VA_ARGS__) : last_reply(referee))

static void play_for_a_stake(Referee *referee)
{
    static const char *const MOVES[] = {"f3", "e5", "g4", "Qh4"};
    char code[TOKEN_SIZE];
    char id[TOKEN_SIZE];

    assert_true(find_text(
        INSIST(referee, 0, POST("games", "'variant': 'chess', 'side': 0, 'rated': true, 'stake': 50")),
        "code", code));
    assert_true(find_text(INSIST(referee, 1, POST("games/join", "'code': '%s'"), code), "id", id));
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        assert_contains(INSIST(referee, i % 2, "{'command': 'watch', 'game': '%s'}", id), "\"playing\"");
        assert_contains(INSIST(referee, i % 2,
                               "{'command': 'act', 'game': '%s', 'action': '%s', 'key': '%d'}", id, MOVES[i],
                               i),
                        "\"done\"");
    }
    assert_contains(INSIST(referee, 2, "{'command': 'watch', 'game': '%s'}", id), "\"checkmate\"");
}

TEST(a_game_counts_once_whichever_statement_fails)
{
    Driver driver = SQLITE_DRIVER;
    int failure = 0;

    driver.query = failing_query;
    driver.script = failing_script;
    for (bool has_failed = true; has_failed;) {
        Referee *referee = referee_with_two_accounts();

        referee->db->driver = &driver;
        calls_until_failure = ++failure;
        play_for_a_stake(referee);
        has_failed = calls_until_failure <= 0;
        referee->db->driver = &SQLITE_DRIVER;
        assert_int_equal(stored_number(referee, "SELECT COUNT(*) FROM steps"), 4);
        assert_int_equal(stored_number(referee, "SELECT coins FROM players WHERE id = 2"), 1050);
        assert_int_equal(stored_number(referee, "SELECT SUM(wins + losses) FROM ratings"), 2);
        assert_true(coins_add_up(referee));
        referee_destroy(referee);
    }
    assert_true(failure > 50);
}

TEST(parameters_are_bound_by_their_numbers_and_stay_text)
{
    Error error;
    Db *db = db_open(":memory:", &error);

    db_begin(db);

    Rows row = DB_QUERY(db, "SELECT $3, $2, $1", db_integer(INT64_MIN), db_text(NULL),
                        db_text("'; DROP TABLE games"));
    assert_string_equal(rows_text(&row), "'; DROP TABLE games");
    assert_null(rows_text(&row));
    assert_true(rows_integer(&row) == INT64_MIN);
    db_query(db, "INSERT INTO tokens VALUES ('of nobody', 7, 0)", NULL);
    assert_false(db_commit(db, &error));
    assert_contains(error.cause, "FOREIGN KEY");
    db_close(db);
}

TEST(an_allowance_gives_a_burst_and_then_a_steady_rate)
{
    Allowance allowance = 0;
    int taken = 0;

    while (allowance_take(&allowance, RATE_PASSWORDS, DAY))
        taken++;
    assert_int_equal(taken, 20);
    assert_false(allowance_take(&allowance, RATE_PASSWORDS, DAY + 10 * SECOND - 1));
    assert_true(allowance_take(&allowance, RATE_PASSWORDS, DAY + 10 * SECOND));
    assert_false(allowance_take(&allowance, RATE_PASSWORDS, DAY + 10 * SECOND));
}

RUN_TESTS(cmocka_unit_test(a_game_counts_once_whichever_statement_fails),
          cmocka_unit_test(parameters_are_bound_by_their_numbers_and_stay_text),
          cmocka_unit_test(an_allowance_gives_a_burst_and_then_a_steady_rate))
