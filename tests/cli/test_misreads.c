/* Files as other programs and accidents leave them. Each is read rightly, or refused with its real cause. */
#include "tests/support/testing.h"

#include <string.h>

#include "notation/fen.h"

#define TAGS(result) "[Event \"Club\"]\n[White \"Ash\"]\n[Result \"" result "\"]\n\n"
#define BACK_RANK "6k1/5ppp/8/8/8/8/5PPP/R5K1"

static const ShellResult *run_bytes(const char *command, const char *text, size_t size)
{
    return run_shell("\"$LUFT\" %s < '%s'", command, scratch_file("input", text, size).text);
}

static const ShellResult *run_on(const char *command, const char *text)
{
    return run_bytes(command, text, strlen(text));
}

/* `warning` is NULL where nothing may be said. */
static void assert_reaches(const char *command, const char *text, const char *moves, const char *warning)
{
    GameRecord expected = game_record_from(NULL, moves);
    const ShellResult *result = run_on(command, text);
    Fen fen = fen_of(&expected.position);

    fen.text[strcspn(fen.text, " ") + 2] = '\0';
    assert_contains(result->out, fen.text);
    assert_int_equal(result->code, 0);
    if (warning != NULL)
        assert_contains(result->err, warning);
    else
        assert_string_equal(result->err, "");
    game_record_free(&expected);
}

static void assert_reads(const char *text, const char *moves)
{
    assert_reaches("moves - --json", text, moves, NULL);
}

static void assert_refused(const char *command, const char *text, const char *cause)
{
    const ShellResult *result = run_on(command, text);

    assert_contains(result->err, cause);
    assert_int_equal(result->code, 2);
}

TEST(a_game_cut_inside_a_comment_is_not_spliced_to_the_next)
{
    static const char *const CUT[] = {
        TAGS("*") "1. e4 {+0.3} e5 {+0.\n" TAGS("1-0") "1. d4 {+0.2} Nf6 1-0\n",
        TAGS("*") "1. e4 {+0.3} e5 {+0." TAGS("1-0") "1. d4 {+0.2} Nf6 1-0\n",
        "[White \"a\"]\n\n1. e4 {oops e5 1-0\n\n[White \"b\"]\n\n1. d4 Nf6 0-1\n"};

    for (int i = 0; i < COUNT_OF(CUT); i++) {
        assert_refused("moves -", CUT[i], "'{' is never closed");
        assert_reaches("moves - --json --game 2", CUT[i], "d4 Nf6", NULL);
    }
    assert_reads("1. e4 {as in\n[White \"Ash\"]\nlast year} e5", "e4 e5");
}

TEST(a_number_starts_another_game_only_where_there_are_no_tags)
{
    assert_reads(TAGS("*") "0. e4 c5\n1. Nf3 d6 *\n", "e4 c5 Nf3 d6");
    assert_reads("1. e4 e5\n1. d4 d5\n", "e4 e5");
    assert_reads(TAGS("*") "1. e4 e5\n\n1. d4 d5\n", "e4 e5");
}

TEST(a_forfeit_is_a_result_and_not_a_move)
{
    assert_reads(TAGS("0-0") "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0\n", "e4 e5 Nf3 Nf6 Bc4 Bc5");
    assert_reads(TAGS("0-0") "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0 0-0\n", "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O");
    assert_reads(TAGS("*") "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0\n", "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O");
    assert_contains(run_on("review -", TAGS("--+") " --+\n")->out, "[Result \"0-1\"]");
    assert_contains(run_on("review -", TAGS("+--") " +--\n")->out, "[Termination \"forfeit (+--)\"]");
}

TEST(rules_and_forum_wrappers_are_not_games)
{
    assert_reaches("moves - --json --game 2", TAGS("1-0") "1. e4 1-0\n----------\n" TAGS("*") "1. d4 *", "d4",
                   NULL);
    assert_reads("[pgn]\n" TAGS("*") "1. e4 e6 *\n[/pgn]\n", "e4 e6");
    assert_reads("[PGN height=300]1. e4 e6[/PGN]\n", "e4 e6");
}

