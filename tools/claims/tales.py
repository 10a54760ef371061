"""How a line wins, in the words that follow "It allows" and "It misses"."""

import chess

from claims import features as see
from claims.hint import Claims, Hint, exchange, pushed, require
from claims.outcomes import check_haul
from claims.tactics import check_motif, wins

PRIZE = "the PIECES(?: for ([^:(]*?))?"
WAY = r"(?: \(SANS\)|: after SANS, (.*)|: ((?:the|it|by) .*))?"

WON = 250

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


@claim("tale", f"SAN, which pins the PIECE; that costs {PRIZE}{WAY}")
def pins_for_gain(hint: Hint, san: str, target: str, pieces: str, price: str | None, *way: str | None) -> None:
    require(hint.boards[1].is_pinned(not hint.us, hint.theirs(target)), "it is not pinned")
    gains(hint, san, pieces, price, *way)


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


@claim("tale", "SANS, which nets (.*)")
def gains_late(hint: Hint, sans: str, haul: str) -> None:
    check_haul(hint.boards[0], hint.boards[hint.follows(sans)], hint.us, haul)


@claim("tale", "a strong attack on the PIECE: SANS(?:, netting (.*))?")
def hunts(hint: Hint, king: str, sans: str, haul: str | None) -> None:
    if haul:
        gains_late(hint, sans, haul)
    end = hint.boards[hint.follows(sans)]
    hint.theirs(king, 0)
    require(hint.centipawns > 100 and (end.is_check() or see.king_attackers(end, not hint.us)), "no attack")


@claim("tale", "SANS, which leaves SIDE a won pawn ending")
def reaches_pawn_ending(hint: Hint, sans: str, side: str) -> None:
    end = hint.boards[hint.follows(sans)]
    require(end.occupied == end.kings | end.pawns, "pieces are left")
    require(see.color_named(side) == hint.us and hint.centipawns >= WON, "it is not won")


@claim("tale", "SANS, which takes the last pawn, and a lone (knight|bishop) cannot force mate")
def takes_last_pawn(hint: Hint, sans: str, name: str) -> None:
    ply = hint.follows(sans)
    before, end = hint.boards[ply - 1], hint.boards[ply]
    left = [piece.piece_type for piece in end.piece_map().values() if piece.color != hint.us]
    require(before.pawns & before.occupied_co[not hint.us], "no pawn is taken")
    require(sorted(map(chess.piece_name, left)) == sorted(["king", name]), "other men are left")


@claim("tale", "SAN, which draws by repetition")
def repeats_game(hint: Hint, san: str) -> None:
    hint.follows(san)
    require(hint.centipawns == 0 and hint.boards[1].halfmove_clock >= 8, "nothing can have repeated")


@claim("tale", "a draw by (repetition|perpetual check): SANS")
def repeats(hint: Hint, how: str, sans: str) -> None:
    end = hint.follows(sans)
    seen = [board.epd() for board in hint.boards[:end]]
    require(hint.centipawns == 0 and hint.boards[end].epd() in seen, "nothing repeats")
    checks = [board.is_check() for board in hint.boards[seen.index(hint.boards[end].epd()) : end]]
    require(how == "repetition" or all(checks[::2]) or all(checks[1::2]), "the checks end")
