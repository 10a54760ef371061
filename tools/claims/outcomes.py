"""What a line leaves on the board, in the words that follow "after these moves,"."""

import re
from collections import Counter

import chess

from claims import features as see
from claims.hint import NAME, POINTS, Claims, FalseClaim, Hint, require, stand
from claims.tactics import COUNTS, attacked_behind

claim = Claims()


def counted(phrase: str) -> Counter[int]:
    """ "a rook and two pawns" by value, so that a knight is as good as a bishop."""
    tally: Counter[int] = Counter()
    for count, name in re.findall(rf"(\w+) ({NAME})", phrase):
        tally[POINTS[chess.PIECE_NAMES.index(name)]] += COUNTS.index(count) + 1
    return tally


def check_haul(start: chess.Board, end: chess.Board, winner: chess.Color, phrase: str) -> None:
    """ "a rook for a bishop" must be exactly what has changed hands, even trades aside."""

    def men(board: chess.Board, color: chess.Color) -> Counter[int]:
        return Counter(POINTS[piece.piece_type] for piece in board.piece_map().values() if piece.color == color)

    won, _, paid = phrase.partition(" for ")
    theirs, ours = (men(start, color) - men(end, color) for color in (not winner, winner))
    require((counted(won), counted(paid)) == (theirs - ours, ours - theirs), "another count")


# Each claim is tested on a hint of two boards: the start, and the one spoken of with its owner to move.


def owner(hint: Hint) -> chess.Color:
    return hint.boards[1].turn


def placed(hint: Hint, piece: str) -> chess.Square:
    return stand(hint.boards[1], piece, owner(hint))[0]


@claim("asset", "won (back )?(.*)")
def has_won(hint: Hint, back: str | None, haul: str) -> None:
    start, board = hint.boards
    check_haul(start, board, owner(hint), haul)
    require(bool(back) == (see.lead(board, owner(hint)) <= 0), "another lead")


@claim("asset", "(?:a|an) (passed|isolated|weakened|exposed|active|pinned|badly placed) PIECE")
def has_piece(hint: Hint, quality: str, piece: str) -> None:
    board, side, square = hint.boards[1], owner(hint), placed(hint, piece)
    files = {chess.square_file(near) for near in chess.SquareSet(chess.BB_KING_ATTACKS[square])}
    gaps = len(files - {chess.square_file(pawn) for pawn in see.cover(board, side)})
    dear = (board.kings | board.queens) & board.occupied_co[side]
    holds = {
        "passed": see.is_passed(board, side, square),
        "isolated": see.is_isolated(board, side, square),
        "weakened": "king" in piece and gaps == 1,
        "exposed": "king" in piece and gaps > 1,
        "active": see.rank_for(side, square) == 7,
        "pinned": any(attacked_behind(board, pinner, square) & dear for pinner in board.attackers(not side, square)),
        "badly placed": see.reach(board, square) <= 3,
    }
    require(holds[quality], f"it is not {quality}")


@claim("asset", "a strong PIECE that no pawn can chase")
def has_outpost(hint: Hint, piece: str) -> None:
    require(see.is_outpost(hint.boards[1], owner(hint), placed(hint, piece)), "a pawn can")


@claim("asset", "a king that is stuck in the centre")
def is_stuck(hint: Hint) -> None:
    board, side = hint.boards[1], owner(hint)
    require(not board.has_castling_rights(side) and 3 <= chess.square_file(see.king_of(board, side)) <= 5, "not so")


@claim("asset", "the PIECES aimed at the king")
def has_attack(hint: Hint, pieces: str) -> None:
    board, side = hint.boards[1], owner(hint)
    require(set(stand(board, pieces, side)) == set(see.king_attackers(board, not side)), "other attackers")


@claim("asset", "(the open|doubled pawns on the) ([a-h])-file")
def has_file(hint: Hint, what: str, letter: str) -> None:
    board, side, file = hint.boards[1], owner(hint), chess.BB_FILES["abcdefgh".index(letter)]
    if what == "the open":
        require(not board.pawns & file and board.rooks & file & board.occupied_co[side], "no rook on an open file")
        require(not board.rooks & file & board.occupied_co[not side], "it is contested")
    else:
        require(len(board.pieces(chess.PAWN, side) & file) > 1, "one pawn")


@claim("asset", "(the bishop pair|the stronger pawn centre|the more active king)")
def has_lead(hint: Hint, what: str) -> None:
    board = hint.boards[1]

    def measure(side: chess.Color) -> int:
        king = see.king_of(board, side)
        forward = [pawn for pawn in board.pieces(chess.PAWN, side) if see.rank_for(side, pawn) >= 4]
        return {
            "the bishop pair": int(see.has_bishop_pair(board, side)),
            "the stronger pawn centre": sum((0, 0, 1, 2, 2, 1, 0, 0)[chess.square_file(pawn)] for pawn in forward),
            "the more active king": min(see.rank_for(side, king), 6) - see.from_centre(king),
        }[what]

    require(measure(owner(hint)) > measure(not owner(hint)), "it has not")


@claim("asset", "the more active pieces, led by the PIECE")
def is_active(hint: Hint, leader: str) -> None:
    board, side = hint.boards[1], owner(hint)

    def freedom(color: chess.Color) -> int:
        pieces = see.officers(board, color)
        return sum(
            see.reach(board, piece) // (2 if board.piece_type_at(piece) == chess.QUEEN else 1) for piece in pieces
        )

    placed(hint, leader)
    require(freedom(side) > freedom(not side), "they are not")


@claim(
    "asset",
    "(?:got the queens off(?:, which makes the king safe|( while ahead in material))"
    "|the better game with the queens off)",
)
def trades_queens(hint: Hint, ahead: str | None) -> None:
    start, board = hint.boards
    require(start.queens and not board.queens, "a queen is left")
    require(not ahead or see.lead(board, owner(hint)) > 0, "not ahead")


@claim("asset", "traded pieces while ahead in material")
def simplifies(hint: Hint) -> None:
    start, board = hint.boards
    require(len(see.officers(board, not owner(hint))) < len(see.officers(start, not owner(hint))), "no trade")
    require(see.lead(board, owner(hint)) > 0, "not ahead")


def check_asset(start: chess.Board, board: chess.Board, side: chess.Color, asset: str) -> None:
    board = board.copy(stack=False)
    board.turn = side
    claim.check("asset", Hint([start, board], [], {}), asset)


def has_asset(start: chess.Board, board: chess.Board, side: chess.Color, asset: str) -> bool:
    try:
        check_asset(start, board, side, asset)
    except FalseClaim:
        return False
    return True


def check_outcome(hint: Hint, ply: int, words: str) -> None:
    """As in "White has the bishop pair, and has the open e-file, though White has given up a pawn"."""
    start, board, side = hint.boards[0], hint.boards[ply], hint.us
    words, _, price = words.partition(", though ")
    if price:
        payer, _, haul = price.partition(" has given up ")
        check_haul(start, board, not see.color_named(payer), haul)
    for clause in words.split(", and "):
        match = re.fullmatch("(?:(White|Black) )?(still |no longer )?has (.*)", clause)
        if not match:
            raise FalseClaim(f"words of an unknown form ({clause})")
        side = see.color_named(match[1]) if match[1] else side
        if match[2] == "no longer ":
            check_asset(start, start, side, match[3])
            require(not has_asset(start, board, side, match[3]), "it still has")
        else:
            check_asset(start, board, side, match[3])
