"""Kills `luft play` at random moments, two at a time in one folder, and checks that nothing is lost."""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# The computer's only legal moves are shuffles of its king, so the whole game is known beforehand.
START = "7k/5K2/8/6P1/8/8/PP6/R7 w - - 0 1"
OWN_MOVES = ["a3", "a4", "b3", "b4", "Rg1", "Rh1#"]
REPLIES = ["Kh7", "Kh8", "Kh7", "Kh8", "Kh7"]
LEVEL = 1


@dataclass
class Seen:
    """What one process had printed when it ended."""

    seed: int
    moves: list[str]
    finished: bool
    killed: bool


def play(luft: str, home: Path, seed: int, lifetime: float | None) -> Seen:
    command = [luft, "play", START, "--level", str(LEVEL), "--seed", str(seed)]
    environment = {**os.environ, "LUFT_HOME": str(home)}
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        text=True,
    ) as process:
        assert process.stdin is not None and process.stdout is not None
        process.stdout.readline()
        process.stdin.write("\n".join(OWN_MOVES) + "\n")
        process.stdin.close()
        if lifetime is not None:
            time.sleep(lifetime)
            process.kill()
        output = process.stdout.read()
    return Seen(
        seed,
        re.findall(r"plays (\S+)\.", output),
        "Result:" in output,
        process.returncode < 0,
    )


def stored_games(home: Path) -> dict[int, tuple[Path, list[str]]]:
    games = {}
    for path in home.glob("*/*.luft"):
        lines = [line.split() for line in path.read_text().splitlines()]
        seed = next(int(words[1]) for words in lines if words[0] == "seed")
        games[seed] = (path, [words[3] for words in lines if words[0] == "action"])
    return games


def find_faults(luft: str, home: Path, runs: list[Seen]) -> list[str]:
    environment = {**os.environ, "LUFT_HOME": str(home)}
    history = subprocess.run(
        [luft, "play", "--history"],
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    faults = history.stderr.splitlines()
    games = stored_games(home)
    for run in runs:
        path, moves = games.get(run.seed, (home, []))
        if moves[: len(run.moves)] != run.moves:
            faults.append(f"game {run.seed} showed {run.moves}, but {moves} was kept")
        if (run.finished or moves[-1:] == OWN_MOVES[-1:]) and not path.with_suffix(".pgn").exists():
            faults.append(f"game {run.seed} was finished, but has no PGN")
    wins = len(list(home.glob("finished/*.pgn")))
    if f"{wins} won, 0 drawn, 0 lost. Points: {wins * LEVEL}" not in history.stdout:
        faults.append(f"{wins} wins were filed, but the profile says: {history.stdout.splitlines()[-1]}")
    return faults + [f"{path} was left behind" for path in home.glob("**/*.part")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--luft", default="./luft")
    parser.add_argument("--kills", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        home = Path(folder)
        started = time.monotonic()
        runs = [play(options.luft, home, 0, None)]
        duration = time.monotonic() - started
        if len(runs[0].moves) != len(OWN_MOVES + REPLIES) or not runs[0].finished:
            print(f"the game did not go as planned: {runs[0].moves}")
            return 1
        while (missing := options.kills - sum(run.killed for run in runs)) > 0:
            seeds = range(len(runs), len(runs) + missing)
            runs += pool.map(
                lambda seed: play(options.luft, home, seed, random.uniform(0, duration)),
                seeds,
            )
        faults = find_faults(options.luft, home, runs)
    killed = [run for run in runs if run.killed]
    by_moves = [sum(len(run.moves) == count for run in killed) for count in range(len(OWN_MOVES + REPLIES) + 1)]
    print(*faults, f"Kills after 0, 1, 2... moves: {by_moves}", sep="\n")
    print(f"{len(runs)} games, {len(killed)} killed, {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
