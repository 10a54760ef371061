"""Claims about defence, as whole sentences of a hint."""

import chess

from claims.hint import Claims, Hint, can_mate, exchange, pushed, require, stand, victim_of

claim = Claims()


@claim("only-move", "The PIECE has the only legal move")
def is_only_move(hint: Hint, piece: str) -> None:
    require([move.from_square for move in hint.boards[0].legal_moves] == [hint.ours(piece, 0)], "there are more")


@claim("only-move", "Every other move lets the PIECE be mated at once")
def alone_avoids_mate(hint: Hint, king: str) -> None:
    board = hint.boards[0]
    hint.ours(king, 0)
    require([m for m in board.legal_moves if not can_mate(pushed(board, m))] == hint.moves[:1], "another holds")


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
