#include "book/tablebase.h"
#include "engine/engine.h"
#include "engine/openings.h"
#include "notation/san.h"
#include "tests/support/made_tables.h"

static const char QUEEN_FAR_FROM_MATE[] = "8/8/8/3k4/8/8/8/KQ6 w - - 0 1";

typedef struct {
    SearchReport report; /* without its lines */
    Line lines[40];
    MoveText best;
} Answer;

static SearchLimits with_tables(int depth)
{
    SearchLimits limits = search_limits_none();

    limits.depth = depth;
    limits.tablebase_pieces = MAX_TABLEBASE_PIECES;
    return limits;
}

static const Answer *answer_to(const char *fen, const char *moves, SearchLimits limits)
{
    static Answer answer;
    GameRecord record = game_record_from(fen, moves);
    Error error;
    Engine *engine = engine_create(1, 1, &error);

    answer.report = engine_search(engine, &record, &limits, NULL);
    for (int i = 0; i < answer.report.line_count && i < COUNT_OF(answer.lines); i++)
        answer.lines[i] = answer.report.lines[i];
    answer.best = san_of(&record.position, answer.lines[0].moves[0]);
    engine_destroy(engine);
    game_record_free(&record);
    return &answer;
}

static Book *book_from(BookBuilder *builder)
{
    const Path path = scratch_path("book.bin");
    FILE *file = fopen(path.text, "wb");
    Error error;

    book_builder_write(builder, 1, file);
    fclose(file);
    book_builder_free(builder);
    return book_open(path.text, &error);
}

/* Two first moves that no search would choose. */
static Book *odd_book(void)
{
    BookBuilder builder = {0};
    Position start;
    Error error;

    position_start(&start, STANDARD_START);
    book_builder_add(&builder, polyglot_key(&start, NO_MOVE), move_in(&start, "g4"), 1, &error);
    book_builder_add(&builder, polyglot_key(&start, NO_MOVE), move_in(&start, "f3"), 1, &error);
    return book_from(&builder);
}

static int moves_in_book(Book *book, const GameRecord *record, BookMoves *found)
{
    book_lookup(book, record, found);
    return found->count;
}

TEST(a_book_move_comes_at_once_with_a_line_and_follows_the_seed)
{
    SearchLimits limits = search_limits_none();
    Bitboard targets = 0;

    limits.book = odd_book();
    for (limits.book_seed = 0; limits.book_seed < 6; limits.book_seed++) {
        const Answer *answer = answer_to(NULL, "", limits);
        const Move move = answer->lines[0].moves[0];

        assert_int_equal(answer->report.source, SOURCE_BOOK);
        assert_true(answer->lines[0].length > 1);
        assert_int_equal(answer_to(NULL, "", limits)->lines[0].moves[0], move);
        targets |= square_bit(move_to(move));
    }
    assert_int_equal(targets, square_bit(G4) | square_bit(F3));
    book_close(limits.book);
}

TEST(the_book_gives_way_to_analysis_and_to_unknown_positions)
{
    SearchLimits limits = with_tables(2);

    limits.book = odd_book();
    assert_int_equal(answer_to(NULL, "e4", limits)->report.source, SOURCE_SEARCH);
    limits.line_count = 3;
    assert_int_equal(answer_to(NULL, "", limits)->report.line_count, 3);
    limits.line_count = 1;
    limits.only = (MoveList){1, {move_of(A2, A3, MOVE_NORMAL)}};
    assert_string_equal(answer_to(NULL, "", limits)->best.text, "a3");
    book_close(limits.book);
}

enum { GROWN_PLIES = 2 };

static Book *grown_book(int positions)
{
    const OpeningPlan plan = {.positions = positions, .plies = GROWN_PLIES, .nodes = 300};
    BookBuilder builder = {0};
    Error error;
    Engine *engine = engine_create(1, 1, &error);

    assert_true(openings_grow(engine, &plan, &builder, &error));
    engine_destroy(engine);
    return book_from(&builder);
}

TEST(a_grown_book_answers_its_own_best_moves_up_to_its_depth)
{
    GameRecord record = game_record_from(NULL, "");
    Book *book = grown_book(60);
    BookMoves found;

    for (int ply = 0; ply < GROWN_PLIES; ply++) {
        assert_true(moves_in_book(book, &record, &found) > 0);
        game_record_play(&record, found.moves[0].move);
    }
    assert_int_equal(moves_in_book(book, &record, &found), 0);
    book_close(book);
    game_record_free(&record);
}

