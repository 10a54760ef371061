/* Positions whose point any chess teacher would name, explained with the engine at hand. */
#include "tests/support/testing.h"

#include "coach/lesson.h"
#include "coach/opening_names.h"
#include "coach/openings_table.h"
#include "coach/reasons.h"
#include "coach/themes.h"
#include "notation/movetext.h"
#include "tests/support/lines.h"

#include <string.h>

static const char RUY_LOPEZ[] = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O";

static Sentence explained(const char *fen, const char *moves, const char *move, Wording wording)
{
    Error error;
    const Probe probe = {engine_create(1, 1, &error), 25000};
    GameRecord record = game_record_from(fen, moves);
    const Line line = probe_move(&probe, &record.position, move_in(&record.position, move));
    Reasons reasons;

    reasons_find(&probe, &record.position, &line, &reasons);
    engine_destroy(probe.engine);
    game_record_free(&record);
    return reasons_text(&reasons, wording, MAX_REASONS);
}

TEST(a_threat_that_takes_two_moves_to_see_is_met)
{
    assert_contains(explained(NULL, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5", "d5", WORDING_FULL).text,
                    "meets the threat of Nxf7");
}

TEST(a_quiet_pawn_move_prevents_a_pin)
{
    assert_contains(explained(NULL, RUY_LOPEZ, "h3", WORDING_FULL).text,
                    "It prevents Bg4, which would pin the knight on f3.");
    assert_string_equal(explained(NULL, RUY_LOPEZ, "h3", WORDING_KIDS).text,
                        "It keeps the bishop out of g4.");
}

TEST(the_basic_endings_are_named)
{
    assert_contains(explained("8/4k3/8/8/4K3/4P3/8/8 b", "", "Ke6", WORDING_FULL).text,
                    "takes the opposition");
    assert_contains(explained("4k3/R7/8/3KP3/8/8/8/7r b", "", "Rh6", WORDING_FULL).text,
                    "It sets up Philidor's defence");
    assert_contains(explained("4k3/R7/8/3KP3/8/8/8/7r b", "", "Rb1", WORDING_FULL).text,
                    "The textbook move is Rh6");
    assert_contains(explained("1K1k4/1P6/8/8/8/8/r7/2R5 w", "", "Rd1", WORDING_FULL).text, "Lucena's win");
    assert_contains(explained("8/8/8/8/P4k2/8/8/7K b", "", "Ke5", WORDING_FULL).text,
                    "into the square of the pawn on a4");
}

TEST(a_lesson_prefers_the_good_move_that_shows_its_idea)
{
    const Position position = position_from("1K1k4/1P6/8/8/8/8/r7/2R5 w");
    Line lines[] = {line_from(&position, "Rc6 Kd7", 700), line_from(&position, "Rd1 Ke7", 690)};
    Reason reason;

    assert_int_equal(lesson_choose(&(Probe){0}, LESSON_BRIDGE, &position, lines, 2, &reason), 1);
    lines[1].score = 200;
    assert_int_equal(lesson_choose(&(Probe){0}, LESSON_BRIDGE, &position, lines, 2, &reason), -1);
}

static bool has_theme(const char *fen, const char *moves, Theme theme)
{
    const Position position = position_from(fen);
    const Line line = line_from(&position, moves, 0);

    return themes_include(themes_of_solution(&position, line.moves, line.length), theme);
}

TEST(each_tactic_has_its_theme_and_no_other)
{
    static const struct {
        const char *fen;
        const char *moves;
        Theme theme;
    } CASES[] = {
        {"r3k3/7p/8/3N4/8/8/7P/4K3 w", "Nc7 Kd7 Nxa8", THEME_FORK},
        {"4k3/3p4/4q3/8/8/8/5K2/R7 w", "Re1 Kd8 Rxe6", THEME_PIN},
        {"4q3/8/8/4k3/8/8/8/R5K1 w", "Re1 Kd5 Rxe8", THEME_SKEWER},
        {"3q2k1/5pp1/7p/8/8/3B4/5PPP/3R2K1 w", "Bh7 Kxh7 Rxd8", THEME_DISCOVERED_ATTACK},
        {"6k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w", "Rxd5", THEME_HANGING_PIECE},
        {"6k1/8/8/8/8/1P6/b1P5/2K5 w", "Kb2 Kf7 Kxa2", THEME_TRAPPED_PIECE},
        {"3qk3/5p2/8/8/2B5/8/7P/3QK3 w", "Bxf7 Kxf7 Qxd8", THEME_DEFLECTION},
        {"6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8", THEME_BACK_RANK_MATE},
    };

    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int other = 0; other < COUNT_OF(CASES); other++) {
            if (has_theme(CASES[i].fen, CASES[i].moves, CASES[other].theme) != (i == other))
                fail_msg("%s is wrong about %s", THEME_WORDS[CASES[other].theme].name, CASES[i].moves);
        }
    }
}

static OpeningName opening_after(const char *moves)
{
    GameRecord record = game_record_from(NULL, moves);
    OpeningName opening;

    opening_of(&record, &opening);
    game_record_free(&record);
    return opening;
}

TEST(an_opening_is_found_through_a_transposition_and_kept_after_it_is_left)
{
    const OpeningName opening = opening_after("c4 e6 Nc3 Nf6 d4 Bb4 h4 h5");

    assert_string_equal(opening.name, "Nimzo-Indian Defense");
    assert_string_equal(opening.eco, "E20");
    assert_int_equal(opening.known_plies, 6);
    assert_string_equal(opening_after("").name, "");
}

TEST(every_row_of_the_table_is_legal_and_gives_its_own_name)
{
    for (int i = 0; i < OPENING_ROW_COUNT; i++) {
        const char *start = strchr(OPENING_ROWS[i], '|') + 1;
        Sentence moves;

        sentence_set(&moves, "%.*s", (int)strcspn(start, "|"), start);
        assert_string_equal(opening_after(moves.text).name, strrchr(start, '|') + 2);
    }
}

RUN_TESTS(cmocka_unit_test(a_threat_that_takes_two_moves_to_see_is_met),
          cmocka_unit_test(a_quiet_pawn_move_prevents_a_pin), cmocka_unit_test(the_basic_endings_are_named),
          cmocka_unit_test(a_lesson_prefers_the_good_move_that_shows_its_idea),
          cmocka_unit_test(each_tactic_has_its_theme_and_no_other),
          cmocka_unit_test(an_opening_is_found_through_a_transposition_and_kept_after_it_is_left),
          cmocka_unit_test(every_row_of_the_table_is_legal_and_gives_its_own_name))
