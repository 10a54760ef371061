#include "tests/games/superking/support.h"

#include "games/superking/advice.h"
#include "games/superking/bots.h"
#include "games/superking/evaluation.h"
#include "sys/numbers.h"

static SuperReport run(SuperSearch **search, const SuperRecord *record, SuperLimits limits)
{
    Error error;

    *search = super_search_create(1, SUPER_WEIGHTS, &error);
    assert_non_null(*search);
    return super_search_run(*search, record, &limits);
}

static SuperLine best_line(const SuperRecord *record)
{
    SuperSearch *search;
    const SuperLine line = run(&search, record, super_limits_of_nodes(20000)).lines[0];

    super_search_destroy(search);
    return line;
}

static Status status_after(SuperRecord record, const SuperLine *line, int turns)
{
    for (int i = 0; i < turns; i++) {
        SuperTurn read;
        Refusal refusal;

        assert_int_equal(
            super_read_turn(&record, super_turn_coordinates(line->turns[i]).text, &read, &refusal), SAN_READ);
        super_record_play_turn(&record, read);
        assert_false(record.position.mid_turn);
    }
    return super_status(&record);
}

static void assert_reason(const char *fen, ReasonKind kind, const char *words)
{
    const SuperRecord record = record_from(fen, "");
    const SuperLine line = best_line(&record);
    Reasons reasons;

    super_reasons_find(&record.position, &line, &reasons);
    assert_contains(reasons.items[0].why.text, words);
    assert_int_equal(reasons.items[0].kind, kind);
}

TEST(each_side_finds_its_mate_in_one_turn)
{
    static const char *const fens[] = {"k7/8/8/3K4/8/8/8/8 w", "k7/8/8/8/1r6/2r5/r7/7K b"};

    for (int i = 0; i < COUNT_OF(fens); i++) {
        const SuperRecord record = record_from(fens[i], "");
        const SuperLine line = best_line(&record);

        assert_int_equal(score_mate_moves(line.score), 1);
        assert_int_equal(status_after(record, &line, 1), STATUS_CHECKMATE);
    }
}

TEST(in_mid_turn_the_search_gives_the_one_move_left)
{
    const SuperRecord record = record_from("k7/8/8/3K4/8/8/8/8 w", "Kc5");
    const SuperLine line = best_line(&record);

    assert_int_equal(line.turns[0].second, NO_MOVE);
    assert_int_equal(status_after(record, &line, 1), STATUS_CHECKMATE);
}

TEST(white_takes_a_guarded_queen_and_leaves)
{
    assert_reason("rnb1kbnr/ppp2ppp/8/4p3/3q4/3K4/2P2P2/8 w kq", REASON_ESCAPES_ATTACK, "queen on d4");

    const SuperRecord record = record_from("rnb1kbnr/ppp2ppp/8/4p3/3q4/3K4/2P2P2/8 w kq", "");
    assert_int_equal(best_line(&record).turns[0].first, move_of(D3, D4, MOVE_NORMAL));
}

TEST(a_lost_side_takes_the_draw_by_fifty_turns_or_by_repetition)
{
    const SuperRecord fifty = record_from("7k/8/8/8/8/8/8/K7 b - - 99 80", "");
    const SuperRecord repeated =
        record_from("7k/8/8/8/8/8/8/K7 w", "Kb1,Ka1 Kg8 Kb1,Ka1 Kh8 Kb1,Ka1 Kg8 Kb1,Ka1");
    const SuperLine line = best_line(&repeated);

    assert_int_equal(best_line(&fifty).score, SCORE_DRAW);
    assert_int_equal(line.score, SCORE_DRAW);
    assert_int_equal(status_after(repeated, &line, 1), STATUS_REPETITION);
}

TEST(several_lines_are_legal_different_and_in_order)
{
    const SuperRecord record = record_from(NULL, "e4,d4 d5");
    SuperLimits limits = super_limits_of_nodes(30000);
    SuperSearch *search;

    limits.line_count = 5;

    const SuperReport report = run(&search, &record, limits);
    assert_int_equal(report.line_count, 5);
    for (int i = 0; i < report.line_count; i++) {
        status_after(record, &report.lines[i], report.lines[i].length);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_true(report.lines[earlier].score >= report.lines[i].score);
            assert_false(turns_equal(report.lines[earlier].turns[0], report.lines[i].turns[0]));
        }
    }
    super_search_destroy(search);
}

