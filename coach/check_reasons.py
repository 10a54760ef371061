#!/usr/bin/env python3
"""Runs `luft hint` on an EPD suite and tests every claim in its reasons with python-chess.

It shares nothing with the coach but the printed sentences. A sentence of a form that it does not know
counts as false, so new wording cannot slip past it.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import chess

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}
COUNTS = ["a", "two", "three", "four", "five", "six", "seven", "eight"]
TACTICAL = {"mate", "wins-material", "fork", "pin", "skewer", "discovered-attack", "promotion"}
SMALLEST_TACTICAL_SHARE = 0.8
OPINIONS = {
    "The search prefers it, for no reason that is simple to name",
    "The search sees enough in return, but further on",
}
CENTRE = chess.SquareSet(chess.BB_CENTER)

NAME = "(?:pawn|knight|bishop|rook|queen|king)"
PIECE = f"{NAME} on [a-h][1-8]"
FIELDS = {
    "NAME": f"({NAME})",
    "PIECES": f"({PIECE}(?:(?:,| and) the {PIECE})*)",
    "PIECE": f"({PIECE})",
    "SQUARE": "([a-h][1-8])",
    "SAN": r"([\w=+#-]+)",
}


class FalseClaim(Exception):
    pass


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise FalseClaim(complaint)


def stand(board: chess.Board, text: str, color: chess.Color) -> list[chess.Square]:
    """The squares of the pieces that the text names, each of which must stand there."""
    squares = []
    for name, square in re.findall(f"({NAME}) on ([a-h][1-8])", text):
        squares.append(chess.parse_square(square))
        piece = chess.Piece(chess.PIECE_NAMES.index(name), color)
        require(board.piece_at(squares[-1]) == piece, f"no such {name} on {square}")
    return squares


def points(board: chess.Board, square: chess.Square) -> int:
    return POINTS[board.piece_type_at(square) or chess.KING]


def pushed(board: chess.Board, move: chess.Move) -> chess.Board:
    after = board.copy(stack=False)
    after.push(move)
    return after


def victim_of(board: chess.Board, move: chess.Move) -> chess.Square | None:
    if board.is_en_passant(move):
        return move.to_square ^ 8
    return move.to_square if board.is_capture(move) else None


def can_mate(board: chess.Board) -> bool:
    return any(pushed(board, move).is_checkmate() for move in board.legal_moves)


def exchange(board: chess.Board, square: chess.Square) -> int:
    """The most that the side to move nets by moving to a square, with every order of recapture tried."""
    best = 0
    for move in board.generate_legal_moves(to_mask=chess.BB_SQUARES[square]):
        gain = points(board, square) + (POINTS[move.promotion] - 1 if move.promotion else 0)
        if gain > best:
            best = max(best, gain - exchange(pushed(board, move), square))
    return best


@dataclass
class Hint:
    boards: list[chess.Board]
    moves: list[chess.Move]
    score: dict[str, int]

    @classmethod
    def of(cls, answer: dict[str, Any]) -> "Hint":
        hint = cls([chess.Board(answer["fen"])], [], answer["score"])
        for san in answer["line"]:
            hint.moves.append(hint.boards[-1].parse_san(san))
            hint.boards.append(pushed(hint.boards[-1], hint.moves[-1]))
        return hint

    @property
    def us(self) -> chess.Color:
        return self.boards[0].turn

    def ours(self, text: str, ply: int = 1) -> chess.Square:
        return stand(self.boards[ply], text, self.us)[0]

    def theirs(self, text: str, ply: int = 1) -> chess.Square:
        return stand(self.boards[ply], text, not self.us)[0]

    def passed(self, ply: int) -> chess.Board:
        return pushed(self.boards[ply], chess.Move.null())

    def balance(self, ply: int) -> int:
        pieces = self.boards[ply].piece_map().values()
        return sum(POINTS[piece.piece_type] * (1 if piece.color == self.us else -1) for piece in pieces)

    def gain(self, ply: int) -> int:
        return self.balance(ply) - self.balance(0)

    def journey(self, square: chess.Square, start: int) -> Iterator[tuple[int, bool]]:
        """Each ply at which the piece moves or is taken, and whether it is taken."""
        for ply in range(start, len(self.moves)):
            board, move = self.boards[ply], self.moves[ply]
            if victim_of(board, move) == square:
                yield ply, True
                return
            if move.from_square == square:
                square = move.to_square
                yield ply, False
            elif board.is_castling(move) and self.boards[ply + 1].piece_at(square) is None:
                square = (move.from_square + move.to_square) // 2

    def is_taken(self, square: chess.Square, start: int = 1) -> bool:
        return any(taken for _, taken in self.journey(square, start))

    def require_profit(self) -> None:
        last = self.boards[-1]
        ours = chess.SquareSet(last.occupied_co[self.us]) if last.turn != self.us else []
        hanging = max((exchange(last, square) for square in ours), default=0)
        require(self.gain(-1) - hanging > 0, "the line ends with no material won")


Check = Callable[..., None]
CLAIMS: list[tuple[str, re.Pattern[str], Check]] = []


def claim(kinds: str, form: str) -> Callable[[Check], Check]:
    pattern = re.compile(re.sub("|".join(FIELDS), lambda field: FIELDS[field.group()], form))

    def register(check: Check) -> Check:
        CLAIMS.extend((kind, pattern, check) for kind in kinds.split())
        return check

    return register


@claim("mate", "The PIECES attacks? the PIECE, which has no escape: checkmate")
def mates(hint: Hint, checkers: str, king: str) -> None:
    after = hint.boards[1]
    hint.theirs(king)
    require(after.is_checkmate() and set(stand(after, checkers, hint.us)) == set(after.checkers()), "no mate")


@claim(
    "mate",
    r"The NAME (goes to|is given up on) SQUARE to force mate in (\d+) against the PIECE, ending with SAN",
)
def forces_mate(hint: Hint, name: str, how: str, square: str, moves: str, king: str, last: str) -> None:
    mover = hint.ours(f"{name} on {square}") if not hint.moves[0].promotion else hint.moves[0].to_square
    hint.theirs(king)
    require(how == "goes to" or hint.moves[1].to_square == mover, "the piece is not taken")
    require(
        hint.boards[-1].is_checkmate() and len(hint.moves) == 2 * int(moves) - 1, "the line does not mate"
    )
    require(last == hint.boards[-2].san(hint.moves[-1]), "another move mates")


@claim("mate", r"The NAME (?:goes to|is given up on) SQUARE to force mate in at most (\d+) against the PIECE")
def announces_mate(hint: Hint, name: str, square: str, moves: str, king: str) -> None:
    hint.ours(f"{name} on {square}")
    hint.theirs(king)
    require(hint.score == {"mate": int(moves)}, "the score is no such mate")


def attacked_behind(board: chess.Board, slider: chess.Square, front: chess.Square) -> chess.SquareSet:
    require(front in board.attacks(slider), "the front piece is not attacked")
    without = board.copy(stack=False)
    without.remove_piece_at(front)
    return without.attacks(slider) - board.attacks(slider)


@claim("fork", "The PIECE forks the PIECES")
def forks(hint: Hint, piece: str, pieces: str) -> None:
    mover, targets = hint.ours(piece), stand(hint.boards[1], pieces, not hint.us)
    require(mover == hint.moves[0].to_square and len(targets) > 1, "not the mover, or one target")
    require(all(target in hint.boards[1].attacks(mover) for target in targets), "a target is not attacked")
    require(any(hint.is_taken(target) for target in targets), "no target is taken")


@claim("skewer", "The PIECE skewers the PIECE to the PIECE behind it")
def skewers(hint: Hint, piece: str, front: str, back: str) -> None:
    require(
        hint.theirs(back) in attacked_behind(hint.boards[1], hint.ours(piece), hint.theirs(front)), "no line"
    )
    require(hint.is_taken(hint.theirs(back)), "the piece behind is not taken")


@claim(
    "pin",
    "The PIECE pins the PIECE to the PIECE(?:, so it cannot take the PIECE|, and now the PIECE attacks it too)?",
)
def pins(hint: Hint, piece: str, front: str, back: str, safe: str | None, helper: str | None) -> None:
    after, pinned, shielded = hint.boards[1], hint.theirs(front), hint.theirs(back)
    require(shielded in attacked_behind(after, hint.ours(piece), pinned), "no line")
    require("king" in back or points(after, shielded) > points(after, pinned), "nothing dearer behind")
    if safe:
        require(hint.ours(safe) in after.attacks(pinned), "it does not attack the piece anyway")
        require(not after.is_legal(chess.Move(pinned, hint.ours(safe))), "it can take")
    else:
        require(hint.is_taken(pinned) or hint.is_taken(shielded), "neither piece is taken")
    require(not helper or pinned in after.attacks(hint.ours(helper)), "no second attack")


@claim("discovered-attack", "By moving to SQUARE the NAME uncovers an attack by the PIECE on the PIECE")
def discovers(hint: Hint, square: str, _name: str, piece: str, target: str) -> None:
    slider, victim = hint.ours(piece), hint.theirs(target)
    require(chess.parse_square(square) == hint.moves[0].to_square != slider, "another move")
    require(victim in hint.boards[1].attacks(slider) - hint.boards[0].attacks(slider), "nothing is uncovered")


@claim("wins-material", "(?:That|In all, the line) wins the PIECES(?: for (.*))?")
def wins(hint: Hint, pieces: str, price: str | None) -> None:
    won = stand(hint.boards[0], pieces, not hint.us)
    paid = sum(
        (COUNTS.index(count) + 1) * POINTS[chess.PIECE_NAMES.index(name)]
        for count, name in re.findall(rf"(\w+) ({NAME})", price or "")
    )
    net = sum(points(hint.boards[0], square) for square in won) - paid
    require(all(hint.is_taken(square, 0) for square in won), "a piece is not taken")
    require(net > 0 and any(hint.gain(ply) >= net for ply in range(len(hint.boards))), "the count is wrong")
    require(net - hint.gain(-1) <= max(1, net // 3), "too much is given back")


@claim(
    "wins-material improves",
    "The PIECE (?:takes the (undefended )?PIECE|goes to SQUARE)(, with check)?(?:, threatening SAN)?",
)
def strikes(hint: Hint, piece: str, *parts: str | None) -> None:
    undefended, victim, square, check, threat = parts
    move = hint.moves[0]
    landing = hint.boards[1].king(hint.us) if hint.boards[0].is_castling(move) else move.to_square
    require(hint.ours(piece, 0) == move.from_square, "another piece moves")
    require(not victim or hint.theirs(victim, 0) == victim_of(hint.boards[0], move), "no such capture")
    require(not undefended or not hint.boards[1].attackers(not hint.us, move.to_square), "it is defended")
    require(not square or chess.parse_square(square) == landing, "another square")
    require(not check or hint.boards[1].is_check(), "no check")
    require(
        not threat or pushed(hint.passed(1), hint.passed(1).parse_san(threat)).is_checkmate(), "no threat"
    )


@claim("wins-material", "That levels the material")
def levels(hint: Hint) -> None:
    require(hint.balance(0) < 0 == hint.balance(1), "the material is not level")


@claim("wins-material", r"The point is the (fork|pin|skewer|discovered attack) after (.*)")
def has_point(hint: Hint, motif: str, sans: str) -> None:
    ply = len(sans.split())
    require(sans.split() == [hint.boards[i].san(hint.moves[i]) for i in range(1, ply + 1)], "not the line")
    before, after, mover = hint.boards[ply], hint.boards[ply + 1], hint.moves[ply].to_square
    theirs = after.occupied_co[not hint.us]
    sliders = [mover] if motif == "skewer" else chess.SquareSet(after.occupied_co[hint.us])
    if motif == "fork":
        found = len(after.attacks(mover) & theirs) > 1
    elif motif == "discovered attack":
        found = any((after.attacks(own) - before.attacks(own)) & theirs for own in sliders if own != mover)
    else:
        found = any(
            attacked_behind(after, own, front) & theirs
            for own in sliders
            for front in after.attacks(own) & theirs
        )
    require(found, f"no {motif}")


@claim("wins-material", "It (?:removes the PIECE, which guards|draws the PIECE away from guarding) the PIECE")
def takes_guard_away(hint: Hint, removed: str | None, drawn: str, prize: str) -> None:
    guard, target = hint.theirs(removed or drawn, 0), hint.theirs(prize, 0)
    require(target in hint.boards[0].attacks(guard), "it is no guard")
    require(guard == (hint.moves[0].to_square if removed else hint.moves[1].from_square), "the guard stays")
    require(not hint.boards[2].attackers(not hint.us, target), "there is still a guard")
    require(victim_of(hint.boards[2], hint.moves[2]) == target, "the piece is not taken")


@claim("wins-material", "The PIECE attacks the PIECE, which has no safe square")
def traps(hint: Hint, piece: str, prey: str) -> None:
    after, target = hint.boards[1], hint.theirs(prey)
    require(target in after.attacks(hint.ours(piece)) and hint.is_taken(target), "not attacked and taken")
    for move in after.generate_legal_moves(from_mask=chess.BB_SQUARES[target]):
        require(exchange(pushed(after, move), move.to_square) > points(after, move.to_square), "a way out")


@claim("improves", "The NAME is given up on SQUARE")
def sacrifices(hint: Hint, name: str, square: str) -> None:
    hint.ours(f"{name} on {chess.square_name(hint.moves[0].from_square)}", 0)
    require(
        victim_of(hint.boards[1], hint.moves[1]) == chess.parse_square(square) and hint.gain(2) < 0, "kept"
    )


@claim("promotion", "The PIECE (becomes|goes on to become) a NAME on SQUARE")
def promotes(hint: Hint, pawn: str, when: str, name: str, square: str) -> None:
    wanted = (chess.parse_square(square), chess.PIECE_NAMES.index(name))
    plies = [ply for ply, taken in hint.journey(hint.ours(pawn, 0), 0) if not taken]
    made = [ply for ply in plies if (hint.moves[ply].to_square, hint.moves[ply].promotion) == wanted]
    require(made and (made[0] == 0) == (when == "becomes"), "no such promotion")


@claim("only-move", "The PIECE has the only legal move")
def is_only_move(hint: Hint, piece: str) -> None:
    require(
        [move.from_square for move in hint.boards[0].legal_moves] == [hint.ours(piece, 0)], "there are more"
    )


@claim("only-move", "Every other move lets the PIECE be mated at once")
def alone_avoids_mate(hint: Hint, king: str) -> None:
    board = hint.boards[0]
    hint.ours(king, 0)
    require(
        [m for m in board.legal_moves if not can_mate(pushed(board, m))] == hint.moves[:1], "another holds"
    )


@claim(
    "escapes-attack stops-threat",
    "The PIECE (ends the check by taking|steps out of check from|blocks the check from) the PIECES",
)
def meets_check(hint: Hint, piece: str, how: str, checkers: str) -> None:
    board, move = hint.boards[0], hint.moves[0]
    squares = stand(board, checkers, not hint.us)
    require(set(squares) == set(board.checkers()), "no such check")
    if how.startswith("blocks"):
        require(hint.ours(piece) == move.to_square and not board.is_capture(move), "no block")
    else:
        require(hint.ours(piece, 0) == move.from_square, "another piece moves")
        require("king" in piece if how.startswith("steps") else squares == [victim_of(board, move)], "not so")


def board_for_threats(hint: Hint) -> chess.Board:
    return hint.passed(2) if hint.boards[1].is_check() else hint.boards[1]


@claim("stops-threat", "It stops the PIECE from mating with SAN")
def stops_mate(hint: Hint, piece: str, san: str) -> None:
    threat = hint.passed(0).parse_san(san)
    require(
        threat.from_square == hint.theirs(piece, 0) and pushed(hint.passed(0), threat).is_checkmate(),
        "no threat",
    )
    require(not can_mate(board_for_threats(hint)), "mate is still on")


@claim("stops-threat", "It meets the threat of the PIECE to (?:win the PIECE|promote on SQUARE)")
def stops_loss(hint: Hint, piece: str, victim: str | None, square: str) -> None:
    target = hint.ours(victim, 0) if victim else chess.parse_square(square)
    hint.passed(0).find_move(hint.theirs(piece, 0), target)
    require(exchange(hint.passed(0), target) > 0, "no threat")
    require(exchange(board_for_threats(hint), target) == 0, "the threat remains")


@claim("escapes-attack", "The PIECE was attacked by the PIECE, and gets away to SQUARE")
def escapes(hint: Hint, piece: str, attacker: str, square: str) -> None:
    start, end = hint.ours(piece, 0), chess.parse_square(square)
    require(start in hint.boards[0].attacks(hint.theirs(attacker, 0)), "not attacked")
    require(exchange(hint.passed(0), start) > 0 and exchange(board_for_threats(hint), end) == 0, "no escape")


@claim("improves", "The PIECE is traded for the PIECE")
def trades(hint: Hint, piece: str, victim: str) -> None:
    require(hint.ours(piece, 0) == hint.moves[0].from_square, "another piece moves")
    require(
        hint.theirs(victim, 0) == victim_of(hint.boards[0], hint.moves[0]) and hint.gain(2) == 0, "no trade"
    )


@claim("improves", "It checks the PIECE")
def checks(hint: Hint, king: str) -> None:
    require(hint.boards[1].is_check() and hint.theirs(king) == hint.boards[1].king(not hint.us), "no check")


@claim("improves", "The NAME goes to SQUARE, and the threat is SAN")
def threatens_mate(hint: Hint, name: str, square: str, san: str) -> None:
    hint.ours(f"{name} on {square}")
    require(pushed(hint.passed(1), hint.passed(1).parse_san(san)).is_checkmate(), "no threat")


@claim("improves", "The PIECE (attacks|challenges|supports) the PIECES")
def bears_on(hint: Hint, piece: str, verb: str, pieces: str) -> None:
    targets = stand(hint.boards[1], pieces, hint.us == (verb == "supports"))
    require(all(target in hint.boards[1].attacks(hint.ours(piece)) for target in targets), "out of reach")


@claim("improves", "The NAME goes to SQUARE, heading for a draw by (.*)")
def draws(hint: Hint, name: str, square: str, how: str) -> None:
    last = hint.boards[-1]
    hint.ours(f"{name} on {square}")
    repeats = any(board.epd() == last.epd() for board in hint.boards[:-1])
    shown = {
        "perpetual check": repeats and all(board.is_check() for board in hint.boards[1::2]),
        "repetition": repeats,
        "stalemate": last.is_stalemate(),
        "lack of mating material": last.is_insufficient_material(),
    }
    require(shown[how] and hint.score == {"cp": 0}, "no such draw")


@claim("improves", "The PIECE is passed: no enemy pawn stands in its way")
def is_passed(hint: Hint, pawn: str) -> None:
    square = hint.ours(pawn)
    for enemy in hint.boards[1].pieces(chess.PAWN, not hint.us):
        ahead = (chess.square_rank(enemy) - chess.square_rank(square)) * (1 if hint.us else -1) > 0
        require(
            not ahead or abs(chess.square_file(enemy) - chess.square_file(square)) > 1, "a pawn is in the way"
        )


@claim("improves", "The PIECE takes the (half-)?open ([a-h])-file")
def takes_file(hint: Hint, rook: str, half: str | None, file: str) -> None:
    after = hint.boards[1]
    pawns = after.pawns & chess.BB_FILES[chess.square_file(hint.ours(rook))]
    require(
        rook[-2] == file and not pawns & after.occupied_co[hint.us] and bool(pawns) == bool(half), "not open"
    )


@claim("improves", "The PIECE gets in among the pawns on their starting rank")
def takes_seventh(hint: Hint, rook: str) -> None:
    rank = chess.SquareSet(chess.BB_RANK_7 if hint.us else chess.BB_RANK_2)
    require(hint.ours(rook) in rank and hint.boards[1].pieces(chess.PAWN, not hint.us) & rank, "not so")


@claim("improves", r"The PIECE reaches (\d+) squares, against (\d+) from SQUARE")
def reaches(hint: Hint, piece: str, now: str, then: str, origin: str) -> None:
    for board, square, count in (
        (hint.boards[1], hint.ours(piece), now),
        (hint.boards[0], chess.parse_square(origin), then),
    ):
        require(len(board.attacks(square) - board.occupied_co[hint.us]) == int(count), "another count")


@claim(
    "improves", "(?:With few pieces left, the|The) PIECE (?:comes nearer the centre|closes in on the PIECE)"
)
def approaches(hint: Hint, king: str, rival: str | None) -> None:
    goals = [hint.theirs(rival)] if rival else list(CENTRE)
    then, now = (
        min(chess.square_distance(s, g) for g in goals) for s in (hint.moves[0].from_square, hint.ours(king))
    )
    require(now < then, "no nearer")


@claim("improves", "The PIECE takes a place in the centre")
def is_central(hint: Hint, pawn: str) -> None:
    require(hint.ours(pawn) in CENTRE, "not the centre")


@claim("improves", "The PIECE controls SQUARE, in the centre")
def controls(hint: Hint, pawn: str, square: str) -> None:
    require(chess.parse_square(square) in hint.boards[1].attacks(hint.ours(pawn)) & CENTRE, "not so")


@claim("develops", "The NAME comes into play from SQUARE to SQUARE(, where it bears on the centre)?")
def develops(hint: Hint, name: str, origin: str, square: str, central: str | None) -> None:
    require(hint.ours(f"{name} on {origin}", 0) == hint.moves[0].from_square, "another piece moves")
    require(
        not central or hint.boards[1].attacks(hint.ours(f"{name} on {square}")) & CENTRE, "not the centre"
    )


@claim(
    "develops", "The pawn (goes to|takes a place in the centre on) SQUARE and opens a diagonal for the PIECES"
)
def frees(hint: Hint, how: str, square: str, bishops: str) -> None:
    require(hint.ours(f"pawn on {square}") in CENTRE or how == "goes to", "not the centre")
    for bishop in stand(hint.boards[1], bishops, hint.us):
        require(hint.boards[1].attacks(bishop) - hint.boards[0].attacks(bishop), "nothing opens")


@claim("king-safety", "Castling puts the PIECE(, behind its pawns,)? and brings the rook to SQUARE")
def castles(hint: Hint, king: str, sheltered: str | None, rook: str) -> None:
    hint.ours(f"rook on {rook}")
    pawns = hint.boards[1].attacks(hint.ours(king)) & hint.boards[1].pieces(chess.PAWN, hint.us)
    require(hint.boards[0].is_castling(hint.moves[0]) and (not sheltered or len(pawns) > 1), "not so")


@claim("king-safety", "It gives the PIECE a way off the back rank, on SQUARE")
def makes_luft(hint: Hint, king: str, square: str) -> None:
    step = chess.Move(hint.ours(king), chess.parse_square(square))
    require(hint.passed(1).is_legal(step) and not hint.boards[0].is_legal(step), "no new flight")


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