TEST(moves_after_a_fen_are_played)
{
    assert_contains(run_on("moves - --json", BACK_RANK " w - - 0 1\n\n1. Ra8#\n")->out, "checkmate");
    assert_reaches("moves - --json --game 2", "1. e4 1-0\n" BACK_RANK " w - - 0 1\n" TAGS("*") "1. d4 *",
                   "d4", NULL);
}

TEST(text_that_is_not_utf_8_gets_one_warning)
{
    const ShellResult *result = run_on("moves -", "[White \"\xc8\xe2\"]\n[Black \"\xe0\xed\"]\n1. e4 *");

    assert_contains(result->err, "line 1: the text is not UTF-8, and is read as Windows-1252");
    assert_null(strstr(result->err, "line 2"));
}

TEST(braces_nest_only_where_the_game_needs_it)
{
    assert_reads("1. e4 c5 {line: 2. Nf3 {+0.35} d6 {+0.2}\n} 2. Nc3 *", "e4 c5 Nc3");
    assert_reads("1. e4 {sad :-{ face} c5 {fine} 2. Nc3 ; :-}\n", "e4 c5 Nc3");
}

TEST(a_letter_is_a_glyph_unless_it_may_be_a_piece)
{
    assert_reads("1. e4 c5 2. a3 N Nc6 D 3. b4", "e4 c5 a3 Nc6 b4");
    assert_refused("moves -", "1. e4 N f6", "'N'");
}

TEST(a_broken_tag_is_read_with_a_warning)
{
    assert_reaches("moves - --json", "[Event \"Round 2]\n[White \"A\"]\n\n1. e4 *", "e4", "no closing quote");
    assert_reaches("moves - --json", "[Event \"County\nleague\"]\n\n1. e4 *", "e4", "\"County league\"");
}

TEST(a_bad_variation_becomes_a_comment)
{
    static const char GAME[] = "1. e4 e5 2. Nf3 (2. f4 exf4) (2... a6 (2... h6) 3. Ba4) (2. d4) Nc6 *";
    const ShellResult *result = run_on("review - --depth 1", GAME);

    assert_contains(result->out, "(2... a6 (2... h6) 3. Ba4)");
    assert_contains(result->out, "(2. d4)");
    assert_reaches("moves - --json", GAME, "e4 e5 Nf3 Nc6", "kept as a comment");
    assert_refused("moves -", "1. e4 (1. Ke2 e5 2. Nf3 *", "'(' is never closed");
}

TEST(a_game_is_used_up_to_its_illegal_move)
{
    static const char GAME[] = TAGS("1-0") "1. e4 e5 2. Ke4 {board} Ke5 1-0\n";
    const ShellResult *result = run_on("review - --depth 1", GAME);

    assert_contains(result->out, "1... e5");
    assert_contains(result->out, "Ke4 board Ke5");
    assert_int_equal(result->code, 2);
    assert_reaches("moves - --json --ply 2", GAME, "e4 e5", "Ke4");
    assert_refused("moves - --ply 3", GAME, "Ke4");
}

TEST(tags_may_have_a_tail_or_another_name_for_ordinary_rules)
{
    assert_contains(run_on("moves - --json", "[FEN \"" BACK_RANK " w - - bm Ra8; id one;\"]\n1. Ra8")->out,
                    "checkmate");
    assert_reads("[Variant \"wild/2\"]\n1. e4 *", "e4");
    assert_refused("moves -", "[Variant \"wild/1\"]\n1. e4 *", "wild/1");
}

TEST(a_suite_may_have_stray_zeros_spaces_and_missing_semicolons)
{
    static const char SUITE[] =
        BACK_RANK " w - - bm Ra8#; id \"a\"\0\n" BACK_RANK " w - - ; bm Ra8 + ; id two\n" BACK_RANK
                  " w - - bm Ra8 id \"three\"\n" BACK_RANK " w - - id \"four\" bm Ra8\n\0\0\0";

    assert_contains(run_bytes("solve - --depth 3", SUITE, sizeof SUITE - 1)->out, "4 of 4");
    assert_contains(run_bytes("moves -", "1. e4 \0\0 e5", 11)->err, "zero byte");
}

