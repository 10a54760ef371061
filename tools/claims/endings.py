"""Clauses about endings and draws. They join those of ideas.py."""

import chess

from claims import features as see
from claims.hint import Hint, require, stand
from claims.ideas import claim, moves

WINNING = 150

__all__ = ["claim"]


def their_king(hint: Hint) -> chess.Square:
    return see.king_of(hint.boards[1], not hint.us)


def is_pawn_ending(board: chess.Board) -> bool:
    return board.occupied == board.kings | board.pawns


def only_pawn(board: chess.Board, color: chess.Color) -> chess.Square:
    require(len(board.pieces(chess.PAWN, color)) == 1, "not one pawn")
    return next(iter(board.pieces(chess.PAWN, color)))


@claim("idea", "draws by (perpetual check|repetition|the fifty-move rule|leaving too little material for mate)")
def draws(hint: Hint, how: str) -> None:
    last = hint.boards[-1]
    require(abs(hint.centipawns) <= 1, "the score is no draw")
    require("perpetual" not in how or all(board.is_check() for board in hint.boards[1::2]), "the checks end")
    require("perpetual" not in how or any(board.epd() == last.epd() for board in hint.boards[:-1]), "nothing repeats")
    require("material" not in how or last.is_insufficient_material(), "there is enough")


@claim(
    "idea",
    "(?:saves the game by a stalemate trick: SANS|is stalemate: the PIECE is not in check, and SIDE has no move)",
)
def stalemates(hint: Hint, sans: str | None, king: str | None, _side: str | None) -> None:
    require(hint.boards[hint.follows(sans) if sans else 1].is_stalemate(), "no stalemate")
    stand(hint.boards[1], king or "", not hint.us)


@claim("idea", "leaves too few pieces for either side to give mate")
def leaves_too_few(hint: Hint) -> None:
    require(hint.boards[1].is_insufficient_material(), "there is enough")


@claim("idea", "trades into a (won|lost|drawn) pawn ending")
def enters_pawn_ending(hint: Hint, verdict: str) -> None:
    score = hint.centipawns
    require(not is_pawn_ending(hint.boards[0]) and any(map(is_pawn_ending, hint.boards[:8])), "pieces are left")
    require(verdict == ("won" if score >= WINNING else "lost" if score <= -WINNING else "drawn"), "another verdict")


@claim("idea", "(sets up|follows) Philidor's defence: .*")
def philidor(hint: Hint, how: str) -> None:
    pawn, rank = only_pawn(hint.boards[1], not hint.us), see.rank_for(hint.us, hint.landing)
    moves(hint, "rook")
    require(see.file_gap(see.king_of(hint.boards[1], hint.us), pawn) <= 1, "the king is not in front")
    require(
        rank == 3 < see.rank_for(hint.us, pawn) if how == "sets up" else rank > see.rank_for(hint.us, pawn) == 3,
        "another rank",
    )


@claim("idea", "follows Lucena's win: (.*)")
def lucena(hint: Hint, how: str) -> None:
    pawn = only_pawn(hint.boards[0], hint.us)
    require(see.rank_for(hint.us, pawn) == 7 and see.file_gap(their_king(hint), pawn) >= 2, "not Lucena's position")
    moves(hint, "king" if how.startswith("the king") else "rook")
    require(not how.startswith("the check") or hint.boards[1].is_check(), "no check")
    require("fourth rank" not in how or see.rank_for(hint.us, hint.landing) == 4, "another rank")


@claim("idea", "brings the king up, since the NAME cannot mate alone")
def brings_king(hint: Hint, _name: str) -> None:
    then, now = (
        chess.square_manhattan_distance(s, their_king(hint)) for s in (hint.moves[0].from_square, hint.landing)
    )
    moves(hint, "king")
    require(now < then and len(see.officers(hint.boards[0], hint.us)) == 1, "no nearer")


@claim("idea", "(climbs the ladder: .*|checks while the kings face each other, .*)")
def drives_back(hint: Hint, how: str) -> None:
    after = hint.boards[1]
    moves(hint, "rook")
    require(after.is_check(), "no check")
    if how.startswith("climbs"):
        require(len(after.pieces(chess.ROOK, hint.us)) == 2, "one rook")
    else:
        require(chess.square_manhattan_distance(see.king_of(after, hint.us), their_king(hint)) == 2, "they do not face")


@claim("idea", r"shrinks the king's box to (\d+) squares(, from a knight's move away)?")
def boxes(hint: Hint, size: str, knight: str | None) -> None:
    fences, king = see.officers(hint.boards[1], hint.us), their_king(hint)

    def is_inside(square: chess.Square) -> bool:
        axes = (chess.square_file, chess.square_rank)
        return all((axis(square) - axis(fence)) * (axis(king) - axis(fence)) > 0 for fence in fences for axis in axes)

    require(sum(map(is_inside, chess.SQUARES)) == int(size), "another size")
    require(not knight or chess.square_knight_distance(hint.landing, king) == 1, "not a knight's move")


@claim("idea", "holds the corner at SQUARE, which the wrong-coloured bishop cannot control")
def wrong_bishop(hint: Hint, square: str) -> None:
    corner, shade = chess.parse_square(square), chess.SquareSet(chess.BB_LIGHT_SQUARES)
    require(chess.square_distance(hint.landing, corner) <= 1, "too far")
    require(
        all((bishop in shade) != (corner in shade) for bishop in see.officers(hint.boards[1], not hint.us)),
        "the right one",
    )


