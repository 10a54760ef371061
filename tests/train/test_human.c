#include "tests/support/testing.h"

#include <string.h>

#include "engine/engine.h"
#include "engine/levels/builtin_model.h"
#include "engine/levels/human_model.h"
#include "sys/text_buffer.h"

/* Weak players open with the h-pawn here, and strong ones with the a-pawn. Bullet games say otherwise. */
static Path write_games(const char *name, int count)
{
    TextBuffer text = {0};

    for (int i = 0; i < count; i++)
        text_buffer_add(&text,
                        "[WhiteElo \"900\"]\n[BlackElo \"900\"]\n\n1. h4 e5 *\n\n"
                        "[WhiteElo \"2300\"]\n[BlackElo \"2300\"]\n\n1. a4 e5 *\n\n"
                        "[WhiteElo \"900\"]\n[BlackElo \"900\"]\n[TimeControl \"60+0\"]\n\n1. f3 e5 *\n\n");

    const Path path = scratch_file(name, text.data, text.length);
    text_buffer_free(&text);
    return path;
}

static int chance_of(const HumanModel *model, int rating, const char *move)
{
    GameRecord record = game_record_from(NULL, "");
    const Outlook outlook = outlook_of(&record);
    const SearchLimits limits = search_limits_none();
    Survey survey = {.kind = SURVEY_FULL};
    Error error;
    Engine *engine = engine_create_small(&error);
    int chances[MAX_MOVES];
    int found = 0;

    engine_survey(engine, &record, &limits, NULL, &survey);
    human_model_predict(model, &outlook, &survey, rating, 100, chances);
    while (survey.prospects[found].move != move_in(&record.position, move))
        found++;
    engine_destroy(engine);
    game_record_free(&record);
    return (int)(100LL * chances[found] / CERTAIN);
}

TEST(the_model_learns_what_each_rating_plays_and_nothing_from_bullet)
{
    const Path output = scratch_path("learnt.model");
    Error error;
    Bytes bytes;

    assert_int_equal(
        run_shell("\"$LUFT_TRAIN\" human - --output %s --deep 100 --passes 90 --rate 0.01 --hold-out 0 < %s",
                  output.text, write_games("games.pgn", 130).text)
            ->code,
        0);
    assert_true(file_read_all(output.text, sizeof(HumanModel), &bytes, &error));

    const HumanModel *model = human_model_of(bytes.data, bytes.size, &error);
    assert_non_null(model);
    assert_in_range(chance_of(model, 900, "h4"), 70, 100);
    assert_in_range(chance_of(model, 2300, "a4"), 70, 100);
    assert_in_range(chance_of(model, 900, "f3"), 0, 5);
    free(bytes.data);
}

TEST(games_without_ratings_are_refused_and_the_input_is_never_the_output)
{
    const Path games = scratch_file("unrated.pgn", "1. e4 e5 *\n", strlen("1. e4 e5 *\n"));

    assert_contains(
        run_shell("\"$LUFT_TRAIN\" human %s --output %s", games.text, scratch_path("none.model").text)->err,
        "both ratings");
    assert_int_equal(run_shell("\"$LUFT_TRAIN\" human %s --output %s", games.text, games.text)->code, 2);
}

/* The built-in model is the sample of version 1. */
TEST(a_damaged_or_newer_model_is_refused)
{
    HumanModel *model = malloc(sizeof *model);
    Error error;

    assert_true(builtin_human_model().size == sizeof *model);
    assert_true(builtin_human_model().size < 1000000);
    memcpy(model, builtin_human_model().data, sizeof *model);
    assert_non_null(human_model_of(model, sizeof *model, &error));
    assert_null(human_model_of(model, sizeof *model - 1, &error));
    model->features[7][7] ^= 1;
    assert_null(human_model_of(model, sizeof *model, &error));
    assert_contains(error.cause, "damaged");
    model->version = 2;
    assert_null(human_model_of(model, sizeof *model, &error));
    assert_contains(error.cause, "version 2");
    free(model);
}

RUN_TESTS(cmocka_unit_test(the_model_learns_what_each_rating_plays_and_nothing_from_bullet),
          cmocka_unit_test(games_without_ratings_are_refused_and_the_input_is_never_the_output),
          cmocka_unit_test(a_damaged_or_newer_model_is_refused))
