#!/usr/bin/env python3
"""Runs `luft hint` on an EPD suite, or `luft review` on a PGN, and tests every claim with python-chess.

It shares nothing with the coach but the printed sentences. A sentence of a form that it does not know
counts as false, so new wording cannot slip past it.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import chess
from claims import defence, endings, review, tactics, tales
from claims.hint import FalseClaim, Hint, pattern_of

SENTENCES = tactics.claim
SENTENCES.forms += defence.claim.forms
TACTICAL = {"mate", "wins-material", "fork", "pin", "skewer", "discovered-attack", "promotion"}
SMALLEST_TACTICAL_SHARE = 0.8
OPINION = "The search prefers it, for no reason that is simple to name"


def check_sentence(hint: Hint, kind: str, sentence: str) -> None:
    if match := pattern_of("The textbook move is SAN, which (.*)").fullmatch(sentence):
        other = Hint.of({"fen": hint.boards[0].fen(), "line": [match[1]], "score": hint.score})
        endings.claim.check("idea", other, match[2])
    elif sentence.startswith("It leads to "):
        tales.claim.check("tale", hint, sentence.removeprefix("It leads to "))
    elif sentence.startswith("It ") and not any(
        known == kind and form.fullmatch(sentence) for known, form, _ in SENTENCES.forms
    ):
        endings.claim.check("idea", hint, sentence.removeprefix("It ").removeprefix("also "))
    elif sentence != OPINION:
        SENTENCES.check(kind, hint, sentence)


def complaints(answer: dict[str, Any]) -> Iterator[str]:
    hint = Hint.of(answer)
    for reason in answer["reasons"]:
        try:
            if reason["kind"] in TACTICAL - {"mate", "promotion"}:
                hint.require_profit()
            for sentence in reason["text"].removesuffix(".").split(". "):
                check_sentence(replace(hint, evidence=reason.get("line", [])), reason["kind"], sentence)
        except (FalseClaim, ValueError, IndexError) as complaint:
            yield f"{answer['fen']}: {complaint}: {reason['text']} ({' '.join(answer['line'])})"


def complaints_about_move(fen: str, move: dict[str, Any]) -> Iterator[str]:
    played = Hint.of({"fen": fen, **move})
    better = Hint.of({"fen": fen, "line": move["better_line"], "score": move["better_score"]}) if move["mark"] else None
    for reason in move["reasons"]:
        try:
            review.check_reviewed(played, better, reason["text"], reason.get("line", []))
        except (FalseClaim, ValueError, IndexError) as complaint:
            lines = " | ".join(" ".join(move.get(key, [])) for key in ("line", "better_line"))
            yield f"{fen}: {complaint}: {reason['text']} ({lines})"


def check_reviews(options: argparse.Namespace) -> int:
    """A file of JSON is taken to be reviews that were made earlier."""
    command = [options.luft, "review", options.suite, "--json"]
    text = options.suite.read_text() if options.suite.suffix == ".json" else subprocess.check_output(command, text=True)
    tally: Counter[str] = Counter()
    for game in map(json.loads, text.splitlines()):
        board = chess.Board(game["fen"])
        tally["games"] += 1
        for move in game["moves"]:
            tally["sentences"] += len(move.get("reasons", []))
            for complaint in complaints_about_move(board.fen(), move) if "reasons" in move else []:
                print("FALSE", complaint)
                tally["false"] += 1
            board.push_san(move["san"])
    print(f"{tally['games']} games, {tally['sentences']} sentences, {tally['false']} false")
    return int(tally["false"] > 0 or tally["sentences"] == 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "suite", type=Path, help="games, or EPD positions, of which those with `bm` count towards the share"
    )
    parser.add_argument("--luft", default="./luft")
    parser.add_argument("--nodes", default="50000")
    parser.add_argument("--verbose", action="store_true", help="print every hint as JSON")
    options = parser.parse_args()
    if options.suite.suffix in (".pgn", ".json"):
        return check_reviews(options)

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
