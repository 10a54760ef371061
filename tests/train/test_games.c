#include "tests/support/testing.h"

#include <stdlib.h>

#include "notation/fen.h"
#include "train/games_file.h"

/* Two games: 1. f3 e5 2. g4 Qh4#, then one move of castling in Chess960. */
static const char SAMPLE[] = "tests/train/version-1.games";

typedef struct {
    int count;
    RecordedGame games[2];
} Collection;

static void collect(void *context, const RecordedGame *game)
{
    Collection *collection = context;

    collection->games[collection->count++ % 2] = *game;
}

/* -1 if the file is refused. */
static int games_in(const char *path)
{
    Collection collection = {0};
    Error error;

    return games_file_visit(path, collect, &collection, &error) ? collection.count : -1;
}

TEST(version_1_games_still_load)
{
    Collection collection = {0};
    Error error;

    assert_true(games_file_visit(SAMPLE, collect, &collection, &error));
    assert_int_equal(collection.count, 2);
    assert_int_equal(collection.games[0].result, BLACK_WON);
    assert_int_equal(collection.games[0].labels[3].move, move_of(D8, H4, MOVE_NORMAL));
    assert_int_equal(collection.games[0].labels[3].score, LABEL_MATE);
    assert_int_equal(recorded_game_trainable_count(&collection.games[0]), 3);
    assert_string_equal(fen_of(&collection.games[1].start).text, "1k6/8/8/8/8/8/8/5K1R w K - 7 1");
    assert_int_equal(collection.games[1].labels[0].move, move_of(F1, H1, MOVE_CASTLING));
}

TEST(a_torn_last_game_is_dropped_but_damage_before_it_is_an_error)
{
    enum { END_OF_FIRST_GAME = 16 + 40 + 4 * 4 };
    Bytes bytes;
    Error error;

    assert_true(file_read_all(SAMPLE, SIZE_MAX, &bytes, &error));
    for (size_t size = 0; size < bytes.size; size++)
        assert_int_equal(games_in(scratch_file("torn", bytes.data, size).text), size >= END_OF_FIRST_GAME);
    bytes.data[END_OF_FIRST_GAME - 1] ^= 1;
    assert_int_equal(games_in(scratch_file("damaged", bytes.data, bytes.size).text), -1);
    free(bytes.data);
}

TEST(generate_resumes_after_a_torn_game_and_its_games_train_a_network_that_plays)
{
    const Path folder = scratch_path("");
    const char *generate = "$LUFT_TRAIN generate --nodes 50 --seed 1 --output";

    assert_int_equal(run_shell("head -c 90 %s > %s/own-0.games", SAMPLE, folder.text)->code, 0);
    assert_int_equal(run_shell("%s %s/own --positions 300 --threads 2", generate, folder.text)->code, 0);
    assert_true(games_in(scratch_path("own-0.games").text) >= 1);
    assert_contains(run_shell("%s %s/own --positions 300 --threads 2", generate, folder.text)->out,
                    "0 games added 0 ");

    const char *train = "$LUFT_TRAIN train --width 128 --batch 64";
    assert_contains(
        run_shell("%s %s/*.games --passes 1 --output %s/net", train, folder.text, folder.text)->out,
        "Pass 1 of 1");
    assert_string_equal(run_shell("%s %s/*.games --passes 2 --resume --output %s/net | grep -o '^Pass .'",
                                  train, folder.text, folder.text)
                            ->out,
                        "Pass 2\n");
    assert_string_equal(run_shell("printf 'setoption name EvalFile value %s/net\\ngo depth 2\\n' | $LUFT | "
                                  "grep -o -e ERROR -e bestmove",
                                  folder.text)
                            ->out,
                        "bestmove\n");
    assert_contains(run_shell("$LUFT_TRAIN fit %s/*.games", folder.text)->out, ".midpoint");
}

TEST(any_uci_engine_can_teach_and_one_that_cannot_is_named)
{
    const Path prefix = scratch_path("taught");

    assert_int_equal(
        run_shell("$LUFT_TRAIN generate --engine $LUFT --depth 1 --positions 50 --output %s", prefix.text)
            ->code,
        0);
    assert_true(games_in(scratch_path("taught-0.games").text) > 0);
    assert_contains(run_shell("$LUFT_TRAIN generate --engine true --output %s", prefix.text)->err,
                    "'true' stopped answering");
}

RUN_TESTS(cmocka_unit_test(version_1_games_still_load),
          cmocka_unit_test(a_torn_last_game_is_dropped_but_damage_before_it_is_an_error),
          cmocka_unit_test(generate_resumes_after_a_torn_game_and_its_games_train_a_network_that_plays),
          cmocka_unit_test(any_uci_engine_can_teach_and_one_that_cannot_is_named))
