#!/usr/bin/env python3
"""Measures UCI engines side by side, in one run and in the same way. Needs python-chess.

bench/peers.py tactics ./luft stockfish --file wacnew.epd    best moves found in 100 ms
bench/peers.py mates ./luft stockfish --file mates.epd       mates found in 100,000 nodes, and false ones
bench/peers.py speed ./luft stockfish --file middlegames.epd nodes a second, on one thread and on two
bench/peers.py perft ./luft stockfish                        nodes a second in `go perft`
bench/peers.py endings ./luft stockfish                      the first must mate the second, at 100 ms a move
"""

import argparse
import random
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import chess
import chess.engine
from chess.engine import Limit, SimpleEngine

HASH_MEGABYTES = 16
SHORT_THOUGHT = Limit(time=0.1)
PERFT_POSITIONS = {
    chess.STARTING_FEN: 6,
    "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/1PN1PN2/PB2BPPP/R2QK2R w KQ - 0 9": 5,
    "8/5pk1/4b1p1/3r4/1R6/4N1P1/5PK1/8 w - - 0 40": 6,
}
BASIC_MATES = ("Q", "R", "BB", "BN")


def start(program: str, threads: int = 1) -> SimpleEngine:
    engine = SimpleEngine.popen_uci(program)
    engine.configure({"Hash": HASH_MEGABYTES, "Threads": threads})
    return engine


def records(arguments: argparse.Namespace) -> Iterator[str]:
    lines = (line for line in arguments.file.read_text().splitlines() if line.count("/") >= 7)
    return islice(lines, 0, None, arguments.every)


def board_of(record: str) -> chess.Board:
    return chess.Board(" ".join(record.split()[:4]))


def tactics(program: str, arguments: argparse.Namespace) -> str:
    results = []
    with start(program) as engine:
        for record in records(arguments):
            board, operations = chess.Board.from_epd(record)
            best = operations["bm"]
            results.append(isinstance(best, list) and engine.play(board, SHORT_THOUGHT, game=record).move in best)
    return f"{sum(results)} of {len(results)} solved"


def mates(program: str, arguments: argparse.Namespace) -> str:
    total = found = false = 0
    with start(program) as engine:
        for record in records(arguments):
            shortest = int(re.findall(r"bm #(-?\d+)", record)[0])
            claim = engine.analyse(board_of(record), Limit(nodes=100_000), game=record)["score"].relative.mate()
            total += 1
            found += claim is not None
            false += claim is not None and (claim * shortest < 0 or abs(claim) < abs(shortest))
    return f"{found} of {total} mates found, {false} false"


def nodes_a_second(program: str, threads: int, arguments: argparse.Namespace) -> float:
    with start(program, threads) as engine:
        infos = [engine.analyse(board_of(record), Limit(time=1), game=record) for record in records(arguments)]
    return sum(info["nodes"] for info in infos) / sum(info["time"] for info in infos)


def speed(program: str, arguments: argparse.Namespace) -> str:
    one, two = (nodes_a_second(program, threads, arguments) for threads in (1, 2))
    return f"{one:,.0f} nodes a second; {two / one:.2f} times as many on two threads"


def timed_run(program: str, commands: str) -> tuple[str, float]:
    started = time.perf_counter()
    output = subprocess.run([program], input=f"{commands}quit\n", capture_output=True, text=True, check=True).stdout
    return output, time.perf_counter() - started


def perft(program: str, _: argparse.Namespace) -> str:
    commands = "".join(f"position fen {fen}\ngo perft {depth}\n" for fen, depth in PERFT_POSITIONS.items())
    output, seconds = timed_run(program, commands)
    start_up = timed_run(program, "")[1]
    nodes = sum(map(int, re.findall(r"Nodes searched: (\d+)", output)))
    return f"{nodes:,} nodes, {nodes / (seconds - start_up):,.0f} a second"


def random_ending(pieces: str, rng: random.Random) -> chess.Board:
    """White is to move, and none of its pieces is under attack."""
    while True:
        squares = rng.sample(chess.SQUARES, len(pieces) + 2)
        board = chess.Board(None)
        board.set_piece_map(dict(zip(squares, map(chess.Piece.from_symbol, f"kK{pieces}"), strict=True)))
        if board.is_valid() and not board.is_game_over() and not board.attacks(squares[0]) & board.occupied:
            return board


def endings(program: str, arguments: argparse.Namespace) -> str:
    rng = random.Random(1)
    wins = dict.fromkeys(BASIC_MATES, 0)
    with start(program) as white, start(arguments.engines[1]) as black:
        for pieces in BASIC_MATES * arguments.games:
            board = random_ending(pieces, rng)
            while not (board.is_game_over() or board.is_fifty_moves() or board.is_repetition()):
                move = (white if board.turn else black).play(board, SHORT_THOUGHT, game=board.root().fen()).move
                board.push(move or chess.Move.null())
            wins[pieces] += board.is_checkmate()
    return ", ".join(f"K{pieces}: {count} of {arguments.games}" for pieces, count in wins.items())


def main() -> None:
    measures: dict[str, Callable[[str, argparse.Namespace], str]] = {
        measure.__name__: measure for measure in (tactics, mates, speed, perft, endings)
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("engines", nargs="+", metavar="ENGINE")
    parser.add_argument("--file", type=Path, help="an EPD file")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use only every Nth position")
    parser.add_argument("--games", type=int, default=5, metavar="N", help="for each ending")
    arguments = parser.parse_args()
    if arguments.measure in ("tactics", "mates", "speed") and arguments.file is None:
        parser.error(f"{arguments.measure} needs --file")
    if arguments.measure == "endings" and len(arguments.engines) != 2:
        parser.error("endings needs two engines")
    for program in arguments.engines[:1] if arguments.measure == "endings" else arguments.engines:
        print(f"{program}: {measures[arguments.measure](program, arguments)}", flush=True)


if __name__ == "__main__":
    main()
