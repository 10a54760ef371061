import type { Piece, Seat, Square } from "../game/types.ts";

const PIECE_NAMES: Partial<Record<string, string>> = {
  P: "pawn",
  N: "knight",
  B: "bishop",
  R: "rook",
  Q: "queen",
  K: "king",
};

export const pieceName = (symbol: string) => PIECE_NAMES[symbol] ?? "piece";
export const colourName = (seat: Seat) => (seat === 0 ? "white" : "black");

/** From 0. */
export const fileOf = (square: Square) => square.charCodeAt(0) - 97;
export const rankOf = (square: Square) => Number(square.slice(1)) - 1;

/** Columns and rows are as seen, from the top left corner. */
export function placeOf(square: Square, orientation: Seat): { column: number; row: number } {
  return orientation === 0
    ? { column: fileOf(square), row: 7 - rankOf(square) }
    : { column: 7 - fileOf(square), row: rankOf(square) };
}

export function squareAtPlace(column: number, row: number, orientation: Seat): Square | null {
  if (column < 0 || column > 7 || row < 0 || row > 7) return null;
  const [file, rank] = orientation === 0 ? [column, 7 - row] : [7 - column, row];
  return String.fromCharCode(97 + file) + (rank + 1);
}

/** For drawing only: it checks nothing. */
export function piecesOfFen(fen: string): Piece[] {
  const rows = fen.split(" ", 1).join().split("/");
  return rows.flatMap((text, row) =>
    [...text.replace(/\d/g, (count) => " ".repeat(Number(count)))].flatMap((letter, column): Piece[] => {
      const square = squareAtPlace(column, row, 0);
      const symbol = letter.toUpperCase();
      return square && letter !== " " ? [{ square, seat: letter === symbol ? 0 : 1, symbol }] : [];
    }),
  );
}
