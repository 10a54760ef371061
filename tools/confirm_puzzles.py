#!/usr/bin/env python3
"""Have Stockfish confirm that each of a puzzle's moves is the only one that wins, or that holds.

Confirmed lines go to standard output, the easiest first, and failures to standard error. Exits
with 1 if any puzzle fails, unless --drop is given.
"""

import argparse
import fileinput
import re
import sys

import chess
import chess.engine

# In Stockfish's centipawns, of which 100 win about half of its games.
WINNING = 200
NOT_WINNING = 100
LEAST_LEAD = 200
HOLDING = -80
LOSING = -180
MATE = 100_000


def fault_of_move(
    engine: chess.engine.SimpleEngine, board: chess.Board, move: chess.Move, nodes: int, defends: bool
) -> str:
    """Empty if there is none."""
    lines = engine.analyse(board, chess.engine.Limit(nodes=nodes), multipv=2, game=board.root().fen())
    scores = [line["score"].relative.score(mate_score=MATE) for line in lines]
    if lines[0]["pv"][0] != move:
        return f"{board.san(lines[0]['pv'][0])} is better than {board.san(move)}"
    if scores[0] < (HOLDING if defends else WINNING):
        return f"{board.san(move)} scores only {scores[0]}"
    if len(lines) > 1 and scores[1] > (LOSING if defends else min(NOT_WINNING, scores[0] - LEAST_LEAD)):
        return f"besides {board.san(move)}, {board.san(lines[1]['pv'][0])} scores {scores[1]}"
    return ""


def fault_of_puzzle(engine: chess.engine.SimpleEngine, line: str, nodes: int) -> str:
    try:
        board, operations = chess.Board.from_epd(line)
    except ValueError as error:
        return str(error)
    solution = operations.get("pv")
    if not board.is_valid() or not isinstance(solution, list) or len(solution) % 2 == 0:
        return "it needs a legal position, and a pv that ends with the solver's move"
    defends = operations.get("c2") == "defence"
    for ply, move in enumerate(solution):
        before = board.copy()
        board.push(move)
        # Any mate is accepted, so a mating move needs no second opinion.
        if ply % 2 == 0 and not board.is_checkmate() and (fault := fault_of_move(engine, before, move, nodes, defends)):
            return fault
    return ""


def difficulty(line: str) -> int:
    stated = re.search(r'"difficulty (\d+)"', line)
    return int(stated[1]) if stated else 0


def confirm(arguments: argparse.Namespace) -> int:
    confirmed = set()
    failures = 0
    with chess.engine.SimpleEngine.popen_uci(arguments.stockfish, timeout=120) as engine:
        engine.configure({"Hash": 2})
        for number, line in enumerate(filter(None, map(str.strip, fileinput.input(arguments.files))), 1):
            if line.startswith("#"):
                continue
            if fault := fault_of_puzzle(engine, line, arguments.nodes):
                failures += 1
                print(f"puzzle {number}: {fault}", file=sys.stderr)
            else:
                confirmed.add(line)
    for line in sorted(confirmed, key=lambda each: (difficulty(each), each)):
        print(line)
    print(f"{len(confirmed)} confirmed, {failures} failed", file=sys.stderr)
    return 0 if confirmed and (arguments.drop or failures == 0) else 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", help="EPD, as `luft mine` writes it; - is standard input")
    parser.add_argument("--stockfish", default="stockfish")
    parser.add_argument("--nodes", type=int, default=40_000, help="for each move")
    parser.add_argument("--drop", action="store_true", help="leave out those that fail, and succeed")
    try:
        return confirm(parser.parse_args())
    except (OSError, UnicodeError, chess.engine.EngineError) as error:
        print(f"confirm_puzzles: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
