#include "tests/support/testing.h"

#include "engine/picker.h"
#include "engine/transposition.h"

static TtEntry store_and_probe(const char *fen, TtEntry stored, int stored_ply, int probed_ply)
{
    const Position position = position_from(fen);
    TranspositionTable tt = {0};
    TtEntry entry;
    Error error;

    assert_true(tt_resize(&tt, 1, &error));
    tt_store(&tt, tt_probe(&tt, &position, stored_ply, &entry), stored_ply, stored);
    assert_int_equal(entry.bound, BOUND_NONE);
    tt_probe(&tt, &position, probed_ply, &entry);
    tt_free(&tt);
    return entry;
}

TEST(a_mate_is_stored_as_seen_from_its_own_position)
{
    const TtEntry mate = {1, score_mating_in(9), -5, 12, BOUND_LOWER, true};
    const TtEntry entry = store_and_probe("k7/8/8/8/8/8/8/1R5K w", mate, 4, 2);

    assert_int_equal(entry.score, score_mating_in(7));
    assert_true(entry.move == 1 && entry.evaluation == -5 && entry.depth == 12 &&
                entry.bound == BOUND_LOWER && entry.was_pv);
}

TEST(no_entry_claims_a_mate_that_the_fifty_move_rule_forbids)
{
    const TtEntry mate = {1, score_mating_in(5), 0, 12, BOUND_EXACT, false};

    assert_true(score_is_mate(store_and_probe("k7/8/8/8/8/8/8/1R5K w - - 95 99", mate, 0, 0).score));
    assert_false(score_is_mate(store_and_probe("k7/8/8/8/8/8/8/1R5K w - - 96 99", mate, 0, 0).score));
}

TEST(a_full_bucket_gives_up_its_shallowest_entry_or_else_an_old_one)
{
    Position position = position_from("k7/8/8/8/8/8/8/1R5K w");
    TranspositionTable tt = {0};
    TtEntry entry;
    Error error;

    assert_true(tt_resize(&tt, 1, &error));
    for (int i = 0; i < SLOTS_A_BUCKET; i++) {
        position.key = (Key)i + 1;
        tt_store(&tt, tt_probe(&tt, &position, 0, &entry), 0, (TtEntry){.depth = i == 1 ? 3 : 9 + i});
    }
    position.key = 99;
    assert_int_equal(tt_probe(&tt, &position, 0, &entry).index, 1);
    for (int i = 0; i < 4; i++)
        tt_begin_search(&tt);
    tt_store(&tt, tt_probe(&tt, &position, 0, &entry), 0, (TtEntry){.depth = 2});
    position.key = 100;
    assert_int_equal(tt_probe(&tt, &position, 0, &entry).index, 0);
    tt_free(&tt);
}

TEST(the_picker_gives_each_legal_move_once_whatever_the_table_says)
{
    static History history;
    static Frame frames[FRAMES_BEFORE_ROOT + 1];
    Frame *frame = &frames[FRAMES_BEFORE_ROOT];
    Rng rng = rng_seeded(3);
    Bucket bucket;
    const TranspositionTable tt = {.buckets = &bucket, .bucket_count = 1};
    Picker picker;

    for (int i = 0; i < FRAMES_BEFORE_ROOT; i++)
        frames[i].continuation = &history.continuation[false][NO_PIECE][0];
    for (int step = 0; step < 20000; step++) {
        MoveList picked = {0};

        if (step % 150 == 0 || moves_count(&frame->position) == 0)
            position_start(&frame->position, rng_below(&rng, CHESS960_STARTS));
        frame->killer = step % 2 == 0 ? random_move(&frame->position, &rng) : (Move)rng_next(&rng);
        threats_find(&frame->threats, &frame->position);
        picker_start(&picker, &history, &tt, frame,
                     step % 3 == 0 ? random_move(&frame->position, &rng) : (Move)rng_next(&rng), PICK_ALL);
        for (Move move; (move = picker_next(&picker)) != NO_MOVE; picked.moves[picked.count++] = move)
            assert_true(move_is_legal(&frame->position, move) && !move_list_contains(&picked, move));
        assert_int_equal(picked.count, moves_count(&frame->position));
        position_advance(&frame->position, random_move(&frame->position, &rng));
    }
}

RUN_TESTS(cmocka_unit_test(a_mate_is_stored_as_seen_from_its_own_position),
          cmocka_unit_test(no_entry_claims_a_mate_that_the_fifty_move_rule_forbids),
          cmocka_unit_test(a_full_bucket_gives_up_its_shallowest_entry_or_else_an_old_one),
          cmocka_unit_test(the_picker_gives_each_legal_move_once_whatever_the_table_says))
