"""Luft as other people's programs see it: python-chess, PolyGlot's xboard adapter and pgn-extract.

Searches are bounded by nodes or depth wherever the client allows, so a slow machine only takes longer.
"""

import io
import json
import logging
import os
import random
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import chess
import chess.engine
import chess.pgn
from chess.engine import Limit

LUFT = os.path.abspath(os.environ.get("LUFT", "./luft"))
QUICK = Limit(nodes=1500)
PATIENCE = 60
LONGEST_GAME = 600


def peer(name):
    path = shutil.which(name, path=os.environ["PATH"] + os.pathsep + "/usr/games")
    if path is None:
        raise AssertionError(f"{name} is missing: apt-get install {name}")
    return path


class ClientTest(unittest.TestCase):
    """python-chess only logs an illegal line or output that it cannot parse, so a log entry is a failure."""

    def setUp(self):
        complaints = io.StringIO()
        handler = logging.StreamHandler(complaints)
        handler.setLevel(logging.WARNING)
        # PolyGlot's own features and status lines are no concern of Luft's.
        handler.addFilter(lambda record: not re.search("Rejecting feature|stat01:", record.getMessage()))
        logger = logging.getLogger("chess")
        logger.addHandler(handler)
        self.addCleanup(logger.removeHandler, handler)
        self.addCleanup(lambda: self.assertEqual(complaints.getvalue(), ""))
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def start(self, command=LUFT):
        engine = chess.engine.SimpleEngine.popen_uci(command, timeout=PATIENCE)
        self.addCleanup(engine.close)
        return engine

    def play_out(self, board, choose):
        while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
            self.assertLess(board.ply(), LONGEST_GAME)
            move = choose(board)
            self.assertIn(move, board.legal_moves)
            board.push(move)
        return board


class PythonChess(ClientTest):
    def test_a_whole_game_has_a_scored_line_behind_every_move(self):
        engine = self.start()

        def choose(board):
            result = engine.play(board, QUICK, info=chess.engine.INFO_ALL)
            self.assertEqual(result.info["pv"][0], result.move)
            self.assertIn("score", result.info)
            return result.move

        self.assertIn("Luft", engine.id["name"])
        self.play_out(chess.Board(), choose)
        engine.quit()
        self.assertEqual(engine.returncode.result(), 0)

    def test_a_whole_game_with_pondering_has_hits_and_misses(self):
        engines = {chess.WHITE: self.start(), chess.BLACK: self.start()}
        expected = {}
        hits = set()

        def choose(board):
            if expected.get(board.turn) is not None:
                hits.add(expected[board.turn] == board.peek())
            limit = Limit(white_clock=60, black_clock=60, white_inc=1, black_inc=1, nodes=1500)
            result = engines[board.turn].play(board, limit, ponder=True)
            expected[board.turn] = result.ponder
            return result.move

        self.play_out(chess.Board(), choose)
        for engine in engines.values():
            engine.quit()
        self.assertEqual(hits, {True, False})

    def test_a_whole_game_against_stockfish(self):
        engines = {chess.WHITE: self.start(), chess.BLACK: self.start(peer("stockfish"))}
        self.play_out(chess.Board(), lambda board: engines[board.turn].play(board, QUICK).move)

    def test_a_random_mover_is_mated_in_chess960(self):
        engine = self.start()
        rng = random.Random(1)

        def choose(board):
            if board.turn == chess.WHITE:
                return engine.play(board, QUICK).move
            return rng.choice(list(board.generate_castling_moves()) or list(board.legal_moves))

        for start in (0, 356, 959):
            self.assertEqual(self.play_out(chess.Board.from_chess960_pos(start), choose).result(), "1-0")

    def test_castling_is_understood_in_both_dialects(self):
        engine = self.start()
        for board in (
            chess.Board("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"),
            chess.Board("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", chess960=True),
            chess.Board("1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 0 1", chess960=True),
        ):
            for castling in list(board.generate_castling_moves()):
                self.assertEqual(engine.play(board, QUICK, root_moves=[castling]).move, castling)
                after = board.copy()
                after.push(castling)
                self.assertIn(engine.play(after, QUICK).move, after.legal_moves)

    def test_multipv_gives_distinct_sorted_lines(self):
        engine = self.start()
        engine.configure({"UCI_ShowWDL": True, "Threads": 2})
        for wanted, expected in ((4, 4), (50, 20)):
            lines = engine.analyse(chess.Board(), Limit(depth=5), multipv=wanted)
            scores = [line["score"].relative for line in lines]
            self.assertEqual(len({line["pv"][0] for line in lines}), expected)
            self.assertEqual(scores, sorted(scores, reverse=True))
            self.assertEqual({line["wdl"].relative.total() for line in lines}, {1000})

    def test_endless_analysis_finds_a_mate_and_stops_when_told(self):
        board = chess.Board("r5k1/5ppp/8/8/8/8/4R3/4R1K1 w - - 0 1")
        with self.start().analysis(board) as analysis:
            mate = next(info for info in analysis if "score" in info and info["score"].is_mate())
            analysis.stop()
            self.assertEqual(analysis.wait().move, chess.Move.from_uci("e2e8"))
        self.assertEqual(mate["score"].white(), chess.engine.Mate(2))

    def test_a_finished_game_has_a_score_and_no_move(self):
        result = self.start().play(chess.Board("7k/6Q1/6K1/8/8/8/8/8 b - - 0 1"), QUICK, info=chess.engine.INFO_ALL)
        self.assertIsNone(result.move)
        self.assertEqual(result.info["score"].relative, chess.engine.Mate(0))


