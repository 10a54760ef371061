"""Claims about defence and quiet play."""

import chess

from claims.hint import Claims, Hint, can_mate, exchange, pushed, require, stand, victim_of

CENTRE = chess.SquareSet(chess.BB_CENTER)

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


@claim("improves", "The PIECE is traded for the PIECE")
def trades(hint: Hint, piece: str, victim: str) -> None:
    require(hint.ours(piece, 0) == hint.moves[0].from_square, "another piece moves")
    require(hint.theirs(victim, 0) == victim_of(hint.boards[0], hint.moves[0]) and hint.gain(2) == 0, "no trade")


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
        require(not ahead or abs(chess.square_file(enemy) - chess.square_file(square)) > 1, "a pawn is in the way")


@claim("improves", "The PIECE takes the (half-)?open ([a-h])-file")
def takes_file(hint: Hint, rook: str, half: str | None, file: str) -> None:
    after = hint.boards[1]
    pawns = after.pawns & chess.BB_FILES[chess.square_file(hint.ours(rook))]
    require(rook[-2] == file and not pawns & after.occupied_co[hint.us] and bool(pawns) == bool(half), "not open")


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


@claim("improves", "(?:With few pieces left, the|The) PIECE (?:comes nearer the centre|closes in on the PIECE)")
def approaches(hint: Hint, king: str, rival: str | None) -> None:
    goals = [hint.theirs(rival)] if rival else list(CENTRE)
    then, now = (min(chess.square_distance(s, g) for g in goals) for s in (hint.moves[0].from_square, hint.ours(king)))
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
    require(not central or hint.boards[1].attacks(hint.ours(f"{name} on {square}")) & CENTRE, "not the centre")


@claim("develops", "The pawn (goes to|takes a place in the centre on) SQUARE and opens a diagonal for the PIECES")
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
