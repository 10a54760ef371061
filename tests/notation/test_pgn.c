#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "notation/coordinates.h"
#include "notation/pgn_read.h"
#include "notation/pgn_write.h"

#define FOUR_MOVES "e2e4 e7e5 g1f3 b8c6"
#define ENDING "4k3/8/8/8/8/8/4P3/4K3 b - - 0 30"
#define SHUFFLED "rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1"

/* Each game's main line in coordinates, or its error in angle brackets, with "|" between games. */
static TextBuffer outline_of(const char *pgn)
{
    TextReader text = text_reader_of_bytes("f", pgn, strlen(pgn));
    PgnReader reader = {.text = &text};
    PgnGame game = {0};
    TextBuffer outline = {0};
    ReadOutcome outcome;
    Error error;

    while ((outcome = pgn_read(&reader, &game, &error)) != READ_END) {
        text_buffer_add(&outline, "%s", reader.count > 1 ? "|" : "");
        if (outcome == READ_BAD)
            text_buffer_add(&outline, "<%s>", error.cause);
        for (int i = 0; outcome == READ_OK && i < game.record.length; i++)
            text_buffer_add(&outline, "%s%s", i > 0 ? " " : "",
                            coordinates_of(game.record.played[i].move, game.dialect).text);
    }
    pgn_game_free(&game);
    text_reader_close(&text);
    return outline;
}

static void assert_outline(const char *pgn, const char *expected)
{
    TextBuffer outline = outline_of(pgn);

    if (strcmp(text_buffer_text(&outline), expected) != 0)
        fail_msg("%s\ngave %s\nand not %s", pgn, text_buffer_text(&outline), expected);
    text_buffer_free(&outline);
}

static void assert_outline_has(const char *pgn, const char *part)
{
    TextBuffer outline = outline_of(pgn);

    assert_contains(text_buffer_text(&outline), part);
    text_buffer_free(&outline);
}

static PgnGame game_of(const char *pgn)
{
    TextReader text = text_reader_of_bytes("f", pgn, strlen(pgn));
    PgnReader reader = {.text = &text};
    PgnGame game = {0};
    Error error = {0};

    if (pgn_read(&reader, &game, &error) != READ_OK)
        fail_msg("%s: %s", pgn, error.cause);
    text_reader_close(&text);
    return game;
}

/* Frees the game. */
static void assert_written_with(PgnGame game, const char *part)
{
    const Path path = scratch_path("written.pgn");
    Error error;
    FILE *file = file_open(path.text, "wb", &error);
    Bytes bytes;

    pgn_write(&game, file);
    fclose(file);
    assert_true(file_read_all(path.text, MEBIBYTE, &bytes, &error));
    assert_contains((const char *)bytes.data, part);
    free(bytes.data);
    pgn_game_free(&game);
}

static void assert_tag(const char *pgn, const char *name, const char *value)
{
    PgnGame game = game_of(pgn);

    assert_non_null(pgn_tag(&game, name));
    assert_string_equal(pgn_tag(&game, name), value);
    pgn_game_free(&game);
}

static void assert_result(const char *pgn, PgnResult result)
{
    PgnGame game = game_of(pgn);

    assert_int_equal(game.result, result);
    pgn_game_free(&game);
}

/* `unit` is written `times` times between the head and the tail. */
static void assert_repeated_has(const char *head, const char *unit, int times, const char *tail,
                                const char *part)
{
    TextBuffer pgn = {0};

    text_buffer_add(&pgn, "%s", head);
    for (int i = 0; i < times; i++)
        text_buffer_append(&pgn, unit, strlen(unit));
    text_buffer_add(&pgn, "%s", tail);
    assert_outline_has(pgn.data, part);
    text_buffer_free(&pgn);
}

