#!/usr/bin/env python3
"""How like people the levels play, on the rated games that `luft-train human` held out.

bench/human.py moves rated.pgn     the likeliest move, and mistakes, position by position
bench/human.py games rated.pgn     whole games: their length, first moves and mistakes
"""

import argparse
import json
import math
import random
import statistics
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.engine
import chess.pgn

BAND = 100
FIRST_PLY = 10
MISTAKE = 0.10
JUDGE_NODES = 8000
SEEDS = 3
COMPARED_PLIES = 60
RESIGNING_POINTS = 9
POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}


def held_out(options: argparse.Namespace) -> Iterator[chess.pgn.Game]:
    with options.games.open() as file:
        number = 0
        while True:
            number += 1
            if number % options.every != options.offset:
                if not chess.pgn.skip_game(file):
                    return
            elif (game := chess.pgn.read_game(file)) is None:
                return
            elif "Bullet" not in game.headers["Event"]:
                yield game


def rating_of(game: chess.pgn.Game, color: chess.Color) -> int:
    text = game.headers.get("WhiteElo" if color else "BlackElo", "")
    return int(text) if text.isdigit() else 0


def expected(score: chess.engine.Score) -> float:
    return 1 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, score.score(mate_score=10_000)))))


def mistakes_among(
    judge: chess.engine.SimpleEngine, board: chess.Board, moves: list[str], known: dict[str, float]
) -> set[str]:
    """`known` keeps the expected score of each move, and of the best as ""."""
    for move in {"", *moves} - known.keys():
        only = [chess.Move.from_uci(move)] if move else None
        line = judge.analyse(board, chess.engine.Limit(nodes=JUDGE_NODES), root_moves=only)
        known[move] = known[line["pv"][0].uci()] = expected(line["score"].relative)
    return {move for move in moves if known[""] - known[move] >= MISTAKE}


def level_move(engine: chess.engine.SimpleEngine, board: chess.Board, rating: int, seed: int) -> chess.Move:
    settings: dict[str, int | bool] = {"UCI_LimitStrength": True, "UCI_Elo": rating, "Seed": seed}
    return engine.play(board, chess.engine.Limit(time=10), options=settings).move or chess.Move.null()


def measure_moves(options: argparse.Namespace, engine: chess.engine.SimpleEngine) -> None:
    games = list(held_out(options))
    verdicts = json.loads(options.cache.read_text()) if options.cache and options.cache.exists() else {}
    print("rating positions likeliest level's-mistakes people's ratio repeats")
    for rating in options.ratings:
        turns = [
            node
            for game in games
            for node in game.mainline()
            if node.ply() > FIRST_PLY and abs(rating_of(game, not node.turn()) - rating) <= BAND
        ]
        tally: Counter[str] = Counter()
        for node in random.Random(rating).sample(turns, min(options.count, len(turns))):
            board, theirs = node.parent.board(), node.move.uci()
            moves = " ".join(move.uci() for move in board.move_stack)
            command = [
                options.luft,
                "hint",
                "--moves",
                moves,
                "--elo",
                str(rating),
                "--nodes",
                "1",
                "--hash",
                "1",
                "--json",
            ]
            likely = json.loads(subprocess.check_output(command)).get("likely", [{"move": None}])
            ours = [level_move(engine, board, rating, seed + 1).uci() for seed in range(SEEDS)]
            mistakes = mistakes_among(engine, board, [theirs, *ours], verdicts.setdefault(board.fen(), {}))
            tally.update(count=1, hits=likely[0]["move"] == theirs, theirs=theirs in mistakes)
            tally.update(ours=sum(move in mistakes for move in ours), repeats=ours.count(theirs) * (theirs in mistakes))
        ours_rate, their_rate = tally["ours"] / SEEDS / tally["count"], tally["theirs"] / tally["count"]
        shares = f"{tally['hits'] / tally['count']:.1%} {ours_rate:.1%} {their_rate:.1%}"
        repeats = tally["repeats"] / SEEDS / tally["theirs"]
        print(rating, tally["count"], shares, f"{ours_rate / their_rate:.2f} {repeats:.1%}", flush=True)
    if options.cache:
        options.cache.write_text(json.dumps(verdicts))


def plies_until_decided(game: chess.pgn.Game) -> int:
    """People resign and the levels do not, so both are counted until a side stays a queen down."""
    board, behind = game.board(), 0
    for move in game.mainline_moves():
        board.push(move)
        lead = sum(
            worth * (len(board.pieces(kind, True)) - len(board.pieces(kind, False))) for kind, worth in POINTS.items()
        )
        behind = behind + 1 if abs(lead) >= RESIGNING_POINTS else 0
        if behind > 2:
            break
    return board.ply()


def describe(options: argparse.Namespace, games: list[chess.pgn.Game]) -> str:
    text = "\n\n".join(map(str, games))
    reviews = subprocess.check_output([options.luft, "review", "-", "--json", "--nodes", "1000"], input=text, text=True)
    moves = [move for line in reviews.splitlines() for move in json.loads(line)["moves"][:COMPARED_PLIES]]
    errors = sum(move["mark"] in ("mistake", "blunder") for move in moves)
    starts = Counter(" ".join(node.san() for node in list(game.mainline())[:2]) for game in games)
    openings = ", ".join(f"{start} {count / len(games):.0%}" for start, count in starts.most_common(3))
    length = statistics.median(map(plies_until_decided, games)) / 2
    mistakes = f"{errors / len(games):.1f} mistakes ({errors / len(moves):.1%})"
    return f"{len(games)} games, {length:.0f} moves, {mistakes}; {openings}"


def measure_games(options: argparse.Namespace, engine: chess.engine.SimpleEngine) -> None:
    games = list(held_out(options))
    for rating in options.ratings:
        people = [game for game in games if all(abs(rating_of(game, c) - rating) <= 2 * BAND for c in chess.COLORS)]
        levels = []
        for seed in range(options.count):
            board = chess.Board()
            while not board.is_game_over(claim_draw=board.is_repetition()) and board.halfmove_clock < 100:
                board.push(level_move(engine, board, rating, seed + 1))
            levels.append(chess.pgn.Game.from_board(board))
        print(f"{rating} levels: {describe(options, levels)}")
        print(f"{rating} people: {describe(options, people[: options.count]) if people else 'no games'}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["moves", "games"])
    parser.add_argument("games", type=Path)
    parser.add_argument("--luft", default="./luft")
    parser.add_argument("--ratings", type=int, nargs="+", default=[900, 1300, 1700, 2100])
    parser.add_argument("--count", type=int, default=750, help="positions or games for each rating")
    parser.add_argument(
        "--every", type=int, default=20, help="use the games whose number, divided by this, leaves --offset"
    )
    parser.add_argument("--offset", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="keep the engine's verdicts here between runs")
    options = parser.parse_args()
    with chess.engine.SimpleEngine.popen_uci(options.luft) as engine:
        (measure_moves if options.what == "moves" else measure_games)(options, engine)


if __name__ == "__main__":
    main()