static int64_t weighted_first_moves(int positions)
{
    GameRecord start = game_record_from(NULL, "");
    Book *book = grown_book(positions);
    BookMoves found;
    const int count = moves_in_book(book, &start, &found);
    int64_t sum = 0;

    assert_true(count > 0);
    for (int i = 0; i < count; i++)
        sum += (int64_t)found.moves[i].move * found.moves[i].weight;
    book_close(book);
    game_record_free(&start);
    return sum;
}

/* Both books analyse the start alike, so only the replies can have made the difference. */
TEST(what_a_grown_book_finds_later_changes_its_first_moves)
{
    assert_int_equal(weighted_first_moves(1), weighted_first_moves(1));
    assert_int_not_equal(weighted_first_moves(1), weighted_first_moves(60));
}

TEST(a_root_in_the_tables_reports_their_result)
{
    for (int with_distances = 0; with_distances <= 1; with_distances++) {
        made_tables_open(with_distances ? "dtz" : "wdl", with_distances);

        const Answer *answer = answer_to(QUEEN_FAR_FROM_MATE, "", with_tables(2));
        assert_int_equal(answer->report.source, SOURCE_TABLEBASE);
        assert_true(answer->report.tablebase_hits > 0);
        assert_true(score_is_win(answer->lines[0].score) && !score_is_mate(answer->lines[0].score));
        assert_true(score_is_loss(answer_to(QUEEN_FAR_FROM_MATE, "Ka2", with_tables(2))->lines[0].score));
        assert_int_equal(answer_to("8/8/8/3k4/8/8/8/KQ6 w - - 99 90", "", with_tables(2))->lines[0].score, 0);
        tablebase_close();
    }
}

TEST(tables_do_not_hide_a_mate)
{
    made_tables_open("mates", true);
    assert_int_equal(answer_to("7k/8/5K2/8/8/8/8/6Q1 w", "", with_tables(3))->lines[0].score,
                     score_mating_in(1));
    assert_int_equal(answer_to("n6k/8/6K1/8/8/8/8/Q7 b", "Kg8", with_tables(3))->lines[0].score,
                     score_mating_in(1));
    tablebase_close();
}

TEST(every_line_has_its_own_result_in_order)
{
    SearchLimits limits = with_tables(2);
    int draws = 0;

    made_tables_open("lines", true);
    limits.line_count = 99;

    /* Of 22 moves, only Qe4+ leaves the queen beside the king. */
    const Answer *answer = answer_to(QUEEN_FAR_FROM_MATE, "", limits);
    assert_int_equal(answer->report.line_count, 22);
    for (int i = 0; i < answer->report.line_count; i++)
        draws += answer->lines[i].score == SCORE_DRAW;
    assert_int_equal(draws, 1);
    assert_int_equal(move_to(answer->lines[21].moves[0]), E4);
    tablebase_close();
}

TEST(the_search_sees_a_capture_into_the_tables_unless_the_limit_forbids)
{
    const char *fen = "8/7r/8/3k4/8/8/8/KQ6 w - - 0 1";
    SearchLimits limits = with_tables(3);

    made_tables_open("captures", true);

    const Answer *answer = answer_to(fen, "", limits);
    assert_string_equal(answer->best.text, "Qxh7");
    assert_int_equal(answer->report.source, SOURCE_SEARCH);
    assert_int_equal(answer->lines[0].score, SCORE_TABLEBASE_WIN - 1);
    limits.tablebase_pieces = 2;
    assert_int_equal(answer_to(fen, "", limits)->report.tablebase_hits, 0);
    assert_false(score_is_decisive(answer->lines[0].score));
    tablebase_close();
}
RUN_TESTS(cmocka_unit_test(a_book_move_comes_at_once_with_a_line_and_follows_the_seed),
          cmocka_unit_test(the_book_gives_way_to_analysis_and_to_unknown_positions),
          cmocka_unit_test(a_grown_book_answers_its_own_best_moves_up_to_its_depth),
          cmocka_unit_test(what_a_grown_book_finds_later_changes_its_first_moves),
          cmocka_unit_test(a_root_in_the_tables_reports_their_result),
          cmocka_unit_test(tables_do_not_hide_a_mate),
          cmocka_unit_test(every_line_has_its_own_result_in_order),
          cmocka_unit_test(the_search_sees_a_capture_into_the_tables_unless_the_limit_forbids))
