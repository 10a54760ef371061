#!/usr/bin/env python3
"""Runs `luft hint` on an EPD suite and tests every claim in its reasons with python-chess.

It shares nothing with the coach but the printed sentences. A sentence of a form that it does not know
counts as false, so new wording cannot slip past it.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import chess
from claims import quiet, tactics
from claims.hint import FalseClaim, Hint, require

CLAIMS = tactics.claim.forms + quiet.claim.forms
TACTICAL = {"mate", "wins-material", "fork", "pin", "skewer", "discovered-attack", "promotion"}
SMALLEST_TACTICAL_SHARE = 0.8
OPINIONS = {
    "The search prefers it, for no reason that is simple to name",
    "The search sees enough in return, but further on",
}


def check_reason(hint: Hint, kind: str, text: str) -> None:
    if kind in TACTICAL - {"mate", "promotion"}:
        hint.require_profit()
    for sentence in text.removesuffix(".").split(". "):
        if sentence in OPINIONS:
            continue
        forms = [(pattern.fullmatch(sentence), check) for known, pattern, check in CLAIMS if known == kind]
        matches = [(match, check) for match, check in forms if match]
        require(matches, "a sentence of an unknown form")
        for match, check in matches:
            check(hint, *match.groups())


def complaints(answer: dict[str, Any]) -> Iterator[str]:
    hint = Hint.of(answer)
    for reason in answer["reasons"]:
        try:
            check_reason(hint, reason["kind"], reason["text"])
        except (FalseClaim, ValueError) as complaint:
            yield f"{answer['fen']}: {complaint}: {reason['text']} ({' '.join(answer['line'])})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path, help="EPD positions; those with `bm` count towards the share")
    parser.add_argument("--luft", default="./luft")
    parser.add_argument("--nodes", default="50000")
    parser.add_argument("--verbose", action="store_true", help="print every hint as JSON")
    options = parser.parse_args()

    tally: Counter[str] = Counter()
    kinds: Counter[str] = Counter()
    for record in filter(str.strip, options.suite.read_text().splitlines()):
        board, operations = chess.Board.from_epd(record)
        command = [options.luft, "hint", board.fen(), "--json", "--nodes", options.nodes]
        answer = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
        best, found = operations.get("bm"), [reason["kind"] for reason in answer["reasons"]]
        solved = isinstance(best, list) and answer["move"] in [move.uci() for move in best]
        if options.verbose:
            print(json.dumps({"solved": solved, **answer}))
        for complaint in complaints(answer):
            print("FALSE", complaint)
            tally["false"] += 1
        kinds.update(found)
        tally.update(positions=1, solved=solved, tactical=solved and not TACTICAL.isdisjoint(found))

    share = tally["tactical"] / tally["solved"] if tally["solved"] else 1
    print(", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    print(f"{tally['positions']} positions, {kinds.total()} reasons, {tally['false']} false")
    print(f"{tally['tactical']} of {tally['solved']} solved positions have a tactical reason ({share:.1%})")
    return int(tally["false"] > 0 or share < SMALLEST_TACTICAL_SHARE)


if __name__ == "__main__":
    sys.exit(main())
