"""How a line wins, in the words that follow "It allows" and "It misses"; and what a line leaves on the board."""

import chess

from claims import features as see
from claims.hint import Claims, Hint, exchange, pushed, require
from claims.tactics import check_motif, wins

PRIZE = "the PIECES(?: for ([^:(]*?))?"
WAY = r"(?: \(SANS\)|: after SANS, (.*)|: ((?:the|it|by) .*))?"

claim = Claims()


@claim("tale", r"(a back-rank |a smothered )?mate (?:at once, by SAN|in (\d+): SANS|in (\d+), starting with SAN)")
def mates(hint: Hint, pattern: str | None, *parts: str | None) -> None:
    at_once, shown, sans, announced, first = parts
    end = hint.follows(at_once or sans or first or "")
    if announced:
        require(hint.centipawns > 9000, "the score is no mate")
    else:
        require(hint.boards[end].is_checkmate() and end == 2 * int(shown or 1) - 1, "the line does not mate")
    last = hint.boards[-1]
    king = see.king_of(last, last.turn)
    require(pattern != "a back-rank " or see.rank_for(last.turn, king) == 1, "not on the back rank")
    require(pattern != "a smothered " or last.attacks(king).issubset(last.occupied_co[last.turn]), "not smothered")


def check_way(hint: Hint, sans: str | None, lead_up: str | None, sequel: str | None, motif: str | None) -> None:
    hint.follows(sans or "")
    if lead_up and sequel:
        check_motif(hint.later(hint.follows(lead_up) - 1), sequel)
    if motif:
        check_motif(hint, motif)


@claim("tale", f"SAN, which wins {PRIZE}{WAY}")
def gains(hint: Hint, san: str, pieces: str, price: str | None, *way: str | None) -> None:
    hint.follows(san)
    wins(hint, pieces, price)
    check_way(hint, *way)


@claim("tale", f"SAN, which (?:threatens SAN; stopping that|attacks the PIECE; saving (?:her|it)) costs {PRIZE}{WAY}")
def extorts(
    hint: Hint, san: str, mate: str | None, target: str, pieces: str, price: str | None, *way: str | None
) -> None:
    passed = hint.passed(1)
    require(
        pushed(passed, passed.parse_san(mate)).is_checkmate() if mate else exchange(passed, hint.theirs(target)) > 0,
        "idle",
    )
    gains(hint, san, pieces, price, *way)


@claim("tale", r"SAN, and the PIECE promotes(?: \(SANS\))?")
def promotes(hint: Hint, san: str, pawn: str, sans: str | None) -> None:
    hint.follows(sans or san)
    require(
        any(hint.moves[ply].promotion and not taken for ply, taken in hint.journey(hint.ours(pawn, 0), 0)),
        "it does not",
    )


@claim("tale", r"SANS, which gains (\d+) points of material")
def gains_late(hint: Hint, sans: str, count: str) -> None:
    require(hint.gain(hint.follows(sans)) == int(count), "another count")


@claim("tale", "a strong attack on the PIECE: SANS")
def hunts(hint: Hint, king: str, sans: str) -> None:
    end = hint.boards[hint.follows(sans)]
    hint.theirs(king, 0)
    require(hint.centipawns > 100 and (end.is_check() or see.king_attackers(end, not hint.us)), "no attack")


def has_asset(board: chess.Board, owner: chess.Color, asset: str, square: chess.Square) -> bool:
    king, pawns = see.king_of(board, owner), board.pieces(chess.PAWN, owner)
    freedom = [sum(see.reach(board, piece) for piece in see.officers(board, side)) for side in (owner, not owner)]
    return {
        "a passed pawn": see.is_passed(board, owner, square),
        "a king that is stuck in the centre": not board.has_castling_rights(owner)
        and 3 <= chess.square_file(king) <= 5,
        "an active rook": square in board.pieces(chess.ROOK, owner) and see.rank_for(owner, square) == 7,
        "a knight that no pawn can chase": see.is_outpost(board, owner, square),
        "a doubled pawn": square in pawns and see.pawns_beside(board, owner, square, 0) > 1,
        "an isolated pawn": see.is_isolated(board, owner, square),
        "the bishop pair": see.has_bishop_pair(board, owner) and not see.has_bishop_pair(board, not owner),
        "a clear lead in development": len(see.undeveloped(board, not owner)) - len(see.undeveloped(board, owner)) >= 2,
        "the stronger pawn centre": len(pawns & see.CENTRE) > len(board.pieces(chess.PAWN, not owner) & see.CENTRE),
        "much the freer pieces": freedom[0] >= freedom[1] + 10,
    }.get(asset, False)


def check_outcome(hint: Hint, ply: int, side: str, asset: str) -> None:
    """The words after "White has"."""
    owner, (thing, _, square) = see.color_named(side), asset.partition(" on ")
    if asset.startswith("gained"):
        require(hint.gain(ply) * (1 if owner == hint.us else -1) == int(asset.split()[1]), "another count")
    else:
        require(has_asset(hint.boards[ply], owner, thing, chess.parse_square(square or "a1")), "it has not")
