import type { Piece } from "../game/types.ts";
import { fileOf, rankOf } from "./squares.ts";
import type { TrackedPiece } from "./types.ts";

const distance = (a: Piece, b: Piece) =>
  Math.hypot(fileOf(a.square) - fileOf(b.square), rankOf(a.square) - rankOf(b.square));
const isAlike = (a: Piece, b: Piece) => a.seat === b.seat && a.symbol === b.symbol;

/** From the surest guess to the least sure: it stayed, it moved, it was promoted. */
const GUESSES: readonly ((before: Piece, after: Piece) => boolean)[] = [
  (before, after) => isAlike(before, after) && before.square === after.square,
  isAlike,
  (before, after) => before.seat === after.seat && before.symbol === "P" && distance(before, after) < 2.5,
];

/** Gives each piece the id of the one that it most likely was. In order of id, so that no element is moved. */
export function track(before: readonly TrackedPiece[], after: readonly Piece[]): TrackedPiece[] {
  const unclaimed = new Set(before);
  const ids = new Map<Piece, number>();
  let lastId = Math.max(0, ...before.map(({ id }) => id));

  for (const couldBe of GUESSES) {
    for (const piece of after.filter((each) => !ids.has(each))) {
      const [nearest] = [...unclaimed]
        .filter((old) => couldBe(old, piece))
        .sort((a, b) => distance(a, piece) - distance(b, piece));
      if (!nearest) continue;
      ids.set(piece, nearest.id);
      unclaimed.delete(nearest);
    }
  }
  return after.map((piece) => ({ ...piece, id: ids.get(piece) ?? ++lastId })).sort((a, b) => a.id - b.id);
}
