#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/store/profile.h"
#include "cli/store/saved_games.h"
#include "games/chess/chess.h"
#include "sys/replacement.h"

typedef struct {
    Store store;
    int warnings;
} Fixture;

static void count_warning(void *fixture, const Error *error)
{
    (void)error;
    ((Fixture *)fixture)->warnings++;
}

static void open_fixture(Fixture *fixture, const char *name)
{
    Error error;

    fixture->warnings = 0;
    store_open_at(&fixture->store, scratch_path(name).text, (StoreListener){fixture, count_warning});
    assert_true(store_make_folder(&fixture->store, "playing", &error));
}

static void put_file(const Store *store, const char *name, const char *text)
{
    Error error;

    assert_true(file_replace(store_path(store, "%s", name).text, text, strlen(text), &error));
}

static void assert_file_holds(const Store *store, const char *name, const char *text)
{
    assert_string_equal(run_shell("cat '%s'", store_path(store, "%s", name).text)->out, text);
}

static int64_t counter(const Store *store, const char *name)
{
    Profile profile;
    Error error;

    assert_true(profile_load(store, &profile, &error));
    return profile_get(&profile, name);
}

static void add_a_point(Profile *profile, void *context)
{
    (void)context;
    profile_add(profile, "points", 1);
}

static Match against_level_3(const char *moves)
{
    const MatchSetup setup = {.rules = &CHESS_RULES, .players = {{"Luft", "3"}, {"You", ""}}};
    Match match;
    Error error;

    assert_true(match_begin(&match, &setup, &error));
    assert_true(match_play_opening(&match, moves, &error));
    return match;
}