@claim("idea", "runs the pawn, and the PIECE is outside its square")
def outruns(hint: Hint, king: str) -> None:
    moves(hint, "pawn")
    distance = chess.square_distance(hint.theirs(king), see.queening_square(hint.us, hint.landing))
    require(distance - 1 > 8 - see.rank_for(hint.us, hint.landing), "it is inside")


@claim("idea", "steps into the square of the PIECE, in time to catch it")
def catches(hint: Hint, pawn: str) -> None:
    goal, steps = (
        see.queening_square(not hint.us, hint.theirs(pawn)),
        min(5, see.rank_for(hint.us, hint.theirs(pawn)) - 1),
    )
    moves(hint, "king")
    require(
        chess.square_distance(hint.landing, goal) <= steps < chess.square_distance(hint.moves[0].from_square, goal),
        "no",
    )


@claim("idea", "reaches SQUARE, a key square of the PIECE, from which the king escorts it home")
def takes_key_square(hint: Hint, square: str, pawn: str) -> None:
    rank = see.rank_for(hint.us, hint.ours(pawn))
    require(
        hint.ours(f"king on {square}") == hint.landing and see.file_gap(hint.landing, hint.ours(pawn)) <= 1, "too far"
    )
    require(see.rank_for(hint.us, hint.landing) - rank in ((1, 2) if rank >= 5 else (2,)), "no key square")


@claim("idea", "takes the (?:opposition, so the PIECE cannot come forward|distant opposition)")
def opposes(hint: Hint, king: str | None) -> None:
    distance = chess.square_distance(hint.landing, their_king(hint))
    moves(hint, "king")
    require(distance == chess.square_manhattan_distance(hint.landing, their_king(hint)), "not on one line")
    require(distance in ((2,) if king else (4, 6)), "another distance")


@claim("idea", "cuts the king off from the PIECE along the ([a-h])-file")
def cuts_off(hint: Hint, pawn: str, file: str) -> None:
    files = sorted(map(chess.square_file, (their_king(hint), hint.ours(pawn))))
    moves(hint, "rook")
    require(files[0] < "abcdefgh".index(file) == chess.square_file(hint.landing) < files[1], "not between")


@claim("idea", "(sends the king after the|brings the king over to stop the passed) PIECE")
def approaches(hint: Hint, how: str, pawn: str) -> None:
    target = hint.theirs(pawn)
    goal = target if how.startswith("sends") else see.queening_square(not hint.us, target)
    moves(hint, "king")
    require(
        chess.square_distance(hint.landing, goal) < chess.square_distance(hint.moves[0].from_square, goal), "no nearer"
    )
    require(hint.is_taken(target) if goal == target else see.is_passed(hint.boards[1], not hint.us, target), "not so")


@claim("idea", "brings the king towards the centre, where it belongs in an ending")
def centralises(hint: Hint) -> None:
    moves(hint, "king")
    start, end = hint.moves[0].from_square, hint.landing
    comes_across = abs(chess.square_file(end) - 3.5) < abs(chess.square_file(start) - 3.5)
    is_level = chess.square_rank(end) == chess.square_rank(start)
    require(see.from_centre(end) < see.from_centre(start) or (comes_across and is_level), "the other way")


@claim("idea", "uses the outside passed pawn as a decoy, to draw the king away from the PIECES")
def decoys(hint: Hint, pawns: str) -> None:
    require(see.is_passed(hint.boards[1], hint.us, hint.landing), "not passed")
    require(
        all(see.file_gap(pawn, hint.landing) > 2 for pawn in stand(hint.boards[1], pawns, not hint.us)), "not outside"
    )


@claim("idea", "puts SIDE in zugzwang: any move makes things worse")
def zugzwang(hint: Hint, side: str) -> None:
    require(see.color_named(side) != hint.us and hint.centipawns >= WINNING, "it does not win")
    require(
        not hint.boards[1].is_check() and not hint.boards[0].is_capture(hint.moves[0]), "the move does more than wait"
    )


@claim("idea", "takes the king into SIDE's half, next to the PIECES")
def invades(hint: Hint, side: str, pawns: str) -> None:
    moves(hint, "king")
    require(see.color_named(side) != hint.us and see.rank_for(hint.us, hint.landing) >= 5, "its own half")
    require(see.rank_for(hint.us, hint.landing) > see.rank_for(hint.us, hint.moves[0].from_square), "not forward")
    require(set(stand(hint.boards[1], pawns, not hint.us)) <= set(hint.boards[1].attacks(hint.landing)), "not next")


@claim("idea", "takes the king away from the path of the passed PIECE")
def leaves_passer(hint: Hint, pawn: str) -> None:
    square = hint.theirs(pawn)
    goal = see.queening_square(not hint.us, square)
    moves(hint, "king")
    require(see.is_passed(hint.boards[1], not hint.us, square), "not passed")
    require(
        chess.square_distance(hint.landing, goal) > chess.square_distance(hint.moves[0].from_square, goal), "not away"
    )


@claim("idea", "drives the king away from the passed PIECE")
def drives_king(hint: Hint, pawn: str) -> None:
    square, flight = hint.ours(pawn), hint.moves[1]
    require(hint.boards[1].is_check() and flight.from_square == their_king(hint), "the king is not driven")
    require(see.is_passed(hint.boards[1], hint.us, square), "not passed")
    require(see.file_gap(flight.to_square, square) > see.file_gap(flight.from_square, square), "not away")
