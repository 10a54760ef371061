#include "tests/support/testing.h"

#include <string.h>

#include "cli/terminal/line_editor.h"
#include "cli/terminal/pointer.h"
#include "cli/terminal/wrap.h"
#include "games/chess/chess.h"
#include "sys/keyboard.h"

static const char *unread;

static int read_scripted(Milliseconds timeout)
{
    (void)timeout;
    return *unread != '\0' ? (unsigned char)*unread++ : KEYBOARD_NOTHING;
}

static KeyPress key_of(const char *bytes)
{
    KeyReader reader = {.read = read_scripted};

    unread = bytes;
    return key_read(&reader, 0);
}

static const char *edited(LineEditor *editor, const char *bytes)
{
    KeyReader reader = {.read = read_scripted};

    for (unread = bytes; *unread != '\0' || reader.held != 0;) {
        const KeyPress key = key_read(&reader, 0);

        line_editor_press(editor, key);
        if (key.kind == KEY_ENTER) {
            line_editor_remember(editor);
            line_editor_clear(editor);
        }
    }
    return editor->text;
}

/* What choosing two squares gives. */
static PointedActions pointed(const char *fen, Square first, Square second)
{
    static ActionList actions;
    Error error;
    View view;
    GameState *game = CHESS_RULES.create(&(GameSetup){.position = fen}, &error);
    Pointer pointer = {&view, &actions, SEAT_FIRST, NO_CELL};

    CHESS_RULES.view(game, SEAT_FIRST, &view);
    CHESS_RULES.actions(game, SEAT_FIRST, &actions);
    assert_int_equal(pointer_choose(&pointer, first).count, 0);

    PointedActions result = pointer_choose(&pointer, second);
    Verdict verdict;
    if (result.count == 1 && CHESS_RULES.preview(game, SEAT_FIRST, result.texts[0], &verdict, NULL))
        memcpy(result.texts[0], verdict.action, ACTION_SIZE);
    CHESS_RULES.destroy(game);
    return result;
}

TEST(arrows_are_read_in_both_of_their_forms)
{
    assert_int_equal(key_of("\x1b[A").kind, KEY_UP);
    assert_int_equal(key_of("\x1bOD").kind, KEY_LEFT);
    assert_int_equal(key_of("\x1b").kind, KEY_ESCAPE);
}

TEST(only_pressing_the_left_button_is_a_click)
{
    const KeyPress click = key_of("\x1b[<0;12;7M");

    assert_int_equal(click.kind, KEY_CLICK);
    assert_int_equal(click.point.x, 11);
    assert_int_equal(click.point.y, 6);
    assert_int_equal(key_of("\x1b[M ,'").point.x, 11);
    assert_int_equal(key_of("\x1b[<0;12;7m").kind, KEY_NONE);
    assert_int_equal(key_of("\x1b[<2;12;7M").kind, KEY_NONE);
    assert_int_equal(key_of("\x1b[<0;12M").kind, KEY_NONE);
}

TEST(a_line_is_edited_by_characters_and_words)
{
    static LineEditor editor;

    assert_string_equal(edited(&editor, "N3\x1b[Df"), "Nf3");
    assert_string_equal(edited(&editor, "\x01\x1b[3~\u2658"), "\u2658f3");
    assert_string_equal(edited(&editor, "\x7f"), "f3");
    assert_string_equal(edited(&editor, "\x05 and more\x17"), "f3 and ");
    assert_string_equal(edited(&editor, "\x15\x1b[15~\x1bx"), "x");
}

TEST(earlier_lines_come_back_and_the_draft_is_kept)
{
    static LineEditor editor;

    assert_string_equal(edited(&editor, "e4\rhint\rhint\rdra\x10\x10\x10"), "e4");
    assert_string_equal(edited(&editor, "\x0e"), "hint");
    assert_string_equal(edited(&editor, "\x0e\x0e"), "dra");
}

TEST(castling_is_chosen_by_the_kings_square_or_by_the_rook)
{
    const char *fen = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";

    assert_string_equal(pointed(fen, E1, G1).texts[0], "O-O");
    assert_string_equal(pointed(fen, E1, H1).texts[0], "O-O");
    assert_string_equal(pointed(fen, E1, A1).texts[0], "O-O-O");
}

TEST(in_chess960_a_step_of_the_king_is_not_taken_for_castling)
{
    const char *fen = "4k3/8/8/8/8/8/8/5K1R w H - 0 1";

    assert_string_equal(pointed(fen, F1, G1).texts[0], "Kg1");
    assert_string_equal(pointed(fen, F1, H1).texts[0], "O-O");
}

TEST(an_illegal_square_is_passed_on_but_an_own_piece_is_chosen_instead)
{
    assert_string_equal(pointed(NULL, G1, G3).texts[0], "g1g3");
    assert_int_equal(pointed(NULL, G1, E2).count, 0);
}

TEST(text_is_wrapped_at_spaces_and_keeps_its_indents)
{
    const char *text = "one two three\n\n  \u265e four";
    const char *const LINES[] = {"one two", "three", "", "  \u265e four"};

    for (int i = 0; i < COUNT_OF(LINES); i++) {
        const Word line = wrap_next_line(&text, 8);

        assert_int_equal(line.length, strlen(LINES[i]));
        assert_memory_equal(line.start, LINES[i], strlen(LINES[i]));
    }
    assert_int_equal(wrap_count_lines("unbreakable", 4), 3);
}

TEST(control_characters_never_reach_the_screen)
{
    static Canvas canvas;
    TextBuffer row = {0};

    canvas_clear(&canvas, (Size){10, 1});
    canvas_print(&canvas, (Point){0, 0}, (Style){0}, "a\x1b[2J\xc2\x9b\xff");
    canvas_write_row(&canvas, 0, true, &row);
    assert_string_equal(row.data, "a?[2J??");
    text_buffer_free(&row);
}
RUN_TESTS(cmocka_unit_test(arrows_are_read_in_both_of_their_forms),
          cmocka_unit_test(only_pressing_the_left_button_is_a_click),
          cmocka_unit_test(a_line_is_edited_by_characters_and_words),
          cmocka_unit_test(earlier_lines_come_back_and_the_draft_is_kept),
          cmocka_unit_test(castling_is_chosen_by_the_kings_square_or_by_the_rook),
          cmocka_unit_test(in_chess960_a_step_of_the_king_is_not_taken_for_castling),
          cmocka_unit_test(an_illegal_square_is_passed_on_but_an_own_piece_is_chosen_instead),
          cmocka_unit_test(text_is_wrapped_at_spaces_and_keeps_its_indents),
          cmocka_unit_test(control_characters_never_reach_the_screen))
