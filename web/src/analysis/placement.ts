/** A position while it is being set up. Whether it could arise in a game is for the engine to say. */
import type { Piece, Seat, Square } from "../game/types.ts";

export interface Placement {
  pieces: readonly Piece[];
  side: Seat;
  /** As in a FEN, but empty for none. */
  castling: string;
}

export type Man = Omit<Piece, "square">;

export function put(placement: Placement, square: Square, man: Man | null): Placement {
  const others = placement.pieces.filter((piece) => piece.square !== square);
  return { ...placement, pieces: man ? [...others, { ...man, square }] : others };
}

export function manOn(placement: Placement, square: Square): Man | null {
  return placement.pieces.find((piece) => piece.square === square) ?? null;
}

/** `to` is null for off the board. */
export function shift(placement: Placement, from: Square, to: Square | null): Placement {
  const lifted = put(placement, from, null);
  return to === null ? lifted : put(lifted, to, manOn(placement, from));
}

export function toggleCastling(placement: Placement, flag: string): Placement {
  const has = (letter: string) => placement.castling.includes(letter) !== (letter === flag);
  return { ...placement, castling: [..."KQkq"].filter(has).join("") };
}

export function fenOf(placement: Placement): string {
  const letterOn = (square: Square) => {
    const man = manOn(placement, square);
    return man?.seat === 1 ? man.symbol.toLowerCase() : (man?.symbol ?? " ");
  };
  const board = [..."87654321"]
    .map((rank) => [..."abcdefgh"].map((file) => letterOn(file + rank)).join(""))
    .join("/")
    .replace(/ +/g, (gap) => String(gap.length));
  return `${board} ${placement.side === 0 ? "w" : "b"} ${placement.castling || "-"} - 0 1`;
}
