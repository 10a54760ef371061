#!/usr/bin/env python3
"""How well the coach's themes and opening names agree with lichess's.

bench/coach.py themes lichess_db_puzzle.csv --count 2000
bench/coach.py openings games.pgn openings.tsv --count 2000
"""

import argparse
import csv
import io
import json
import subprocess
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

import chess
import chess.pgn

THEMES = ["fork", "pin", "skewer", "discoveredAttack", "hangingPiece", "trappedPiece", "deflection", "backRankMate"]
OPENING_PLIES = 36


def ask(luft: str, *arguments: str) -> dict[str, Any]:
    return dict(json.loads(subprocess.check_output([luft, *arguments, "--json"])))


def measure_themes(options: argparse.Namespace) -> None:
    tally: Counter[tuple[str, bool, bool]] = Counter()
    with options.puzzles.open(newline="") as file:
        for row in islice(csv.DictReader(file), options.skip, options.skip + options.count):
            first = row["Moves"].split()[0]
            answer = ask(options.luft, "hint", row["FEN"], "--moves", first, "--nodes", options.nodes, "--hash", "1")
            for theme in THEMES:
                ours, theirs = theme in answer["themes"], theme in row["Themes"].split()
                tally[theme, ours, theirs] += 1
                if options.verbose and ours != theirs:
                    print(theme, "extra" if ours else "missed", answer["fen"], row["Moves"], *answer["line"][:9])
    scores = []
    for theme in THEMES:
        both, extra, missed = tally[theme, True, True], tally[theme, True, False], tally[theme, False, True]
        scores.append(2 * both / max(1, 2 * both + extra + missed))
        print(f"{theme:17} F1 {scores[-1]:.2f}  ({both} agree, {extra} extra, {missed} missed)")
    print(f"mean F1 {sum(scores) / len(scores):.3f}")


def read_families(path: Path) -> dict[str, str]:
    families = {}
    with path.open(newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            game = chess.pgn.read_game(io.StringIO(row["pgn"]))
            if game is not None:
                families[game.end().board().epd()] = row["name"].split(":")[0]
    return families


def measure_openings(options: argparse.Namespace) -> None:
    families = read_families(options.names)
    pairs: Counter[tuple[str, str]] = Counter()
    with options.games.open() as file:
        for _ in range(options.skip):
            chess.pgn.skip_game(file)
        while pairs.total() < options.count and (game := chess.pgn.read_game(file)):
            board, theirs = game.board(), ""
            for move in islice(game.mainline_moves(), OPENING_PLIES):
                board.push(move)
                theirs = families.get(board.epd(), theirs)
            opening = ask(options.luft, "moves", "--moves", " ".join(move.uci() for move in board.move_stack))[
                "opening"
            ]
            pairs[opening["name"].split(":")[0] if opening else "", theirs] += 1
    for (ours, theirs), count in pairs.most_common():
        if options.verbose and ours != theirs:
            print(f"{count}: {ours}, but lichess says {theirs}")
    agreed = sum(count for (ours, theirs), count in pairs.items() if ours == theirs)
    print(f"{agreed} of {pairs.total()} families agree ({agreed / pairs.total():.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    themes = commands.add_parser("themes")
    themes.add_argument("puzzles", type=Path, help="lichess's puzzle CSV")
    themes.add_argument("--nodes", default="30000")
    themes.set_defaults(measure=measure_themes)
    openings = commands.add_parser("openings")
    openings.add_argument("games", type=Path)
    openings.add_argument("names", type=Path, help="a TSV with the columns name and pgn")
    openings.set_defaults(measure=measure_openings)
    for command in (themes, openings):
        command.add_argument("--luft", default="./luft")
        command.add_argument("--count", type=int, default=2000)
        command.add_argument("--skip", type=int, default=0, help="pass over this many first, to test on fresh ones")
        command.add_argument("--verbose", action="store_true", help="print each disagreement")
    options = parser.parse_args()
    options.measure(options)


if __name__ == "__main__":
    main()
