#!/usr/bin/env python3
"""Measure how near Luft's levels come to their labels. docs/levels.md explains the three checks.

Exits with 1 if a check misses its bar, and with 2 if a match could not be played cleanly.
"""

import argparse
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

RATED_LABELS = [2500, 2900]
LADDER_STEP = 400
LADDER_LABELS = [800, 1200, 1600, 2000, 2400, 2800]
LEAST_LADDER_SCORE = 0.75
MOST_LADDER_SCORE = 0.97
WEAKEST_LABEL = 400
MOST_FLOOR_SCORE = 0.10
LARGEST_ERROR = 100
# A level's strength is set by nodes, so its clock need only be long enough never to hurry it.
LUFT_CLOCK = "tc=600+5"
GAME_TAGS = re.compile(r'\[White "([^"]*)"\].*?\[Result "([^"]*)"\].*?\[Termination "([^"]*)"\]', re.DOTALL)
WHITE_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


class MatchError(Exception):
    """A match that says nothing about strength."""


@dataclass(frozen=True)
class Player:
    name: str
    settings: list[str]


@dataclass(frozen=True)
class Opponent:
    rating: int
    path: str


@dataclass(frozen=True)
class Tally:
    """The first player's points, game by game."""

    points: list[float]

    @property
    def score(self) -> float:
        return sum(self.points) / len(self.points)

    def __str__(self) -> str:
        count = Counter(self.points)
        return f"+{count[1.0]} ={count[0.5]} -{count[0.0]}, {self.score:.1%}"


def level(arguments: argparse.Namespace, label: int) -> Player:
    options = ["option.UCI_LimitStrength=true", f"option.UCI_Elo={label}"]
    return Player(f"Luft-{label}", [f"cmd={arguments.luft}", LUFT_CLOCK, *options])


