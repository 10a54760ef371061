#!/usr/bin/env python3
"""How truly an engine scores endings without tablebases: random positions of four men, and known fortresses."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine
import chess.syzygy

ONE_PAWN = 100
MEN = [chess.PAWN, chess.PAWN, chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN]

# Draws from the books on endings, with more than four men or too rare to come up at random.
FORTRESSES = [
    "k7/8/8/P7/8/8/4K3/2B5 w",  # the wrong bishop
    "7k/8/7P/7P/8/3B4/4K3/8 b",
    "R7/6k1/P4r2/8/8/8/4K3/8 w",  # Vancura's defence
    "4k3/R7/1r6/3KP3/8/8/8/8 w",  # Philidor's
    "8/Q7/8/8/7K/8/2p5/2k5 w",  # a queen against a bishop's pawn
    "8/3Q4/8/8/7K/8/p7/1k6 w",  # and against a rook's pawn
    "k7/P7/1K6/8/8/8/8/6N1 w",  # a knight and a rook's pawn on the seventh rank
    "6k1/6p1/5r2/8/8/8/3Q4/4K3 w",  # a rook and a pawn against a queen
    "8/4k3/2b5/3pP3/3K4/4B3/8/8 w",  # bishops of opposite colours
    "6bk/8/6K1/8/8/8/1R6/8 b",  # a bishop against a rook, in the safe corner
]


def random_ending(rng: random.Random) -> chess.Board:
    while True:
        board = chess.Board(None)
        pieces = [chess.Piece(chess.KING, color) for color in chess.COLORS]
        pieces += [chess.Piece(rng.choice(MEN), rng.choice(chess.COLORS)) for _ in range(2)]
        for square, piece in zip(rng.sample(chess.SQUARES, len(pieces)), pieces, strict=True):
            board.set_piece_at(square, piece)
        if board.is_valid() and not board.is_game_over():
            return board


def endings(tables: chess.syzygy.Tablebase, count: int, seed: int) -> Iterator[tuple[chess.Board, int]]:
    """As many draws as wins, with the result for the side to move. A capture at once would make it too easy."""
    rng = random.Random(seed)
    wanted = {False: count, True: count}
    while any(wanted.values()):
        board = random_ending(rng)
        result = tables.probe_wdl(board)
        if abs(result) != 1 and wanted[result != 0] > 0 and not any(board.generate_legal_captures()):
            wanted[result != 0] -= 1
            yield board, result
    for fen in FORTRESSES:
        yield chess.Board(fen), 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("--syzygy", type=Path, required=True, help="a folder with the tables of three and four men")
    parser.add_argument("--count", type=int, default=300, help="draws, and as many wins (default %(default)s)")
    parser.add_argument("--nodes", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    asked: Counter[str] = Counter()
    wrong: Counter[str] = Counter()
    with (
        chess.syzygy.open_tablebase(str(arguments.syzygy)) as tables,
        chess.engine.SimpleEngine.popen_uci(arguments.engine) as engine,
    ):
        for board, result in endings(tables, arguments.count, arguments.seed):
            info = engine.analyse(board, chess.engine.Limit(nodes=arguments.nodes), game=object())
            score = info["score"].relative.score(mate_score=100_000)
            kind = "draws scored above a pawn" if result == 0 else "wins scored below a pawn"
            asked[kind] += 1
            if abs(score) > ONE_PAWN if result == 0 else score * result / 2 < ONE_PAWN:
                wrong[kind] += 1
                print(f"{board.fen()}: {score}, but it is {'drawn' if result == 0 else 'decided'}")
    for kind in sorted(asked):
        print(f"{kind}: {wrong[kind]} of {asked[kind]} ({wrong[kind] / asked[kind]:.1%})")


if __name__ == "__main__":
    main()