TEST(a_fen_is_found_among_columns_labels_and_line_ends)
{
    static const char *const TEXTS[] = {
        "Id,FEN,Moves\nz1," BACK_RANK " b - - 0 1,g8h8 a1a8\n", "Position 3: " BACK_RANK " b - - 0 1\n",
        BACK_RANK " b - - 0 1\t1-0\n", "7;" BACK_RANK " b - - 0 1;g8h8\n", BACK_RANK "\nb - - 0 1\n"};

    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        assert_contains(run_on("moves - --json", TEXTS[i])->out, BACK_RANK " b");
    assert_int_equal(run_on("moves -", BACK_RANK ",b,-,-\n")->code, 2);
}

TEST(a_compressed_file_is_named_with_the_way_to_read_it)
{
    assert_refused("moves -", "\x50\x2a\x4d\x18\x04....", "zstdcat");
    assert_refused("review -", "BZh41AY&SY", "bzcat");
}

TEST(no_perft_count_is_passed_over)
{
    assert_int_equal(run_on("perft --suite -", BACK_RANK " b - - ;D1: 8 ;D1=8 ;D1 = 8\n")->code, 0);
    assert_int_equal(run_on("perft --suite -", BACK_RANK " b - - ;D1 8 ;D2: 1\n")->code, 1);
    assert_refused("perft --suite -", BACK_RANK " b - - ;D1 8 ;depth 2 1\n", "not written in the form");
}

TEST(uci_takes_epd_decimals_and_unknown_first_words)
{
    const ShellResult *result =
        run_on("", "joho isready\nsetoption name MultiPV value 1.5\n"
                   "position fen " BACK_RANK " w - - bm Ra8#; id \"a\";\ngo depth 2\n");

    assert_contains(result->out, "readyok");
    assert_contains(result->out, "multipv 2");
    assert_contains(result->out, "bestmove a1a8");
    assert_contains(run_on("", "position fen " BACK_RANK " w - - 0 1 a1a2\n")->out, "unexpected 'a1a2'");
}

TEST(genfens_starts_from_a_book)
{
    const Path book = scratch_file("book.epd", "4k3/pp6/8/8/8/8/PP6/4K3 w - -\n", 30);
    const ShellResult *result =
        run_shell("echo 'genfens 3 seed 1 book %s' | \"$LUFT\" | grep -c 'genfens [^rR]* - '", book.text);

    assert_string_equal(result->out, "3\n");
}

RUN_TESTS(cmocka_unit_test(a_game_cut_inside_a_comment_is_not_spliced_to_the_next),
          cmocka_unit_test(a_number_starts_another_game_only_where_there_are_no_tags),
          cmocka_unit_test(a_forfeit_is_a_result_and_not_a_move),
          cmocka_unit_test(rules_and_forum_wrappers_are_not_games),
          cmocka_unit_test(moves_after_a_fen_are_played),
          cmocka_unit_test(text_that_is_not_utf_8_gets_one_warning),
          cmocka_unit_test(braces_nest_only_where_the_game_needs_it),
          cmocka_unit_test(a_letter_is_a_glyph_unless_it_may_be_a_piece),
          cmocka_unit_test(a_broken_tag_is_read_with_a_warning),
          cmocka_unit_test(a_bad_variation_becomes_a_comment),
          cmocka_unit_test(a_game_is_used_up_to_its_illegal_move),
          cmocka_unit_test(tags_may_have_a_tail_or_another_name_for_ordinary_rules),
          cmocka_unit_test(a_suite_may_have_stray_zeros_spaces_and_missing_semicolons),
          cmocka_unit_test(a_fen_is_found_among_columns_labels_and_line_ends),
          cmocka_unit_test(a_compressed_file_is_named_with_the_way_to_read_it),
          cmocka_unit_test(no_perft_count_is_passed_over),
          cmocka_unit_test(uci_takes_epd_decimals_and_unknown_first_words),
          cmocka_unit_test(genfens_starts_from_a_book))