TEST(move_text_may_be_laid_out_in_many_ways)
{
    static const char *const TEXTS[] = {
        "1. e4 e5 2. Nf3 Nc6 *",
        "1.e4 1...e5 2.Nf3 2....Nc6",
        "1. e4 1. ... e5 2 . Nf3 2… Nc6",
        "e4 e5 Nf3 Nc6",
        "1 e4 e5 2 Nf3 Nc6",
        "e2e4, e7e5, g1f3, b8c6",
        "1.\te4\302\240e5\r2.\r\n\r\n♘f3 ♞c6 ½-½",
        "1. e4!? $1 e5± 2. Nf3+- Nc6?! =/+ $146 (=) 1–0",
        "{a\n\n[b] 1-0 (\n%c}1.e4{[%clk 0:01:00]}e5;Nc3 {\n%Nc3\n2.Nf3{}Nc6",
        "1. e4 (1. d4 d5 (1... Nf6 2. c4 1-0) 2. c4)(1.c4) e5 () 2. Nf3 ({idea} 2. -- Z0) Nc6",
    };

    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        assert_outline(TEXTS[i], FOUR_MOVES);
}

TEST(signs_inside_and_after_a_move_do_not_split_it)
{
    assert_outline(
        "e4 a6 e5 d5 exd6 e.p. a5 dxc7 a4 cxb8(N) f5 Nf3 f4 g4 fxg3e.p. Bb5+ Kf7 0-0 gxh2+ Kg2 h1=Q+ 0-1",
        "e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 d6c7 a5a4 c7b8n f7f5 g1f3 f5f4 g2g4 f4g3 f1b5 e8f7 e1g1 g3h2 "
        "g1g2 h2h1q");
}

TEST(the_result_comes_from_its_tag_or_else_from_the_moves)
{
    assert_result("e4 1-0", PGN_WHITE_WINS);
    assert_result("e4 0 - 1", PGN_BLACK_WINS);
    assert_result("e4 1/2-1/2", PGN_DRAWN);
    assert_result("e4 ½–½", PGN_DRAWN);
    assert_result("e4", PGN_UNFINISHED);
    assert_result("[Result \"0-1\"] e4", PGN_BLACK_WINS);
    assert_result("[Result \"*\"] e4 1-0", PGN_WHITE_WINS);
}

TEST(tags_are_read_with_or_without_escapes)
{
    assert_tag("[white \"A \\\"B\\\" \\\\\"]", "White", "A \"B\" \\");
    assert_tag("[White \"A \"B\" C\"]", "White", "A \"B\" C");
    assert_tag("[White \"A [\"B\"] C\"]", "White", "A [\"B\"] C");
    assert_tag("[Site \"C:\\games\\\"]", "Site", "C:\\games\\");
    assert_tag("[White \"A\"][ Black  \"B\" ] e4", "White", "A");
    assert_tag("[Site \"C:\\\"] [Round \"1\"]", "Round", "1");
    assert_tag("[White \"x\\\"] [FEN \\\"y\"]", "White", "x\"] [FEN \"y");
    assert_tag("[White “A”]", "White", "A");
    assert_tag("[Round 3]", "Round", "3");
    assert_tag("[White \"A\"]\n\n\n[Black \"B\"]\ne4", "Black", "B");
}

TEST(the_fen_tag_alone_sets_the_start)
{
    assert_outline("[fen \"" ENDING "\"]\n30... Kd7 31. e4", "e8d7 e2e4");
    assert_outline("[FEN \"" ENDING "\"]\n1. Kd7 e4", "e8d7 e2e4");
    assert_outline("[FEN \"\"]\n[SetUp \"1\"]\nNf3", "g1f3");
    assert_outline("[FEN \"?\"]\nNf3", "g1f3");
    assert_outline("[CurrentPosition \"" ENDING "\"]\nNf3", "g1f3");
    assert_outline_has("[Event \"\"]\n[FEN \"8/8 w\"]\n[Round \"1\"]\ne4", "line 2: the FEN tag");
}

