/** What a pair of squares means, read from the legal moves that the rules listed. */
import type { Piece, Square, Target } from "../game/types.ts";
import { fileOf, rankOf } from "./squares.ts";

export function destinationsOf(targets: readonly Target[], from: Square | null) {
  const found = targets.flatMap(([start, square, captures]) =>
    from && start === from && square ? [{ square, captures }] : [],
  );
  return found.filter(({ square }, index) => found.findIndex((each) => each.square === square) === index);
}

export const isPromotion = (targets: readonly Target[], from: Square, to: Square) =>
  targets.filter((target) => target[0] === from && target[1] === to).length > 1;

/** The listed destination that `to` stands for: itself, or the king's square when its rook is chosen. */
export function destinationMeant(
  targets: readonly Target[],
  pieces: readonly Piece[],
  from: Square,
  to: Square,
): Square | null {
  const squares = destinationsOf(targets, from).map(({ square }) => square);
  const [king, rook] = [from, to].map((square) => pieces.find((piece) => piece.square === square));
  const side = Math.sign(fileOf(to) - fileOf(from));

  if (squares.includes(to)) return to;
  if (king?.symbol !== "K" || rook?.symbol !== "R" || king.seat !== rook.seat || rankOf(from) !== rankOf(to))
    return null;
  return (
    squares.find((square) => rankOf(square) === rankOf(from) && (fileOf(square) - fileOf(from)) * side > 1) ??
    null
  );
}

/** The pieces as they will look, while a move waits for an answer. */
export function withMoveShown(pieces: readonly Piece[], from: Square, to: Square): readonly Piece[] {
  const [mover, taken] = [from, to].map((square) => pieces.find((piece) => piece.square === square));
  if (!mover || taken?.seat === mover.seat) return pieces;
  return [...pieces.filter((piece) => piece !== mover && piece !== taken), { ...mover, square: to }];
}