TEST(the_search_keeps_to_its_nodes_and_to_its_depth)
{
    const SuperRecord record = record_from(NULL, "");
    SuperLimits limits = super_limits_of_nodes(5000);
    SuperSearch *search;

    assert_in_range(run(&search, &record, limits).nodes, 5000, 5010);
    limits.depth = 2;
    assert_int_equal(super_search_run(search, &record, &limits).depth, 2);
    super_search_destroy(search);
}

TEST(thousands_of_turns_are_no_trouble)
{
    const SuperRecord record = record_from("kb6/nbb5/ppp5/8/8/8/1QQQQQQQ/6QK w", "");
    const SuperLine line = best_line(&record);

    assert_true(super_perft(&record.position, 2) > 5000);
    assert_int_equal(status_after(record, &line, 1), STATUS_CHECKMATE);
}

TEST(a_hint_names_the_pieces_that_make_it_good)
{
    assert_reason("k7/8/8/3K4/8/8/8/8 w", REASON_MATE, "king on a8");
    assert_reason("rnbqkb1r/pppppppp/8/8/4n3/4K3/2PP1P2/8 w kq", REASON_WINS_MATERIAL, "knight on e4");
}

/* The most turns that White can be made to need, by Black's best defence to the bot's own choices. */
typedef struct {
    SuperBot *bot;
    int turns[SQUARE_COUNT][SQUARE_COUNT]; /* 0 if not yet known */
} Hunt;

enum { PROMISED_TURNS = 5 };

static int turns_to_mate(Hunt *hunt, const SuperPosition *position)
{
    int *known = &hunt->turns[position_king(&position->board, WHITE)][position_king(&position->board, BLACK)];
    SuperRecord record;
    MoveList replies;
    int longest = 0;

    if (*known > 0)
        return *known;
    *known = PROMISED_TURNS + 1; /* should the play come round to here again */
    super_record_begin(&record, position);
    super_record_play_turn(&record, super_bot_choose(hunt->bot, &record, 0));
    assert_int_not_equal(super_status(&record), STATUS_STALEMATE);
    super_moves(&record.position, &replies);
    for (int i = 0; i < replies.count; i++) {
        SuperPosition after;

        super_play(&after, &record.position, replies.moves[i]);
        longest = max_int(longest, turns_to_mate(hunt, &after));
    }
    return *known = longest + 1;
}

TEST(hard_wins_bare_kings_within_five_turns_from_anywhere_against_any_defence)
{
    Error error;
    Hunt hunt = {.bot = super_bot_create("hard", 1, &error)};
    int starts = 0;

    for (int kings = 0; kings < SQUARE_COUNT * SQUARE_COUNT; kings++) {
        const Square white = (Square)(kings / SQUARE_COUNT);
        const Square black = (Square)(kings % SQUARE_COUNT);
        SuperPosition position;
        Position board;

        if (square_distance(white, black) <= 2)
            continue;
        position_clear(&board);
        position_put(&board, WHITE_KING, white);
        position_put(&board, BLACK_KING, black);
        assert_true(super_set_up(&position, &board, &error));
        assert_in_range(turns_to_mate(&hunt, &position), 1, PROMISED_TURNS);
        starts++;
    }
    assert_int_equal(starts, 2940);
    super_bot_destroy(hunt.bot);
}
RUN_TESTS(cmocka_unit_test(each_side_finds_its_mate_in_one_turn),
          cmocka_unit_test(in_mid_turn_the_search_gives_the_one_move_left),
          cmocka_unit_test(white_takes_a_guarded_queen_and_leaves),
          cmocka_unit_test(a_lost_side_takes_the_draw_by_fifty_turns_or_by_repetition),
          cmocka_unit_test(several_lines_are_legal_different_and_in_order),
          cmocka_unit_test(the_search_keeps_to_its_nodes_and_to_its_depth),
          cmocka_unit_test(thousands_of_turns_are_no_trouble),
          cmocka_unit_test(a_hint_names_the_pieces_that_make_it_good),
          cmocka_unit_test(hard_wins_bare_kings_within_five_turns_from_anywhere_against_any_defence))