TEST(chess960_is_known_by_all_its_names_before_or_after_the_fen)
{
    assert_outline("[Variant \"Chess960\"]\n[FEN \"" SHUFFLED "\"]\nO-O", "b1h1");
    assert_outline("[FEN \"" SHUFFLED "\"]\n[Variant \"fischerandom\"]\nO-O", "b1h1");
    assert_outline("[FEN \"4k3/8/8/8/8/8/8/1K5R w KQkq\"]\n[Variant \"Fischer Random\"]\nO-O", "b1h1");
    assert_outline("[Variant \"From Position\"]\n[FEN \"" ENDING "\"]\nKd7", "e8d7");
}

TEST(another_variant_is_refused_by_name)
{
    assert_outline("[Variant \"Three-check\"]\n\n1. e4 *\n\n[Variant \"Standard\"]\n\n1. d4 *",
                   "<f, line 1: the variant 'Three-check' cannot be read; only standard chess and Chess960 "
                   "can>|d2d4");
}

TEST(games_are_told_apart_without_blank_lines_results_or_tags)
{
    assert_outline("[Event \"a\"]\n1. e4 *\n[Event \"b\"]\n1. d4\n[Event \"c\"]\nc4", "e2e4|d2d4|c2c4");
    assert_outline("e4 1-0 d4 0-1 0-1 {resigns}\n{the end}", "e2e4|d2d4");
    assert_outline("1. e4 e5\n1. d4\n\n1. c4", "e2e4 e7e5|d2d4|c2c4");
    assert_outline("[White \"a\"]\n\n[White \"b\"]\n\ne4", "|e2e4");
    assert_outline("[Event \"a\"]\ne4 *\n\xef\xbb\xbf[Event \"b\"]\nd4 *", "e2e4|d2d4");
}

TEST(a_title_is_passed_over)
{
    assert_outline("My games\n========\n\n[Event \"a\"]\ne4 *\nRound 2\n[Event \"b\"]\nd4 *", "e2e4|d2d4");
    assert_outline("2024 club games (with 1. e4)\n1. e4", "e2e4");
    assert_outline("# Blitz\ne4", "e2e4");
    assert_outline("*** Blitz ***\n\n[Event \"a\"]\ne4", "e2e4");
    assert_outline("My games\n***\n[Event \"a\"]\ne4", "e2e4");
}

TEST(moves_that_cannot_be_read_are_not_mistaken_for_a_title)
{
    assert_outline_has("Sf3 Sf6\nc4 e6", "<f, line 1: move 1: 'Sf3'");
    assert_outline_has("1. Sf3 *\n[Event \"b\"]\nd4 *", "<f, line 1: move 1: 'Sf3'");
    assert_outline("Dear diary\nno chess today", "<f, line 1: move 1: 'Dear' is not a move>");
}

TEST(a_bad_game_is_reported_and_the_next_is_read)
{
    assert_outline("e4 *\n[Event \"b\"]\n1. e4 e5\n2. Ke3 (2. d4 *) Nc6 {x\n[y]} *\n[Event \"c\"]\nd4 *",
                   "e2e4|<f, line 4: game 2: move 2: 'Ke3' is not a legal move for White>|d2d4");
    assert_outline_has("[Event \"a]\n[Site \"b\"]\ne4 *\n[Event \"c\"]\nd4", "[Name \"value\"]>|d2d4");
    assert_outline_has("e4 (d5) e5", "move 1 of a variation: 'd5'");
    assert_outline_has("e4 e5) Nf3", "closes no variation");
    assert_outline_has("1. (d4) e4", "no move comes before it");
    assert_outline_has("e4 5755 Nf3", "'5755' is not a move");
}

TEST(an_error_quotes_neither_control_characters_nor_half_a_character)
{
    assert_outline_has("e4 \x1b\xc2\x9bx", "'???x'");
    assert_outline_has("e4 xéééééééééééééééééééééé", "é?' is not a move");
}

