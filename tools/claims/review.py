"""The sentences by which a review explains a move. Their clauses are tested on the line that they are about."""

import re
from dataclasses import replace

import chess

from claims import endings, remedies, tales
from claims.features import color_named
from claims.hint import Claims, FalseClaim, Hint, exchange, pattern_of, pushed, require, victim_of
from claims.outcomes import check_outcome

BETTER, WINNING = 60, 250
VERDICT = "(?:the game is about level|SIDE is (?:still )?(better|winning))"
CAUSES = (
    r"It allows|It leaves only(?= a draw)|It overlooks the threat of"
    r"|The \w+ (?:is not safe|was).*? allows|Taking the \w+ on \w+ allows"
)
TALES = re.compile("wins the (?!bishop pair)|.* costs the (?!right)|nets |leaves .* pawn ending|takes the last pawn,")


def check_cause(played: Hint, cause: str) -> None:
    before, after, move, reply = played.boards[0], played.boards[1], played.moves[0], played.moves[1]
    if match := pattern_of("The NAME is not safe on SQUARE: it allows").fullmatch(cause):
        require(played.ours(f"{match[1]} on {match[2]}") == victim_of(after, reply), "it is not taken")
    elif match := pattern_of("The NAME was (guarding|shielding) SQUARE, and moving it allows").fullmatch(cause):
        square = chess.parse_square(match[3])
        shields = move.from_square in chess.SquareSet.between(reply.from_square, square)
        require(square in before.attacks(move.from_square) if match[2] == "guarding" else shields, "it was not")
        require(square in (victim_of(after, reply), reply.to_square), "the reply goes elsewhere")
    elif match := pattern_of("Taking the PIECE allows").fullmatch(cause):
        require(played.theirs(match[1], 0) == victim_of(before, move), "no such capture")
    elif cause == "It overlooks the threat of":
        require(not before.is_check() and played.passed(0).is_legal(reply), "it was no threat")


def holds(claims: Claims, kind: str, hint: Hint, clause: str) -> bool:
    try:
        claims.check(kind, hint, clause)
    except (FalseClaim, ValueError, IndexError):
        return False
    return True


def check_allowed(played: Hint, cause: str, words: str) -> None:
    check_cause(played, cause)
    match = pattern_of("(?:SANS and then )?SAN, which (.*)").fullmatch(words)
    if match and not TALES.match(match[3]):
        ply = played.follows(match[1] or "", 1)
        played.follows(match[2], ply)
        endings.claim.check("idea", played.later(ply), match[3])
    else:
        tales.claim.check("tale", played.later(1), words)


def check_better(played: Hint, better: Hint, san: str, clause: str | None) -> None:
    better.follows(san)
    require(
        better.moves[0] != played.moves[0] and better.centipawns > played.centipawns or "mate" in better.score,
        "no better",
    )
    if not clause:
        return
    if match := pattern_of("after SANS, ((?:White|Black) .*)").fullmatch(clause):
        check_outcome(better, better.follows(match[1]), match[2])
    elif match := pattern_of(f"after SANS {VERDICT}").fullmatch(clause):
        check_outlook(better, 0, *match.groups())
    elif match := pattern_of("after SANS SIDE is worse, but not lost").fullmatch(clause):
        better.follows(match[1])
        require(color_named(match[2]) == better.us and -WINNING < better.centipawns <= -BETTER, "another score")
    elif match := pattern_of("after SANS, SAN (.*)").fullmatch(clause):
        ply = better.follows(f"{match[1]} {match[2]}") - 1
        endings.claim.check("idea", better.later(ply), match[3])
        require(better.moves[ply] not in played.moves[:5:2], "it follows the played move too")
    elif match := pattern_of("SAN should come only after SANS").fullmatch(clause):
        require(better.moves[better.follows(f"{match[2]} {match[1]}") - 1] == played.moves[0], "another move")
    else:
        require(clause.startswith("it "), "words of an unknown form")
        claims, kind = (remedies.claim, "remedy") if remedies.is_remedy(clause[3:]) else (endings.claim, "idea")
        claims.check(kind, better, clause[3:])
        if clause.endswith("to safety"):
            is_shared = not played.is_taken(better.moves[0].from_square, 0)
        else:
            is_shared = holds(claims, kind, played, clause[3:])
        require(not is_shared, "it is as true of the played move")


def check_sideline(played: Hint, better: Hint, offer: str, capture: str, tale: str) -> None:
    """The evidence follows one of the two lines as far as the offer, and then takes it."""
    cited = Hint.of({"fen": played.boards[0].fen(), "line": played.evidence, "score": {}})
    ply = 1 if cited.moves[:2] == played.moves[:2] else 0
    require(ply == 1 or cited.moves[0] == better.moves[0], "it follows neither line")
    sideline = cited.later(cited.follows(f"{offer} {capture}", ply))
    tales.claim.check("tale", replace(sideline, score={"mate": int(sideline.boards[-1].is_checkmate())}), tale)


def check_outlook(hint: Hint, ply: int, sans: str | None, side: str | None, verdict: str | None) -> None:
    hint.follows(sans or "", ply)
    score = hint.centipawns * (1 if side is None or color_named(side) == hint.us else -1)
    require(
        abs(score) < BETTER if side is None else score >= (WINNING if verdict == "winning" else BETTER), "another score"
    )


def check_mistake(played: Hint, better: Hint, sentence: str) -> None:
    if match := re.fullmatch(f"({CAUSES}) (.*)", sentence):
        check_allowed(played, *match.groups())
    elif match := re.fullmatch("It (?:also )?misses (.*)", sentence):
        tales.claim.check("tale", better, match[1])
        require(better.moves[0] != played.moves[0], "it is the played move")
    elif match := pattern_of("SAN was better(?:: (.*))?").fullmatch(sentence):
        check_better(played, better, match[1], match[2])
    elif match := pattern_of("After (?:this move|SANS), (.*)").fullmatch(sentence):
        check_outcome(played, played.follows(match[1] or "", 1), match[2])
    elif match := pattern_of("Answering SAN with SAN runs into (.*)").fullmatch(sentence):
        check_sideline(played, better, *match.groups())
    elif match := pattern_of(f"After (?:it|SANS) {VERDICT}").fullmatch(sentence):
        check_outlook(played, 1, *match.groups())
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
