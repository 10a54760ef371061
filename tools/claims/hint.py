"""A hint as python-chess sees it, and the forms of sentence that can be tested against it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import chess

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}

NAME = "(?:pawn|knight|bishop|rook|queen|king)"
PIECE = f"{NAME} on [a-h][1-8]"
SAN = r"(?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?"
FIELDS = {
    "NAME": f"({NAME})",
    "PIECES": f"({PIECE}(?:(?:,| and) the {PIECE})*)",
    "PIECE": f"({PIECE})",
    "SQUARE": "([a-h][1-8])",
    "SANS": f"({SAN}(?: {SAN})*)",
    "SAN": f"({SAN})",
    "SIDE": "(White|Black)",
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
    evidence: list[str] = field(default_factory=list)  # a threat's line from the first board, with -- for the pass

    @classmethod
    def of(cls, answer: dict[str, Any]) -> "Hint":
        hint = cls([chess.Board(answer["fen"])], [], answer["score"])
        for san in answer["line"]:
            hint.moves.append(hint.boards[-1].parse_san(san))
            hint.boards.append(pushed(hint.boards[-1], hint.moves[-1]))
        return hint

    def later(self, plies: int) -> "Hint":
        """The same line, some moves on."""
        score = {unit: -value if plies % 2 else value for unit, value in self.score.items()}
        return Hint(self.boards[plies:], self.moves[plies:], score, self.evidence[plies:])

    def threat(self) -> "Hint":
        """The evidence from its pass on."""
        cited = Hint.of({"fen": self.boards[0].fen(), "line": self.evidence, "score": {}})
        return cited.later(self.evidence.index("--") + 1)

    def follows(self, sans: str, start: int = 0) -> int:
        """The ply that the line has reached after these moves, which must be its own."""
        end = start + len(sans.split())
        require(end <= len(self.moves), "the line is shorter")
        require(sans.split() == [self.boards[i].san(self.moves[i]) for i in range(start, end)], "not the line")
        return end

    @property
    def centipawns(self) -> int:
        return self.score["cp"] if "cp" in self.score else 10_000 if self.score["mate"] > 0 else -10_000

    @property
    def landing(self) -> chess.Square:
        castled = self.boards[1].king(self.us) if self.boards[0].is_castling(self.moves[0]) else None
        return self.moves[0].to_square if castled is None else castled

    @property
    def settled(self) -> chess.Board:
        """The board once the captures that the first move starts are over."""
        ply = 1
        while ply < len(self.moves) and self.moves[ply].to_square == self.moves[0].to_square:
            ply += 1
        return self.boards[ply]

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
        ours = chess.SquareSet(last.occupied_co[self.us] if last.turn != self.us else 0)
        hanging = max((exchange(last, square) for square in ours), default=0)
        require(self.gain(-1) - hanging > 0, "the line ends with no material won")


def pattern_of(form: str) -> re.Pattern[str]:
    return re.compile(re.sub("|".join(FIELDS), lambda name: FIELDS[name.group()], form))


Check = Callable[..., None]


class Claims:
    """A decorator that pairs a test with the kinds of reason and the form of sentence that it is for."""

    def __init__(self) -> None:
        self.forms: list[tuple[str, re.Pattern[str], Check]] = []

    def __call__(self, kinds: str, form: str) -> Callable[[Check], Check]:
        pattern = pattern_of(form)

        def register(check: Check) -> Check:
            self.forms.extend((kind, pattern, check) for kind in kinds.split())
            return check

        return register

    def check(self, kind: str, hint: Hint, text: str) -> None:
        matches = [
            (match, check) for known, form, check in self.forms if known == kind and (match := form.fullmatch(text))
        ]
        require(matches, f"words of an unknown form ({text})")
        for match, check in matches:
            check(hint, *match.groups())