class PolyGlot(ClientTest):
    def start_adapter(self):
        settings = self.folder / "polyglot.ini"
        settings.write_text(f'[PolyGlot]\nEngineCommand = "{LUFT}"\nSettingsDir = {self.folder}\n[Engine]\n')
        engine = chess.engine.SimpleEngine.popen_xboard([peer("polyglot"), str(settings)], timeout=PATIENCE)
        self.addCleanup(engine.close)
        return engine

    def test_a_whole_game(self):
        engine = self.start_adapter()
        opponent = self.start()

        def choose(board):
            if board.turn == chess.BLACK:
                return opponent.play(board, Limit(depth=1)).move
            result = engine.play(board, Limit(depth=5, time=10), info=chess.engine.INFO_ALL)
            self.assertEqual(result.info["pv"][0], result.move)
            return result.move

        self.play_out(chess.Board(), choose)

    def test_analysis(self):
        with self.start_adapter().analysis(chess.Board("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")) as analysis:
            mate = next(info for info in analysis if "score" in info and info["score"].is_mate())
            analysis.stop()
            analysis.wait()
        self.assertEqual(mate["pv"], [chess.Move.from_uci("a1a8")])


def random_game(rng, board):
    game = chess.pgn.Game.from_board(board)
    game.headers["White"] = "Réti"
    node = game
    while board.ply() < 60 and not board.is_game_over():
        moves = list(board.generate_castling_moves()) * 20 + list(board.legal_moves)
        move, other = rng.choice(moves), rng.choice(moves)
        parent, node = node, node.add_variation(move)
        if other != move and rng.random() < 0.2:
            parent.add_variation(other, starting_comment="or", nags=[chess.pgn.NAG_DUBIOUS_MOVE])
            node.comment = f"note {board.ply()} [%clk 0:01:00]"
        board.push(move)
    return game


class Files(ClientTest):
    def setUp(self):
        super().setUp()
        rng = random.Random(2)
        starts = [chess.Board() for _ in range(5)] + [chess.Board.from_chess960_pos(n) for n in (3, 400, 901)]
        self.games = [random_game(rng, board) for board in starts]
        self.path = self.folder / "games.pgn"
        self.path.write_text("\n\n".join(map(str, self.games)), encoding="utf-8")

    def run_luft(self, *arguments):
        return subprocess.run([LUFT, *map(str, arguments)], check=True, capture_output=True, encoding="utf-8").stdout

    def assert_last_positions(self, path):
        for number, game in enumerate(self.games, 1):
            answer = json.loads(self.run_luft("moves", path, "--game", number, "--json"))
            self.assertEqual(answer["fen"], game.end().board().fen())

    def test_games_that_python_chess_wrote_are_read_in_any_encoding(self):
        text = self.path.read_text(encoding="utf-8")
        for encoding, line_end in (("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r")):
            self.path.write_bytes(text.replace("\n", line_end).encode(encoding))
            self.assert_last_positions(self.path)

    def test_games_that_pgn_extract_wrote_are_read_in_any_notation(self):
        for notation in ("-Wsan", "-Wlalg", "-Whalg", "-Welalg", "-Wxlalg"):
            converted = self.folder / "converted.pgn"
            subprocess.run([peer("pgn-extract"), "--quiet", notation, "-o", converted, self.path], check=True)
            self.assert_last_positions(converted)

    def test_python_chess_finds_everything_again_in_games_that_luft_wrote(self):
        written = io.StringIO(self.run_luft("review", self.path, "--depth", 1))
        for game in self.games:
            copy = chess.pgn.read_game(written)
            self.assertEqual(copy.headers["White"], "Réti")
            self.assertEqual(copy.end().board().fen(), game.end().board().fen())
            for node, copied in zip(game.mainline(), copy.mainline(), strict=True):
                self.assertEqual(copied.clock(), node.clock())
                for variation in node.variations[1:]:
                    self.assertEqual(copied.variation(variation.move).starting_comment, "or")


if __name__ == "__main__":
    unittest.main()
