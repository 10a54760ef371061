"""The check of reasons must be able to fail. Run from the project's root, with PYTHONPATH=tools."""

import unittest

from check_reasons import complaints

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


if __name__ == "__main__":
    unittest.main()