static void wait_for_success(pid_t child)
{
    int status;

    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

TEST(the_first_profile_format_is_read)
{
    Fixture fixture;

    open_fixture(&fixture, "sample");
    run_shell("cp tests/cli/store/profile-version-1.txt '%s'",
              store_path(&fixture.store, "profile.txt").text);
    assert_int_equal(counter(&fixture.store, "points.superking"), 3);
    assert_int_equal(counter(&fixture.store, "never-set"), 0);
    assert_int_equal(fixture.warnings, 0);
}

TEST(a_damaged_profile_is_reported_kept_and_salvaged)
{
    static const char DAMAGED[] = "luft-profile 1\npoints 7\nwi\xff\xfe";
    Fixture fixture;
    Error error;

    open_fixture(&fixture, "damaged-profile");
    put_file(&fixture.store, "profile.txt", DAMAGED);
    assert_true(profile_update(&fixture.store, add_a_point, NULL, &error));
    assert_int_equal(counter(&fixture.store, "points"), 8);
    assert_int_equal(fixture.warnings, 1);
    assert_file_holds(&fixture.store, "profile.txt", DAMAGED);
    store_close(&fixture.store);
}

TEST(a_profile_from_a_newer_version_is_left_alone)
{
    Fixture fixture;
    Error error;

    open_fixture(&fixture, "newer");
    put_file(&fixture.store, "profile.txt", "luft-profile 2\n{}\n");
    assert_false(profile_update(&fixture.store, add_a_point, NULL, &error));
    assert_contains(error.cause, "newer version");
    assert_file_holds(&fixture.store, "profile.txt", "luft-profile 2\n{}\n");
    store_close(&fixture.store);
}

TEST(processes_that_change_the_profile_at_once_lose_nothing)
{
    enum { PROCESSES = 3, CHANGES = 15 };
    pid_t children[PROCESSES];
    Fixture fixture;
    Error error;

    open_fixture(&fixture, "crowd");
    for (int i = 0; i < PROCESSES; i++) {
        children[i] = fork();
        for (int change = 0; children[i] == 0; change++) {
            if (change == CHANGES || !profile_update(&fixture.store, add_a_point, NULL, &error))
                _exit(change != CHANGES);
        }
    }
    for (int i = 0; i < PROCESSES; i++)
        wait_for_success(children[i]);
    assert_int_equal(counter(&fixture.store, "points"), PROCESSES * CHANGES);
}

TEST(a_game_that_another_process_is_playing_cannot_be_resumed)
{
    Match match = against_level_3("e4");
    Fixture fixture;
    Error error;

    open_fixture(&fixture, "busy");
    assert_true(saved_game_write(&fixture.store, game_id_new(), &match, &error));
    match_free(&match);

    const char *command = "LUFT_HOME='%s' \"$LUFT\" play --resume";
    assert_contains(run_shell(command, fixture.store.folder)->err, "another Luft");
    store_close(&fixture.store);
    assert_int_equal(run_shell(command, fixture.store.folder)->code, 0);
}

TEST(filing_that_was_cut_short_is_completed_and_counted_once)
{
    Match match = against_level_3("f3 e5 g4 Qh4");
    Fixture fixture;
    Error error;

    open_fixture(&fixture, "cut-short");

    const StorePath playing = store_path(&fixture.store, "playing/game.luft");
    for (int crash = 0; crash < 2; crash++) {
        assert_true(game_file_write(playing.text, &match, &error));
        put_file(&fixture.store, "playing/game.luft.123.part", "luft-ga");
        saved_games_tidy(&fixture.store, false);
        assert_string_equal(run_shell("cd '%s' && ls playing finished", fixture.store.folder)->out,
                            "finished:\ngame.luft\ngame.pgn\n\nplaying:\n");
        assert_int_equal(counter(&fixture.store, "points"), 3);
        assert_int_equal(counter(&fixture.store, "wins"), 1);
    }
    match_free(&match);
    store_close(&fixture.store);
}

TEST(a_game_and_its_copies_are_counted_once)
{
    Fixture fixture;
    Match match = against_level_3("f3 e5 g4 Qh4");
    Match other = against_level_3("g4 e5 f3 Qh4");
    Error error;

    open_fixture(&fixture, "copies");
    snprintf(match.setup.origin, NAME_SIZE, "first");
    assert_true(saved_game_write(&fixture.store, (GameId){"first"}, &match, &error));
    assert_true(saved_game_write(&fixture.store, (GameId){"other"}, &other, &error));
    assert_true(saved_game_write(&fixture.store, (GameId){"copy"}, &match, &error));
    assert_int_equal(counter(&fixture.store, "wins"), 2);
    match_free(&match);
    match_free(&other);
    store_close(&fixture.store);
}

TEST(a_result_that_the_profile_could_not_take_is_counted_at_the_next_start)
{
    Fixture fixture;
    Match match = against_level_3("f3 e5 g4 Qh4");
    Error error;

    open_fixture(&fixture, "retry");
    assert_true(store_make_folder(&fixture.store, "profile.txt", &error));
    assert_true(saved_game_write(&fixture.store, (GameId){"won"}, &match, &error));
    assert_int_equal(fixture.warnings, 1);
    assert_int_equal(rmdir(store_path(&fixture.store, "profile.txt").text), 0);
    saved_games_tidy(&fixture.store, false);
    assert_int_equal(counter(&fixture.store, "wins"), 1);
    match_free(&match);
    store_close(&fixture.store);
}

TEST(a_damaged_game_is_reported_and_kept_and_hides_no_other)
{
    Match match = against_level_3("d4");
    Fixture fixture;
    Error error;
    GameId id = game_id_new();

    open_fixture(&fixture, "damaged-game");
    assert_true(saved_game_write(&fixture.store, id, &match, &error));
    match_free(&match);
    put_file(&fixture.store, "playing/later.luft", "luft-game 1\nvari");
    saved_games_tidy(&fixture.store, true);
    assert_int_equal(fixture.warnings, 1);
    assert_true(saved_game_resume(&fixture.store, (GameFilter){.event = ""}, &id, &match, &error));
    assert_string_equal(match.log[0].text, "d4");
    assert_file_holds(&fixture.store, "playing/later.luft", "luft-game 1\nvari");
    match_free(&match);
    store_close(&fixture.store);
}

RUN_TESTS(cmocka_unit_test(the_first_profile_format_is_read),
          cmocka_unit_test(a_damaged_profile_is_reported_kept_and_salvaged),
          cmocka_unit_test(a_profile_from_a_newer_version_is_left_alone),
          cmocka_unit_test(processes_that_change_the_profile_at_once_lose_nothing),
          cmocka_unit_test(a_game_that_another_process_is_playing_cannot_be_resumed),
          cmocka_unit_test(filing_that_was_cut_short_is_completed_and_counted_once),
          cmocka_unit_test(a_game_and_its_copies_are_counted_once),
          cmocka_unit_test(a_result_that_the_profile_could_not_take_is_counted_at_the_next_start),
          cmocka_unit_test(a_damaged_game_is_reported_and_kept_and_hides_no_other))
