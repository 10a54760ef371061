#!/usr/bin/env python3
"""Tunes the search's parameters by SPSA, under fastchess, with a build from `make TUNE=1`.

Every parameter is pushed up or down at random, and that engine plays its opposite. All then move a little towards the
winner. The state is saved after each round, and the same command goes on from it:

    bench/spsa.py ./luft --openings book.epd --state tune.json --games 4000 --nodes 12000 --skip 'TIME|SINGULAR'
    bench/spsa.py ./luft --state tune.json --games 0 --apply engine/parameters.h
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from match import NAMES, find_fastchess, points_of_first, read_games

PAIRS_A_ROUND = 3
# So few games can only see large pushes: this share of a parameter's range.
PUSH = 1 / 6
# One won game moves a parameter this share of its push, and half as far after SETTLING_GAMES.
FIRST_RATE = 0.008
SETTLING_GAMES = 12000
# Sooner than in a match: a few wrong results cost less than the games that are gained.
ADJUDICATION = ["-draw", "movenumber=28", "movecount=5", "score=12"]
ADJUDICATION += ["-resign", "movecount=3", "score=330", "twosided=true"]

Values = dict[str, float]


@dataclass(frozen=True)
class Parameter:
    name: str
    initial: int
    least: int
    most: int

    def pushed(self, value: float, pushes: float) -> float:
        # Some ranges reach far up only so that an idea can be switched off.
        push = min(PUSH * (self.most - self.least), max(1, (self.initial - self.least) * 2 / 3))
        return min(max(value + pushes * push, self.least), self.most)


def list_parameters(program: Path) -> list[Parameter]:
    answer = subprocess.run([program], input="spsa\nquit\n", capture_output=True, text=True, check=False).stdout
    rows = re.findall(r"^(\w+), int, (-?\d+), (-?\d+), (-?\d+),", answer, re.MULTILINE)
    if not rows:
        sys.exit(f"{program} lists no parameters: build it with make TUNE=1")
    return [Parameter(name, int(value), int(least), int(most)) for name, value, least, most in rows]


def play_round(arguments: argparse.Namespace, sides: list[Values], openings: list[str]) -> float:
    """The first side's wins less its losses."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "book.epd").write_text("\n".join(openings) + "\n")
        command = [find_fastchess()]
        for name, values in zip(NAMES, sides, strict=True):
            command += ["-engine", f"name={name}", f"cmd={arguments.program.resolve()}"]
            command += [f"option.{parameter}={round(value)}" for parameter, value in values.items()]
        command += ["-each", f"nodes={arguments.nodes}" if arguments.nodes else f"tc={arguments.clock}"]
        command += [f"option.Hash={arguments.hash}", "-openings", "file=book.epd", "format=epd", *ADJUDICATION]
        command += ["-rounds", str(len(openings)), "-repeat", "-pgnout", "file=games.pgn"]
        subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        return sum(2 * points_of_first(game) - 1 for game in read_games(Path(folder, "games.pgn")))


def load(path: Path) -> tuple[int, Values]:
    if not path.exists():
        return 0, {}
    state = json.loads(path.read_text())
    return state["games"], state["values"]


def save(path: Path, games: int, values: Values) -> None:
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(json.dumps({"version": 1, "games": games, "values": values}, indent=1))
    draft.replace(path)


def tune(arguments: argparse.Namespace, parameters: list[Parameter], games: int, values: Values) -> None:
    openings = [line for line in arguments.openings.read_text().splitlines() if line.count("/") >= 7]
    tuned = [parameter for parameter in parameters if not re.search(arguments.skip, parameter.name)]
    running: dict[Future[float], dict[Parameter, int]] = {}
    with ThreadPoolExecutor(arguments.concurrency) as pool:
        while games < arguments.games:
            while len(running) < arguments.concurrency:
                signs = {parameter: random.choice((-1, 1)) for parameter in tuned}
                sides = [
                    values | {p.name: p.pushed(values[p.name], side * sign) for p, sign in signs.items()}
                    for side in (1, -1)
                ]
                running[pool.submit(play_round, arguments, sides, random.sample(openings, PAIRS_A_ROUND))] = signs
            for finished in wait(running, return_when=FIRST_COMPLETED).done:
                step = finished.result() * FIRST_RATE / (1 + games / SETTLING_GAMES)
                for parameter, sign in running.pop(finished).items():
                    values[parameter.name] = parameter.pushed(values[parameter.name], step * sign)
                games += 2 * PAIRS_A_ROUND
                save(arguments.state, games, values)


def apply(header: Path, values: Values) -> None:
    def rewrite(row: re.Match[str]) -> str:
        return f"X({row[1]},{round(values[row[1]]):>{len(row[2])}}," if row[1] in values else row[0]

    header.write_text(re.sub(r"X\((\w+),( +-?\d+),", rewrite, header.read_text()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("--state", type=Path, required=True, help="a JSON file, made if need be")
    parser.add_argument("--openings", type=Path, help="an EPD file")
    parser.add_argument("--games", type=int, default=4000, help="in all, earlier runs included (default %(default)s)")
    parser.add_argument("--clock", default="1+0.01", help="seconds plus increment (default %(default)s)")
    parser.add_argument("--nodes", type=int, help="a move, in place of a clock")
    parser.add_argument("--skip", default="^$", metavar="PATTERN", help="leave these parameters alone")
    parser.add_argument("--hash", type=int, default=4, help="megabytes (default %(default)s)")
    parser.add_argument("--concurrency", type=int, default=2)
    parser.add_argument("--apply", type=Path, metavar="HEADER", help="write the values into engine/parameters.h")
    arguments = parser.parse_args()

    parameters = list_parameters(arguments.program)
    games, saved = load(arguments.state)
    values = {parameter.name: saved.get(parameter.name, parameter.initial) for parameter in parameters}
    if games < arguments.games:
        if arguments.openings is None:
            parser.error("playing needs --openings")
        tune(arguments, parameters, games, values)
    for parameter in parameters:
        if round(values[parameter.name]) != parameter.initial:
            print(f"{parameter.name}: {parameter.initial} to {values[parameter.name]:.0f}")
    if arguments.apply:
        apply(arguments.apply, values)


if __name__ == "__main__":
    main()
