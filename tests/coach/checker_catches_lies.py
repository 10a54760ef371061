"""The check of reasons must be able to fail. Run from the project's root, with PYTHONPATH=tools."""

import unittest

from check_reasons import complaints, complaints_about_move

FEN = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1"
WINNING, IDLE = "Nc7+ Kd7 Nxa8 Kc6", "Nc7+ Kd7 Nb5 Kc6"
FORK = "The knight on c7 forks the king on e8 and the rook on a8."


def is_false(kind, text, line=WINNING):
    answer = {
        "fen": FEN,
        "line": line.split(),
        "score": {"cp": 300},
        "reasons": [{"kind": kind, "text": text}],
    }
    return bool(list(complaints(answer)))


class Checker(unittest.TestCase):
    def test_true_claims_pass(self):
        self.assertFalse(is_false("fork", FORK))
        self.assertFalse(is_false("wins-material", "That wins the rook on a8."))

    def test_a_piece_must_stand_where_it_is_named(self):
        self.assertTrue(is_false("fork", FORK.replace("rook", "queen")))

    def test_a_named_attack_must_exist(self):
        self.assertTrue(is_false("fork", FORK.replace("king on e8", "pawn on h7")))

    def test_the_line_must_win_the_material(self):
        self.assertTrue(is_false("fork", FORK, IDLE))
        self.assertTrue(is_false("wins-material", "That wins the rook on a8.", IDLE))
        self.assertTrue(is_false("wins-material", "That wins the rook on a8 and the pawn on h7."))

    def test_unknown_wording_or_the_wrong_kind_is_false(self):
        self.assertTrue(is_false("fork", "A fine move."))
        self.assertTrue(is_false("pin", FORK))


def faults_in_review(text, played, better, evidence=""):
    move = {
        "mark": "mistake",
        "line": played.split(),
        "score": {"cp": -80},
        "better_line": better.split(),
        "better_score": {"cp": 20},
        "reasons": [{"text": text, "line": evidence.split()}],
    }
    return " ".join(complaints_about_move("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", move))


class ReviewChecker(unittest.TestCase):
    MEETS = "Nc6 was better: it meets the threat of Nxe5, which would win the pawn on e5."

    def test_a_reason_that_tells_the_moves_apart_passes(self):
        self.assertEqual(faults_in_review(self.MEETS, "a6 Nxe5 Qe7 d4", "Nc6 Bb5", "-- Nxe5"), "")

    def test_a_reason_that_is_as_true_of_the_played_move_fails(self):
        self.assertIn("as true", faults_in_review(self.MEETS, "d6 d4", "Nc6 Bb5", "-- Nxe5"))
        self.assertIn("as true", faults_in_review("Nc6 was better: it develops the knight.", "Nh6 d4", "Nc6 Bb5"))

    def test_what_a_move_allows_must_be_in_its_line(self):
        allows = "It allows Nxe5, which wins the pawn on e5."
        self.assertEqual(faults_in_review(allows, "a6 Nxe5 Qe7 d4", "Nc6"), "")
        self.assertNotEqual(faults_in_review(allows, "a6 d4", "Nc6"), "")
        self.assertNotEqual(faults_in_review("After d4, White has the bishop pair.", "a6 d4", "Nc6"), "")

    def test_what_a_line_leaves_must_be_on_its_board(self):
        won = "After Nxe5, White has won a pawn"
        self.assertEqual(faults_in_review(f"{won}.", "a6 Nxe5 Qe7", "Nc6"), "")
        self.assertNotEqual(faults_in_review("After Nxe5, White has won a knight.", "a6 Nxe5 Qe7", "Nc6"), "")
        self.assertNotEqual(faults_in_review(f"{won}, and has the open e-file.", "a6 Nxe5 Qe7", "Nc6"), "")

    def test_a_remedy_must_be_the_better_moves_alone(self):
        guards = "Nc6 was better: it guards the pawn on e5."
        self.assertEqual(faults_in_review(guards, "a6 Nxe5", "Nc6 Bb5"), "")
        self.assertIn("as true", faults_in_review(guards, "d6 d4", "Nc6 Bb5"))
        self.assertNotEqual(faults_in_review("Nf6 was better: it guards the pawn on e5.", "a6 Nxe5", "Nf6 d3"), "")


if __name__ == "__main__":
    unittest.main()
