#!/usr/bin/env python3
"""Times Luft's answers from outside, as a match runner does. Exits 1 if a move ever comes late."""

import argparse
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

POSITION = "position startpos moves e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6"
SETTLING_SECONDS = 0.03


@dataclass(frozen=True)
class Case:
    command: str
    answer: str = "bestmove"
    limit_ms: int | None = None
    during: str | None = None  # a search that is running when the command is sent
    after: str | None = None  # an option that has just been set


CASES = [
    Case("isready", "readyok", during="go infinite"),
    Case("stop", during="go infinite"),
    Case("go depth 1"),
    Case("go movetime 100", limit_ms=100),
    Case("go wtime 40 btime 40 winc 5000 binc 5000", limit_ms=40),
    Case("go wtime 200 btime 200 movestogo 1", limit_ms=200),
    Case("ponderhit", limit_ms=200, during="go ponder wtime 200 btime 200"),
    Case("go wtime 200 btime 200", limit_ms=200, after="setoption name Hash value 256"),
]


class Engine:
    def __init__(self, path: str) -> None:
        self.process = subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def send(self, command: str) -> None:
        print(command, file=self.process.stdin, flush=True)

    def ask(self, command: str, answer: str) -> float:
        """Returns the milliseconds until the answer."""
        started = time.perf_counter()
        self.send(command)
        for line in self.process.stdout or ():
            if line.startswith(answer):
                return (time.perf_counter() - started) * 1000
        sys.exit(f"The engine ended without answering '{command}'")


def time_case(engine: Engine, case: Case) -> float:
    if case.after is not None:
        engine.send("setoption name Hash value 16")
        engine.send(case.after)
    engine.ask(f"ucinewgame\n{POSITION}\nisready", "readyok")
    if case.during is not None:
        engine.send(case.during)
        time.sleep(SETTLING_SECONDS)
    elapsed = engine.ask(case.command, case.answer)
    if case.answer != "bestmove":
        engine.ask("stop", "bestmove")
    return elapsed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--luft", default="./luft")
    parser.add_argument("--runs", type=int, default=50)
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()

    engine = Engine(arguments.luft)
    engine.ask(f"setoption name Threads value {arguments.threads}\nuci", "uciok")
    all_late = 0
    print(f"{'milliseconds':42} {'median':>7} {'worst':>7} {'late':>5}")
    for case in CASES:
        times = [time_case(engine, case) for _ in range(arguments.runs)]
        late = sum(case.limit_ms is not None and elapsed > case.limit_ms for elapsed in times)
        all_late += late
        print(f"{case.command:42} {statistics.median(times):7.2f} {max(times):7.2f} {late:5}")
    engine.send("quit")
    engine.process.wait()
    return 1 if all_late else 0


if __name__ == "__main__":
    sys.exit(main())
