"""Claims of mate, tactics and material."""

import re

import chess

from claims.hint import (
    NAME,
    POINTS,
    Claims,
    Hint,
    exchange,
    points,
    pushed,
    require,
    stand,
    victim_of,
)

COUNTS = ["a", "two", "three", "four", "five", "six", "seven", "eight"]

claim = Claims()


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
    require(hint.boards[-1].is_checkmate() and len(hint.moves) == 2 * int(moves) - 1, "the line does not mate")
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
    require(hint.theirs(back) in attacked_behind(hint.boards[1], hint.ours(piece), hint.theirs(front)), "no line")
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
    require(not threat or pushed(hint.passed(1), hint.passed(1).parse_san(threat)).is_checkmate(), "no threat")


@claim("wins-material", "That levels the material")
def levels(hint: Hint) -> None:
    require(hint.balance(0) < 0 == hint.balance(1), "the material is not level")


def check_motif(hint: Hint, clause: str) -> None:
    kinds = {" forks ": "fork", " skewers ": "skewer", " pins ": "pin", " uncovers ": "discovered-attack"}
    kind = next((kind for verb, kind in kinds.items() if verb in clause), "wins-material")
    claim.check(kind, hint, clause[0].upper() + clause[1:])


@claim("wins-material", "After SANS, (.*)")
def has_sequel(hint: Hint, sans: str, motif: str) -> None:
    check_motif(hint.later(hint.follows(sans) - 1), motif)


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


@claim("promotion", "The PIECE (becomes|goes on to become) a NAME on SQUARE")
def promotes(hint: Hint, pawn: str, when: str, name: str, square: str) -> None:
    wanted = (chess.parse_square(square), chess.PIECE_NAMES.index(name))
    plies = [ply for ply, taken in hint.journey(hint.ours(pawn, 0), 0) if not taken]
    made = [ply for ply in plies if (hint.moves[ply].to_square, hint.moves[ply].promotion) == wanted]
    require(made and (made[0] == 0) == (when == "becomes"), "no such promotion")