def fastchess_command(arguments: argparse.Namespace, players: list[Player], games: int, pgn: Path) -> list[str]:
    program = shutil.which(os.environ.get("FASTCHESS", "fastchess"))
    if program is None:
        raise MatchError("fastchess is not on PATH or in FASTCHESS; see github.com/Disservin/fastchess")
    command = [program, "-rounds", str((games + 1) // 2), "-repeat", "-concurrency", str(arguments.concurrency)]
    command += ["-pgnout", f"file={pgn}", "-config", f"outname={pgn.with_suffix('.json')}"]
    for player in players:
        command += ["-engine", f"name={player.name}", *player.settings]
    if arguments.openings:
        form = "epd" if arguments.openings.suffix == ".epd" else "pgn"
        command += ["-openings", f"file={arguments.openings}", f"format={form}", "order=random"]
    return command


def play(arguments: argparse.Namespace, first: Player, second: Player, games: int) -> Tally:
    """Nothing is adjudicated: finishing a won game is part of a level's strength."""
    with tempfile.TemporaryDirectory() as folder:
        pgn = Path(folder) / "games.pgn"
        command = fastchess_command(arguments, [first, second], games, pgn)
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        text = pgn.read_text() if pgn.exists() else ""
    if arguments.pgn:
        with arguments.pgn.open("a") as kept:
            kept.write(text)
    records = GAME_TAGS.findall(text)
    if len(records) < games:
        raise MatchError(f"fastchess played {len(records)} of {games} games:\n{run.stdout[-800:]}{run.stderr}")
    faults = Counter(ending for _, _, ending in records if ending != "normal")
    if faults:
        raise MatchError(f"{first.name} against {second.name} had games that ended in {dict(faults)}")
    return Tally([WHITE_POINTS[end] if white == first.name else 1 - WHITE_POINTS[end] for white, end, _ in records])


def expected_score(lead: float) -> float:
    return 1 / (1 + math.pow(10, -lead / 400))


def performance(results: list[tuple[int, Tally]]) -> tuple[float, float]:
    """The rating at which the points won were to be expected, and half of its 95% interval."""
    ratings = [rating for rating, tally in results for _ in tally.points]
    points = min(max(sum(sum(tally.points) for _, tally in results), 0.5), len(ratings) - 0.5)
    low, high = min(ratings) - 2000.0, max(ratings) + 2000.0
    while high - low > 0.1:
        middle = (low + high) / 2
        too_low = sum(expected_score(middle - rating) for rating in ratings) < points
        low, high = (middle, high) if too_low else (low, middle)
    information = sum(expected_score(low - rating) * expected_score(rating - low) for rating in ratings)
    return low, 1.96 * 400 / math.log(10) / math.sqrt(information)


def verdict(text: str, passed: bool) -> bool:
    print(f"{'ok  ' if passed else 'MISS'} {text}", flush=True)
    return passed


def check_label(arguments: argparse.Namespace, label: int) -> bool:
    nearest: list[Opponent] = sorted(arguments.opponents, key=lambda each: abs(each.rating - label))[:2]
    results = []
    for opponent in nearest:
        player = Player(f"rated-{opponent.rating}", [f"cmd={opponent.path}", f"tc={arguments.clock}"])
        games = math.ceil(arguments.games / len(nearest))
        results.append((opponent.rating, play(arguments, level(arguments, label), player, games)))
    rating, margin = performance(results)
    details = "; ".join(f"{tally} against {opponent}" for opponent, tally in results)
    return verdict(f"{label} plays at {rating:.0f} +- {margin:.0f} ({details})", abs(rating - label) <= LARGEST_ERROR)


def check_rated(arguments: argparse.Namespace) -> list[bool]:
    return [check_label(arguments, label) for label in arguments.labels]


def check_step(arguments: argparse.Namespace, label: int) -> bool:
    below = label - LADDER_STEP
    tally = play(arguments, level(arguments, label), level(arguments, below), arguments.games)
    lead, margin = performance([(0, tally)])
    text = f"{label} against {below}: {tally}, {lead:+.0f} +- {margin:.0f} Elo"
    return verdict(text, LEAST_LADDER_SCORE <= tally.score <= MOST_LADDER_SCORE)


def check_ladder(arguments: argparse.Namespace) -> list[bool]:
    return [check_step(arguments, label) for label in arguments.labels]


def check_floor(arguments: argparse.Namespace) -> list[bool]:
    limit = f"st={arguments.move_time / 1000}" if arguments.move_time else f"tc={arguments.clock}"
    settings = [f"cmd={arguments.stockfish}", limit, "timemargin=2000", "option.Skill Level=0"]
    tally = play(arguments, level(arguments, WEAKEST_LABEL), Player("Stockfish-0", settings), arguments.games)
    return [verdict(f"{WEAKEST_LABEL} against Stockfish's Skill Level 0: {tally}", tally.score <= MOST_FLOOR_SCORE)]


def read_opponent(text: str) -> Opponent:
    rating, _, path = text.partition("=")
    if not rating.isdigit() or shutil.which(path) is None:
        raise argparse.ArgumentTypeError(f"'{text}' is not RATING=PATH with a program at PATH")
    return Opponent(int(rating), path)


def read_count(text: str) -> int:
    if not text.isdigit() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def read_arguments() -> argparse.Namespace:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--luft", default="./luft")
    shared.add_argument("--games", type=read_count, default=100, help="for each label")
    shared.add_argument("--concurrency", type=read_count, default=1)
    shared.add_argument("--clock", default="10+0.1", help="the other engine's")
    shared.add_argument("--openings", type=Path, help="an EPD or PGN file of level openings")
    shared.add_argument("--pgn", type=Path, help="append the games to this file")

    parser = argparse.ArgumentParser(description=__doc__)
    checks = parser.add_subparsers(required=True)
    rated = checks.add_parser("rated", parents=[shared], help="labels against the two nearest rated engines")
    rated.add_argument("opponents", nargs="+", type=read_opponent, metavar="RATING=PATH")
    rated.add_argument("--labels", nargs="+", type=int, default=RATED_LABELS)
    rated.set_defaults(check=check_rated)
    ladder = checks.add_parser("ladder", parents=[shared], help="each label against the one 400 below")
    ladder.add_argument("--labels", nargs="+", type=int, default=LADDER_LABELS)
    ladder.set_defaults(check=check_ladder)
    floor = checks.add_parser("floor", parents=[shared], help="400 against Stockfish's weakest level")
    floor.add_argument("stockfish")
    floor.add_argument("--move-time", type=read_count, metavar="MS", help="instead of Stockfish's clock")
    floor.set_defaults(check=check_floor)
    return parser.parse_args()


def main() -> int:
    arguments = read_arguments()
    try:
        return 0 if all(arguments.check(arguments)) else 1
    except (MatchError, OSError) as error:
        print(f"calibrate: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