TEST(an_open_bracket_does_not_swallow_the_next_game)
{
    assert_outline("1. e4 {good\ne5 *\n\n[Event \"b\"]\n1. d4 {fine} *",
                   "<f, line 1: the comment that opens with '{' is never closed>|d2d4");
    assert_outline("1. e4 (1. c4\ne5 *\n\n[Event \"b\"]\n1. d4 *",
                   "<f, line 1: the variation that opens with '(' is never closed>|d2d4");
    assert_outline_has("1. e4 e5 1-0 {cut off", "never closed");
}

TEST(a_missing_move_is_noticed_even_when_the_next_is_legal_for_the_other_side)
{
    assert_outline_has("1. d4 e5 2. e4 3. d5", "'d5' is numbered as White's move, but Black has not moved");
    assert_outline_has("1. d4 e5 2... d5", "'d5' is numbered as Black's move, but White has not moved");
}

TEST(a_null_move_in_the_main_line_is_noted_and_passes_the_turn)
{
    PgnGame game = game_of("1. e4 e5\n2. Nf3 Z0 3. Bc4");
    GameRecord record = {0};

    assert_int_equal(game.null_move_line, 2);
    assert_int_equal(game.record.length, 3);
    assert_true(pgn_replay(&game, game.main_plies, &record));
    assert_string_equal(fen_of(&record.position).text,
                        "rnbqkbnr/pppp1ppp/8/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3");
    game_record_free(&record);
    assert_written_with(game, "2. Nf3 -- 3. Bc4 *");
    assert_outline_has("e4 f6 Qh5+ --", "null move, but Black is in check");
}

TEST(each_limit_is_reached_and_then_refused_with_its_number)
{
    static const char *const HUNDRED =
        "123456789 123456789 123456789 123456789 123456789 123456789 123456789 "
        "123456789 123456789 1234567890\n";

    assert_repeated_has("", "Nf3 Nf6 Ng1 Ng8\n", PGN_MAX_PLIES / 4, "* e4", "f6g8|e2e4");
    assert_repeated_has("", "Nf3 Nf6 Ng1 Ng8\n", PGN_MAX_PLIES / 4, "d4 * e4", "20000 plies>|e2e4");
    assert_repeated_has("e4", "(d4", PGN_MAX_DEPTH, "", "never closed");
    assert_repeated_has("e4", "(d4", PGN_MAX_DEPTH + 1, "", "256 levels");
    assert_repeated_has("e4", "(", PGN_MAX_DEPTH + 1, "", "256 levels");
    assert_repeated_has("e4", "(d4)", PGN_MAX_MOVES, "", "200000 plies");
    assert_repeated_has("e4 {", HUNDRED, LONGEST_LINE / 100 + 1, "} * d4", "4 MiB>|d2d4");
}

TEST(a_game_is_written_back_with_its_comments_glyphs_and_variations)
{
    assert_written_with(
        game_of("{Intro} 1.e4!? {best\n by test} (  {Or} 1.d4 (1.c4) d5 (Nf6)) e5± 2.Nf3 1-0 {Time}"),
        "\n\n{Intro} 1. e4 $5 {best by test} ({Or} 1. d4 d5 (1... Nf6)) (1. c4) 1... e5 $16\n"
        "2. Nf3 {Time} 1-0\n\n");
}

TEST(a_line_never_ends_inside_a_clock_command)
{
    assert_written_with(
        game_of("e4 {A remark that is just long enough to fill up most of one line [%clk 0:04:51]}"),
        "line\n[%clk 0:04:51]} *");
}

TEST(the_seven_standard_tags_come_first_and_the_others_are_kept)
{
    assert_written_with(game_of("[ECO \"A00\"]\n[white \"A\"]\n[FEN \"" ENDING "\"]\nKd7 0-1"),
                        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\"]\n"
                        "[Black \"?\"]\n[Result \"0-1\"]\n[SetUp \"1\"]\n[FEN \"" ENDING
                        "\"]\n[ECO \"A00\"]\n\n"
                        "30... Kd7 0-1\n");
    assert_written_with(game_of("[FEN \"" SHUFFLED "\"]"), "[Variant \"Chess960\"]");
}

