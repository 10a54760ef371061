#include "tests/support/testing.h"

#include <stdlib.h>

#include "sys/checksum.h"
#include "train/dataset.h"
#include "train/playout.h"
#include "train/positions_file.h"
#include <string.h>

/* Two groups: the start position, scored 25; then a pawn ending with either side to move, 300 and -280. */
static const char SAMPLE[] = "tests/train/version-1.positions";

enum { FILE_HEAD = 16, GROUP_HEAD = 16, END_OF_FIRST_GROUP = FILE_HEAD + GROUP_HEAD + sizeof(Sample) };

/* -1 if the file is refused, or holds nothing. */
static int positions_in(const char *path)
{
    Dataset dataset;
    Error error;
    const bool loaded = dataset_load(&dataset, &path, 1, &error);
    const size_t count = dataset.training.count + dataset.held_out.count;

    dataset_free(&dataset);
    return loaded ? (int)count : -1;
}

TEST(version_1_positions_still_load)
{
    const Position ending = position_from("4k3/8/8/8/8/8/PP6/4K3 b");
    const Sample last = sample_without_result(&ending, -280);
    Dataset dataset;
    Error error;

    assert_true(dataset_load(&dataset, (const char *[]){SAMPLE}, 1, &error));
    assert_int_equal(dataset.games, 2);
    assert_int_equal(dataset.training.count, 3);
    assert_int_equal(dataset.training.items[0].score, 25);
    assert_memory_equal(&dataset.training.items[2], &last, sizeof last);
    assert_true(sample_target(&last, 1) == sample_target(&last, 0));
    dataset_free(&dataset);
}

TEST(a_torn_last_group_is_dropped_but_damage_or_nonsense_before_it_is_an_error)
{
    Bytes bytes;
    Error error;

    assert_true(file_read_all(SAMPLE, SIZE_MAX, &bytes, &error));
    for (size_t size = 0; size < bytes.size; size += 7)
        assert_int_equal(positions_in(scratch_file("torn", bytes.data, size).text),
                         size >= END_OF_FIRST_GROUP ? 1 : -1);

    bytes.data[FILE_HEAD + GROUP_HEAD + offsetof(Sample, pieces)] |= 15;
    assert_int_equal(positions_in(scratch_file("damaged", bytes.data, bytes.size).text), -1);

    const uint64_t checksum = checksum_of(bytes.data + FILE_HEAD + sizeof checksum,
                                          END_OF_FIRST_GROUP - FILE_HEAD - sizeof checksum);
    memcpy(bytes.data + FILE_HEAD, &checksum, sizeof checksum);
    assert_int_equal(positions_in(scratch_file("nonsense", bytes.data, bytes.size).text), -1);
    free(bytes.data);
}

TEST(a_playout_takes_what_hangs_and_ends_where_nothing_does)
{
    Error error;
    Engine *judge = engine_create(1, 1, &error);
    Rng rng = rng_seeded(1);

    for (int i = 0; i < 50; i++) {
        Position position = position_from("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq");

        assert_false(position_is_quiet(&position));
        assert_true(playout_run(judge, &position, 3, &rng));
        assert_true(position_is_quiet(&position));
        assert_int_equal(position_pieces(&position, BLACK, QUEEN), 0);
    }
    engine_destroy(judge);
}

/* Luft is the scorer here, so every score must be near Luft's own evaluation, and of the same sign. */
TEST(a_scorer_labels_each_position_for_its_own_mover_and_the_run_resumes)
{
    const Path prefix = scratch_path("scored");
    const Path file = scratch_path("scored-0.positions");
    const char *generate = "$LUFT_TRAIN generate --depth 1 --scorer $LUFT --seed 1 --positions 600 --output";
    double loss = 1;

    assert_int_equal(run_shell("%s %s", generate, prefix.text)->code, 0);
    assert_true(positions_in(file.text) >= 600);
    assert_contains(run_shell("%s %s", generate, prefix.text)->out, "0 games added 0 ");
    loss = strtod(
        run_shell(
            "$LUFT_TRAIN train %s --test %s --from eval/*.nnue --rate 0 --passes 1 --batch 8 --output %s"
            " | sed -n 's/.*held out //p'",
            SAMPLE, file.text, prefix.text)
            ->out,
        NULL);
    assert_true(loss > 0 && loss < 0.003);
    assert_contains(run_shell("$LUFT_TRAIN generate --scorer true --output %s", prefix.text)->err,
                    "'true' stopped answering");
}

static Path labeller_that_answers(const char *answer)
{
    char script[128];

    snprintf(script, sizeof script, "#!/bin/sh\nwhile read -r fen; do [ -z \"$fen\" ] || echo %s; done\n",
             answer);

    const Path path = scratch_file("labeller.sh", script, strlen(script));
    run_shell("chmod +x %s", path.text);
    return path;
}

TEST(a_labeller_gets_lines_of_fen_and_must_answer_with_numbers)
{
    const char *generate = "$LUFT_TRAIN generate --nodes 50 --seed 1 --positions 600 --labeller";

    assert_int_equal(run_shell("%s %s --output %s", generate, labeller_that_answers("37").text,
                               scratch_path("labelled").text)
                         ->code,
                     0);
    assert_true(positions_in(scratch_path("labelled-0.positions").text) >= 600);
    assert_contains(run_shell("%s %s --output %s", generate, labeller_that_answers("fine").text,
                              scratch_path("other").text)
                        ->err,
                    "answered 'fine'");
}

RUN_TESTS(cmocka_unit_test(version_1_positions_still_load),
          cmocka_unit_test(a_torn_last_group_is_dropped_but_damage_or_nonsense_before_it_is_an_error),
          cmocka_unit_test(a_playout_takes_what_hangs_and_ends_where_nothing_does),
          cmocka_unit_test(a_scorer_labels_each_position_for_its_own_mover_and_the_run_resumes),
          cmocka_unit_test(a_labeller_gets_lines_of_fen_and_must_answer_with_numbers))
