"""What can be seen on a still board."""

import chess

from claims.hint import POINTS

CENTRE = chess.SquareSet(chess.BB_CENTER)
MINORS = (chess.KNIGHT, chess.BISHOP)


def color_named(side: str) -> chess.Color:
    return side == "White"


def king_of(board: chess.Board, color: chess.Color) -> chess.Square:
    return next(iter(board.pieces(chess.KING, color)))


def rank_for(color: chess.Color, square: chess.Square) -> int:
    """From 1, as that side counts."""
    return chess.square_rank(square) + 1 if color else 8 - chess.square_rank(square)


def file_gap(a: chess.Square, b: chess.Square) -> int:
    return abs(chess.square_file(a) - chess.square_file(b))


def queening_square(color: chess.Color, pawn: chess.Square) -> chess.Square:
    return chess.square(chess.square_file(pawn), 7 if color else 0)


def from_centre(square: chess.Square) -> int:
    return min(chess.square_distance(square, middle) for middle in CENTRE)


def officers(board: chess.Board, color: chess.Color) -> chess.SquareSet:
    return chess.SquareSet(board.occupied_co[color] & ~board.pawns & ~board.kings)


def lead(board: chess.Board, color: chess.Color) -> int:
    return sum(POINTS[piece.piece_type] * (1 if piece.color == color else -1) for piece in board.piece_map().values())


def pawns_ahead(board: chess.Board, color: chess.Color, square: chess.Square, gaps: range) -> list[chess.Square]:
    enemies = board.pieces(chess.PAWN, not color)
    return [
        pawn for pawn in enemies if file_gap(pawn, square) in gaps and rank_for(color, pawn) > rank_for(color, square)
    ]


def is_passed(board: chess.Board, color: chess.Color, square: chess.Square) -> bool:
    return square in board.pieces(chess.PAWN, color) and not pawns_ahead(board, color, square, range(2))


def pawns_beside(board: chess.Board, color: chess.Color, square: chess.Square, gap: int) -> int:
    return sum(file_gap(pawn, square) == gap for pawn in board.pieces(chess.PAWN, color))


def is_isolated(board: chess.Board, color: chess.Color, square: chess.Square) -> bool:
    return square in board.pieces(chess.PAWN, color) and not pawns_beside(board, color, square, 1)


def is_outpost(board: chess.Board, color: chess.Color, square: chess.Square) -> bool:
    return square in board.pieces(chess.KNIGHT, color) and not pawns_ahead(board, color, square, range(1, 2))


def has_bishop_pair(board: chess.Board, color: chess.Color) -> bool:
    bishops = board.pieces(chess.BISHOP, color)
    return bool(bishops & chess.BB_LIGHT_SQUARES and bishops & chess.BB_DARK_SQUARES)


def undeveloped(board: chess.Board, color: chess.Color) -> list[chess.Square]:
    return [square for kind in MINORS for square in board.pieces(kind, color) if rank_for(color, square) == 1]


def cover(board: chess.Board, color: chess.Color) -> list[chess.Square]:
    king = king_of(board, color)
    near = [pawn for pawn in board.pieces(chess.PAWN, color) if file_gap(pawn, king) <= 1]
    return [pawn for pawn in near if rank_for(color, pawn) - rank_for(color, king) in (1, 2)]


def king_attackers(board: chess.Board, color: chess.Color) -> list[chess.Square]:
    zone = chess.BB_KING_ATTACKS[king_of(board, color)]
    return [square for square in officers(board, not color) if board.attacks(square) & zone]


def reach(board: chess.Board, square: chess.Square) -> int:
    return len(board.attacks(square) - board.occupied_co[bool(board.color_at(square))])