TEST(names_and_comments_stay_text_when_written)
{
    PgnGame game = game_of("e4");

    assert_true(pgn_set_tag(&game, "White", "x\"]\n[FEN \"\\\x1b"));
    assert_written_with(game, "[White \"x\\\"] [FEN \\\"\\\\ \"]\n");
    game = game_of("e4");
    assert_true(pgn_add_comment(&game, pgn_main_node(&game, 0), "} e5\n\x1b{"));
    assert_written_with(game, "1. e4 {) e5 (} *");
}

TEST(added_notes_come_after_those_that_were_there)
{
    PgnGame game = game_of("e4! {Mine.} (d4) e5");
    const PgnIndex first = pgn_main_node(&game, 0);
    const Move line[] = {move_of(C2, C4, MOVE_NORMAL), move_of(C7, C5, MOVE_NORMAL)};

    pgn_add_glyph(&game, first, GLYPH_BLUNDER);
    pgn_add_glyph(&game, pgn_main_node(&game, 1), GLYPH_BLUNDER);
    assert_true(pgn_add_comment(&game, first, "Yours."));
    assert_true(pgn_add_comment(&game, pgn_add_variation(&game, first, line, 2) + 1, "Level."));
    assert_written_with(game, "1. e4 $1 {Mine. Yours.} (1. d4) (1. c4 c5 {Level.}) 1... e5 $4 *");
}

TEST(a_history_is_written_as_a_game)
{
    GameRecord record = game_record_from(NULL, "f3 e5 g4 Qh4");
    PgnGame game = {0};

    assert_true(pgn_game_from_record(&game, &record, DIALECT_STANDARD));
    game.result = PGN_BLACK_WINS;
    assert_written_with(game, "[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n");
    game_record_free(&record);
}
RUN_TESTS(cmocka_unit_test(move_text_may_be_laid_out_in_many_ways),
          cmocka_unit_test(signs_inside_and_after_a_move_do_not_split_it),
          cmocka_unit_test(the_result_comes_from_its_tag_or_else_from_the_moves),
          cmocka_unit_test(tags_are_read_with_or_without_escapes),
          cmocka_unit_test(the_fen_tag_alone_sets_the_start),
          cmocka_unit_test(chess960_is_known_by_all_its_names_before_or_after_the_fen),
          cmocka_unit_test(another_variant_is_refused_by_name),
          cmocka_unit_test(games_are_told_apart_without_blank_lines_results_or_tags),
          cmocka_unit_test(a_title_is_passed_over),
          cmocka_unit_test(moves_that_cannot_be_read_are_not_mistaken_for_a_title),
          cmocka_unit_test(a_bad_game_is_reported_and_the_next_is_read),
          cmocka_unit_test(an_error_quotes_neither_control_characters_nor_half_a_character),
          cmocka_unit_test(an_open_bracket_does_not_swallow_the_next_game),
          cmocka_unit_test(a_missing_move_is_noticed_even_when_the_next_is_legal_for_the_other_side),
          cmocka_unit_test(a_null_move_in_the_main_line_is_noted_and_passes_the_turn),
          cmocka_unit_test(each_limit_is_reached_and_then_refused_with_its_number),
          cmocka_unit_test(a_game_is_written_back_with_its_comments_glyphs_and_variations),
          cmocka_unit_test(a_line_never_ends_inside_a_clock_command),
          cmocka_unit_test(the_seven_standard_tags_come_first_and_the_others_are_kept),
          cmocka_unit_test(names_and_comments_stay_text_when_written),
          cmocka_unit_test(added_notes_come_after_those_that_were_there),
          cmocka_unit_test(a_history_is_written_as_a_game))
