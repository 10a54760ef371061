#!/usr/bin/env python3
"""Times Luft's PGN reader beside pgn-extract's, and on a file ten times the size. POSIX only.

Both programs check every move of every game and write nothing. Exits 1 if Luft is the slower, or if the
larger file takes over eleven times as long or more memory.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

COPIES = 10
LARGEST_TIME_RATIO = 11
MEMORY_NOISE_KB = 512


@dataclass(frozen=True)
class Cost:
    seconds: float
    kilobytes: int


def run_once(command: list[str]) -> Cost:
    # GNU time forks the program itself: a child of Python would count Python's memory as its own.
    timed = ["/usr/bin/time", "--format=%M", *command]
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(timed, stdout=subprocess.DEVNULL, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        log.seek(0)
        messages = log.read().decode(errors="replace")
    if status != 0:
        sys.exit(f"{command[0]} failed: {messages}")
    return Cost(usage.ru_utime + usage.ru_stime, int(messages.split()[-1]))


def mean(costs: list[Cost]) -> Cost:
    return Cost(sum(cost.seconds for cost in costs) / len(costs), max(cost.kilobytes for cost in costs))


def measure(pgn: Path, luft: str, pgn_extract: str, runs: int) -> list[Cost]:
    text = pgn.read_bytes() + b"\n"
    games = sum(line.startswith(b"[Event ") for line in text.splitlines())
    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder, "large.pgn")
        with large.open("wb") as out:
            out.writelines([text] * COPIES)
        peer: list[Cost] = []
        single: list[Cost] = []
        tenfold: list[Cost] = []
        # In turns, and for about as long each, so that a busy spell falls on all three alike.
        for turn in range(runs * COPIES):
            peer.append(run_once([pgn_extract, "-r", "--quiet", str(pgn)]))
            single.append(run_once([luft, "moves", str(pgn), "--game", str(games)]))
            if turn % COPIES == COPIES // 2:
                tenfold.append(run_once([luft, "moves", str(large), "--game", str(games * COPIES)]))
    return [mean(peer), mean(single), mean(tenfold)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn", type=Path, help="a few megabytes of games, each with an Event tag")
    parser.add_argument("--luft", default="./luft")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()

    pgn_extract = shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games")
    if pgn_extract is None or not Path("/usr/bin/time").exists():
        sys.exit("This needs pgn-extract and GNU time: apt-get install pgn-extract time")
    peer, small, large = measure(arguments.pgn, arguments.luft, pgn_extract, arguments.runs)
    for name, cost in (("pgn-extract", peer), ("luft", small), (f"luft, {COPIES} copies", large)):
        print(f"{name:16} {cost.seconds:6.2f} CPU seconds {cost.kilobytes / 1024:6.1f} MB")
    scales = large.seconds <= LARGEST_TIME_RATIO * small.seconds
    streams = large.kilobytes <= small.kilobytes + MEMORY_NOISE_KB
    return 0 if small.seconds <= peer.seconds and scales and streams else 1


if __name__ == "__main__":
    sys.exit(main())
