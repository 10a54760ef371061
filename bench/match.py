#!/usr/bin/env python3
"""Plays a match under fastchess, and prints the first player's Elo with its 95% interval.

A player is a git revision of Luft or the path of any UCI engine, optionally followed by UCI options:

    bench/match.py HEAD HEAD~1 --openings book.epd --sprt 0 20
    bench/match.py ./luft,EvalFile=new.nnue ./luft --openings book.epd --nodes 5000 --games 1000
    bench/match.py ./luft stockfish --openings book.pgn --clock 4+0.04 --games 400

The exit code is 1 after any crash, illegal move or loss on time, by either player.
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
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MOVE_OVERHEAD_MS = 10
NAMES = ("first", "second")
ORDINARY_ENDINGS = ("normal", "adjudication")
ADJUDICATION = ["-draw", "movenumber=40", "movecount=8", "score=8"]
ADJUDICATION += ["-resign", "movecount=4", "score=600", "twosided=true"]


def build_revision(revision: str) -> Path:
    found = subprocess.run(
        ["git", "-C", ROOT, "rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}"],
        capture_output=True,
        text=True,
        check=False,
    )
    if found.returncode != 0:
        sys.exit(f"'{revision}' is neither a program nor a git revision")
    folder = ROOT / "build" / "revisions" / found.stdout.strip()
    if not (folder / "luft").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "-C", ROOT, "archive", folder.name])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        subprocess.run(["make", "-s", "-j2", "-C", folder, "luft"], stdout=subprocess.DEVNULL, check=True)
    return folder / "luft"


def overhead_options(program: Path) -> list[str]:
    """Engines spell the option differently, and some start it high enough to decide a fast game."""
    answer = subprocess.run([program], input="uci\nquit\n", capture_output=True, text=True, timeout=30, check=False)
    names = re.findall(r"^option name (Move ?Overhead) type", answer.stdout, re.IGNORECASE | re.MULTILINE)
    return [f"{name}={MOVE_OVERHEAD_MS}" for name in names]


def engine_arguments(name: str, player: str) -> list[str]:
    source, *options = player.split(",")
    on_path = shutil.which(source)
    program = Path(on_path).resolve() if on_path else build_revision(source)
    return ["-engine", f"name={name}", f"cmd={program}", *(f"option.{o}" for o in overhead_options(program) + options)]


def find_fastchess() -> str:
    fastchess = shutil.which(os.environ.get("FASTCHESS", "fastchess"))
    if fastchess is None:
        sys.exit("Put fastchess on PATH, or name it in FASTCHESS. It is at https://github.com/Disservin/fastchess")
    return os.path.abspath(fastchess)


def fastchess_command(arguments: argparse.Namespace, pgn: Path) -> list[str]:
    book_format = "pgn" if arguments.openings.suffix.lower() == ".pgn" else "epd"
    command = [find_fastchess()]
    for name, player in zip(NAMES, arguments.players, strict=True):
        command += engine_arguments(name, player)
    command += ["-each", f"nodes={arguments.nodes}" if arguments.nodes else f"tc={arguments.clock}"]
    command += [f"option.Hash={arguments.hash}"]
    command += ["-openings", f"file={arguments.openings}", f"format={book_format}", "order=random"]
    command += ["-srand", str(arguments.seed), "-rounds", str((arguments.games + 1) // 2), "-repeat", "-recover"]
    command += ["-concurrency", str(arguments.concurrency), "-ratinginterval", "50", "-pgnout", f"file={pgn}"]
    command += ["-config", f"outname={pgn.with_suffix('.json')}"]
    if arguments.sprt:
        command += ["-sprt", f"elo0={arguments.sprt[0]}", f"elo1={arguments.sprt[1]}", "alpha=0.05", "beta=0.05"]
    return command if arguments.play_out else command + ADJUDICATION


def read_games(pgn: Path) -> list[dict[str, str]]:
    games = re.split(r"^(?=\[Event )", pgn.read_text(errors="replace"), flags=re.MULTILINE)[1:]
    return [dict(re.findall(r'^\[(\w+) "(.*)"\]$', game, re.MULTILINE)) for game in games]


def points_of_first(game: dict[str, str]) -> float:
    white = {"1-0": 1.0, "0-1": 0.0}.get(game["Result"], 0.5)
    return white if game["White"] == NAMES[0] else 1 - white


def elo(score: float) -> float:
    return 400 * math.log10(score / (1 - score)) if 0 < score < 1 else math.copysign(math.inf, score - 0.5)


def summary(games: list[dict[str, str]]) -> str:
    """The interval is over pairs of games, since the two games of an opening are not independent."""
    pairs: dict[str, list[float]] = {}
    for game in games:
        pairs.setdefault(game["Round"], []).append(points_of_first(game))
    counts = Counter(map(points_of_first, games))
    score = sum(map(points_of_first, games)) / len(games)
    variance = sum((sum(pair) / len(pair) - score) ** 2 for pair in pairs.values()) / len(pairs)
    margin = 1.96 * math.sqrt(variance / len(pairs))
    return (
        f"{len(games)} games: +{counts[1.0]} ={counts[0.5]} -{counts[0.0]}, {score:.1%}, "
        f"Elo {elo(score):+.0f} (95%: {elo(score - margin):+.0f} to {elo(score + margin):+.0f})"
    )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("players", nargs=2, metavar="PLAYER")
    parser.add_argument("--openings", type=Path, required=True, help="an EPD or PGN file")
    parser.add_argument("--games", type=int, default=3000, help="at most this many (default %(default)s)")
    parser.add_argument("--clock", default="1+0.01", help="seconds plus increment (default %(default)s)")
    parser.add_argument("--nodes", type=int, help="a move, in place of a clock")
    parser.add_argument("--sprt", nargs=2, type=float, metavar=("ELO0", "ELO1"), help="stop once one is shown")
    parser.add_argument("--hash", type=int, default=16, help="megabytes (default %(default)s)")
    parser.add_argument("--concurrency", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1, help="for the order of the openings")
    parser.add_argument("--play-out", action="store_true", help="adjudicate nothing")
    parser.add_argument("--pgn", type=Path, help="keep the games here")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as folder:
        pgn = Path(folder) / "games.pgn"
        try:
            finished = subprocess.run(fastchess_command(arguments, pgn), check=False).returncode == 0
        except KeyboardInterrupt:
            finished = False
        games = read_games(pgn) if pgn.exists() else []
        if not games:
            sys.exit("No game was finished")
        if arguments.pgn:
            shutil.copy(pgn, arguments.pgn)
    faults = [game for game in games if game.get("Termination") not in ORDINARY_ENDINGS]
    print(summary(games))
    for name, points in zip(NAMES, (0.0, 1.0), strict=True):
        causes = [game.get("Termination", "unknown") for game in faults if points_of_first(game) in (points, 0.5)]
        print(f"Crashes, illegal moves and losses on time by the {name} player: {dict(Counter(causes)) or 'none'}")
    return 0 if finished and not faults else 1


if __name__ == "__main__":
    sys.exit(main())
