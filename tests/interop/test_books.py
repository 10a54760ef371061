"""Books and endgame tables against PolyGlot and python-chess.

The tests of tables run when SYZYGY names a folder that holds at least all 3- and 4-piece ones.
"""

import json
import os
import random
import subprocess
import unittest
from pathlib import Path

import chess
import chess.engine
import chess.pgn
import chess.polyglot
import chess.syzygy
from chess.engine import Limit
from test_clients import LUFT, ClientTest, peer

SYZYGY = os.environ.get("SYZYGY")
SAMPLES = int(os.environ.get("SYZYGY_SAMPLES", "20"))
GNUCHESS_BOOK = Path("/usr/share/games/gnuchess/book.bin")
BUILTIN_BOOK = Path(__file__).parents[2] / "book" / "builtin.bin"


def random_game(rng):
    """It prefers pawn moves and castling, which are where books go wrong."""
    board = chess.Board()
    while board.ply() < 60 and not board.is_game_over():
        moves = list(board.legal_moves)
        weights = [
            99 if board.is_castling(move) else 5 if board.piece_type_at(move.from_square) == chess.PAWN else 1
            for move in moves
        ]
        board.push(rng.choices(moves, weights)[0])
    game = chess.pgn.Game.from_board(board)
    game.headers["Result"] = rng.choice(["1-0", "0-1", "1/2-1/2"])
    return game


def entries(path):
    with chess.polyglot.open_reader(path) as reader:
        return sorted((entry.key, entry.raw_move, entry.weight) for entry in reader)


def probe(book, board):
    moves = " ".join(move.uci() for move in board.move_stack)
    command = [LUFT, "book", "probe", "--json", "--moves", moves, *(["--book", book] if book else [])]
    return {move["move"]: move["weight"] for move in json.loads(subprocess.check_output(command))["moves"]}


class Books(ClientTest):
    def assert_walks_agree(self, book, named):
        rng = random.Random(1)
        with chess.polyglot.open_reader(book) as reader:
            for _ in range(5):
                board = chess.Board()
                while listed := {e.move.uci(): e.weight for e in reader.find_all(board, minimum_weight=0)}:
                    self.assertEqual(probe(named, board), listed)
                    board.push_uci(rng.choices(list(listed), [weight + 1 for weight in listed.values()])[0])
                self.assertEqual(probe(named, board), {})
                self.assertGreater(board.ply(), 1)

    def test_luft_and_polyglot_make_the_same_book(self):
        rng = random.Random(1)
        games, ours, theirs = (self.folder / name for name in ("games.pgn", "ours.bin", "theirs.bin"))
        games.write_text("".join(f"{random_game(rng)}\n\n" for _ in range(40)))
        subprocess.check_output([LUFT, "book", "build", games, "--output", ours, "--plies", "60"])
        subprocess.check_output([peer("polyglot"), "make-book", "-pgn", games, "-bin", theirs, "-min-game", "1"])
        self.assertGreater(len(entries(ours)), 1000)
        self.assertEqual(entries(ours), entries(theirs))
        dump = self.folder / "dump.txt"
        subprocess.check_output([peer("polyglot"), "dump-book", "-bin", ours, "-color", "white", "-out", dump])
        self.assertIn("1: 1. ", dump.read_text())

    def test_python_chess_reads_the_built_in_book_as_luft_does(self):
        self.assert_walks_agree(BUILTIN_BOOK, None)

    @unittest.skipUnless(GNUCHESS_BOOK.exists(), "apt-get install gnuchess-book")
    def test_luft_reads_the_book_of_gnu_chess_as_python_chess_does(self):
        self.assert_walks_agree(GNUCHESS_BOOK, GNUCHESS_BOOK)


def random_ending(rng):
    while True:
        board = chess.Board(None)
        board.turn = rng.choice(chess.COLORS)
        squares = rng.sample(chess.SQUARES, 4)
        for square, letter in zip(squares, ["K", "k", *rng.choices("QRBNPqrbnp", k=2)], strict=True):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if board.is_valid() and not board.is_game_over():
            return board


@unittest.skipUnless(SYZYGY, "SYZYGY names no folder of tables")
class Tables(ClientTest):
    def setUp(self):
        super().setUp()
        self.tables = chess.syzygy.open_tablebase(SYZYGY)
        self.addCleanup(self.tables.close)
        self.engine = self.start()
        self.engine.configure({"SyzygyPath": SYZYGY})

    def longest_defence(self, board):
        def resistance(move):
            after = board.copy(stack=False)
            after.push(move)
            return -self.tables.probe_wdl(after), abs(self.tables.probe_dtz(after))

        return max(board.legal_moves, key=resistance)

    def test_scores_and_moves_agree_with_the_tables(self):
        rng = random.Random(1)
        for board in (random_ending(rng) for _ in range(10 * SAMPLES)):
            result = self.engine.play(board, Limit(depth=2), info=chess.engine.INFO_ALL)
            score, expected = result.info["score"].relative.score(mate_score=32000), self.tables.probe_wdl(board)
            self.assertEqual(score > 10000, expected == 2, board.fen())
            self.assertEqual(score < -10000, expected == -2, board.fen())
            self.assertEqual(score == 0, abs(expected) < 2, board.fen())
            self.assertGreater(result.info["tbhits"], 0)
            board.push(result.move)
            self.assertEqual(-self.tables.probe_wdl(board), expected, board.fen())

    def test_wins_are_won_at_depth_one_with_one_ply_to_spare(self):
        rng = random.Random(2)
        for sample in range(SAMPLES):
            while self.tables.probe_wdl(board := random_ending(rng)) != 2:
                pass
            board.halfmove_clock = 99 - self.tables.probe_dtz(board) if sample % 2 else 0
            winner, fen = board.turn, board.fen()
            self.play_out(
                board,
                lambda now, winner=winner: (
                    self.engine.play(now, Limit(depth=1)).move if now.turn == winner else self.longest_defence(now)
                ),
            )
            self.assertTrue(board.is_checkmate() and board.turn != winner, fen)


if __name__ == "__main__":
    unittest.main()
