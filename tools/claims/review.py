"""The sentences by which a review explains a move. Their clauses are tested on the line that they are about."""

import re
from dataclasses import replace

import chess

from claims import endings, tales
from claims.features import color_named
from claims.hint import FalseClaim, Hint, exchange, pattern_of, pushed, require, victim_of

BETTER, WINNING = 60, 250


def check_cause(played: Hint, cause: str) -> None:
    before, after, move, reply = played.boards[0], played.boards[1], played.moves[0], played.moves[1]
    if match := pattern_of("The NAME is not safe on SQUARE: it allows").fullmatch(cause):
        require(played.ours(f"{match[1]} on {match[2]}") == victim_of(after, reply), "it is not taken")
    elif match := pattern_of("The NAME was (guarding|shielding) SQUARE, and moving it allows").fullmatch(cause):
        square = chess.parse_square(match[3])
        shields = move.from_square in chess.SquareSet.between(reply.from_square, square)
        require(square in before.attacks(move.from_square) if match[2] == "guarding" else shields, "it was not")
        require(square == victim_of(after, reply), "something else is taken")
    elif match := pattern_of("Taking the PIECE allows").fullmatch(cause):
        require(played.theirs(match[1], 0) == victim_of(before, move), "no such capture")
    elif cause == "It overlooks the threat of":
        require(not before.is_check() and played.passed(0).is_legal(reply), "it was no threat")


def holds(kind: str, hint: Hint, clause: str) -> bool:
    try:
        (endings.claim if kind == "idea" else tales.claim).check(kind, hint, clause)
    except (FalseClaim, ValueError, IndexError):
        return False
    return True


def check_allowed(played: Hint, cause: str, words: str) -> None:
    check_cause(played, cause)
    match = pattern_of("SAN, which (.*)").fullmatch(words)
    if match and not re.match("wins the (?!bishop pair)|.* costs the (?!right)|gains \\d", match[2]):
        played.follows(match[1], 1)
        endings.claim.check("idea", played.later(1), match[2])
    else:
        tales.claim.check("tale", played.later(1), words)


def check_better(played: Hint, better: Hint, san: str, clause: str | None) -> None:
    better.follows(san)
    require(
        better.moves[0] != played.moves[0] and better.centipawns > played.centipawns or "mate" in better.score,
        "no better",
    )
    if clause and (match := pattern_of("after SANS, SIDE has (.*)").fullmatch(clause)):
        tales.check_outcome(better, better.follows(match[1]), match[2], match[3])
    elif clause:
        require(clause.startswith("it "), "words of an unknown form")
        endings.claim.check("idea", better, clause[3:])
        require(not holds("idea", played, clause[3:]), "it is as true of the played move")


def check_outlook(played: Hint, sans: str | None, side: str | None, verdict: str | None) -> None:
    played.follows(sans or "", 1)
    score = played.centipawns * (1 if side is None or color_named(side) == played.us else -1)
    require(
        abs(score) < BETTER if side is None else score >= (WINNING if verdict == "winning" else BETTER), "another score"
    )


def check_mistake(played: Hint, better: Hint, sentence: str) -> None:
    causes = r"It allows|It overlooks the threat of|The \w+ (?:is not safe|was).*? allows|Taking the \w+ on \w+ allows"
    if match := re.fullmatch(f"({causes}) (.*)", sentence):
        check_allowed(played, *match.groups())
    elif match := re.fullmatch("It (?:also )?misses (.*)", sentence):
        tales.claim.check("tale", better, match[1])
        require(better.moves[0] != played.moves[0], "it is the played move")
    elif match := pattern_of("SAN was better(?:: (.*))?").fullmatch(sentence):
        check_better(played, better, match[1], match[2])
    elif match := pattern_of("After SANS, SIDE has (.*)").fullmatch(sentence):
        tales.check_outcome(played, played.follows(match[1], 1), match[2], match[3])
    elif match := pattern_of("After (?:it|SANS) (?:the game is about level|SIDE is (better|winning))").fullmatch(
        sentence
    ):
        check_outlook(played, *match.groups())
    else:
        require(sentence.startswith("It "), "a sentence of an unknown form")
        endings.claim.check("idea", played, sentence[3:])


def check_praise(played: Hint, sentence: str) -> None:
    board, move = played.boards[0], played.moves[0]
    if match := pattern_of("It offers the NAME on SQUARE, and (forces mate|wins|the sacrifice is sound)").fullmatch(
        sentence
    ):
        require(chess.parse_square(match[2]) == move.to_square, "another square")
        require(exchange(pushed(board, move), move.to_square) > played.gain(1), "nothing is offered")
        require(played.centipawns >= {"forces mate": 9000, "wins": 200}.get(match[3], -50), "another score")
    else:
        match = pattern_of(
            "No other move (?:keeps a winning position|holds the position|keeps as much): the next best is SAN"
        ).fullmatch(sentence)
        require(match and board.parse_san(match[1]) != move, "a sentence of an unknown form")


def check_reviewed(played: Hint, better: Hint | None, text: str, evidence: list[str]) -> None:
    played = replace(played, evidence=evidence)
    if better:
        check_mistake(played, replace(better, evidence=evidence), text.removesuffix("."))
    else:
        check_praise(played, text.removesuffix("."))
