"""Clauses about how the better move meets the reply to the played one."""

import chess

from claims.hint import Claims, Hint, exchange, pushed, require, victim_of
from claims.ideas import moves
from claims.outcomes import check_haul

claim = Claims()
SOON = 5


def survives(hint: Hint, square: chess.Square) -> bool:
    return not any(taken and ply <= SOON for ply, taken in hint.journey(square, 0))


@claim("remedy", "gets rid of the PIECE first")
def removes(hint: Hint, piece: str) -> None:
    require(hint.theirs(piece, 0) == victim_of(hint.boards[0], hint.moves[0]), "no such capture")


@claim("remedy", "takes the NAME to safety")
def rescues(hint: Hint, name: str) -> None:
    moves(hint, name)
    require(survives(hint, hint.moves[0].from_square), "it is taken")


@claim("remedy", "(?:guards the PIECE|keeps the PIECE guarded)")
def guards(hint: Hint, newly: str | None, still: str) -> None:
    square = hint.ours(newly or still, 0)
    before, after = (len(board.attackers(hint.us, square)) for board in hint.boards[:2])
    require(after > (before if newly else 0) and survives(hint, square), "it is not guarded")


@claim("remedy", "blocks the way of the PIECE to SQUARE")
def blocks(hint: Hint, piece: str, square: str) -> None:
    require(hint.landing in chess.SquareSet.between(hint.theirs(piece), chess.parse_square(square)), "not between")


@claim("remedy", "keeps the NAME out of SQUARE")
def keeps_out(hint: Hint, name: str, square: str) -> None:
    after, target = hint.boards[1], chess.parse_square(square)
    tries = after.generate_legal_moves(
        after.pieces_mask(chess.PIECE_NAMES.index(name), not hint.us), chess.BB_SQUARES[target]
    )
    is_barred = name == "king" and after.attackers(hint.us, target)
    landed = [pushed(after, move) for move in tries]
    is_taken = any(exchange(board, target) > 0 or board.has_legal_en_passant() for board in landed)
    require(is_barred or is_taken, "it is safe there")
    require(len(hint.moves) < 2 or hint.moves[1].to_square != target, "it goes there")


@claim("remedy", "gets the queens off before the attack starts")
def trades_queens(hint: Hint) -> None:
    require(hint.boards[0].queens and not hint.settled.queens, "a queen is left")


@claim("remedy", "takes SQUARE first, before SIDE's pawn gets there")
def occupies(hint: Hint, square: str, _side: str) -> None:
    rivals = hint.passed(0).generate_pseudo_legal_moves(hint.boards[0].pawns, chess.BB_SQUARES[hint.landing])
    require(hint.landing == chess.parse_square(square) and any(rivals), "no pawn could go there")


@claim("remedy", "would answer SAN with SAN")
def answers(hint: Hint, reply: str, answer: str) -> None:
    cited = Hint.of({"fen": hint.boards[0].fen(), "line": hint.evidence, "score": {}})
    require(cited.follows(f"{reply} {answer}", 1) and cited.moves[0] == hint.moves[0], "another move")


@claim("remedy", r"gives up only (.*) \(SANS\)")
def pays_less(hint: Hint, haul: str, sans: str) -> None:
    check_haul(hint.boards[0], hint.boards[hint.follows(sans)], not hint.us, haul)


def is_remedy(clause: str) -> bool:
    return any(form.fullmatch(clause) for _, form, _ in claim.forms)
