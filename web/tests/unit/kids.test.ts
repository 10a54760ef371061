import { expect, test } from "vitest";
import type { ReviewedMove } from "../../src/analysis/types.ts";
import { momentsOf } from "../../src/kids/moments.ts";
import { instance } from "../luft.ts";

test.each([
  ["chess", "a loose pawn", "4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1", 0, ["e4"]],
  [
    "superking",
    "a guarded knight that the king takes and leaves",
    "7k/8/2p5/3n4/4K3/8/8/8 b - - 0 1",
    1,
    ["d5", "c6"],
  ],
  ["superking", "a rook two pawn moves away", "7k/8/8/2r5/8/3P4/8/4K3 b - - 0 1", 1, ["c5"]],
  ["superking", "a pawn that nothing could avenge", "2r4k/8/8/8/2P5/8/8/7K w - - 0 1", 0, ["c4"]],
  ["superking", "no pawn whose taker is taken in two moves", "2r4k/8/8/8/2P5/8/4K3/8 w - - 0 1", 0, []],
  ["bidding", "White's queen during an auction", "7k/8/8/3p4/4Q3/8/8/4K3 - - - 0 1", 0, ["e4"]],
  ["bidding", "Black's pawn on the same board", "7k/8/8/3p4/4Q3/8/8/4K3 - - - 0 1", 1, ["d5"]],
])("in %s, danger is marked on %s", (variant, _, fen, seat, squares) => {
  const found = instance.call("pieces_in_danger", { variant, seat, fen });
  expect(found).toEqual({ squares });
});

test("a child looks back at the worst three of their own mistakes, and at what was good", () => {
  const grades = ["mistake", "blunder", "mistake", "inaccuracy", "great", "blunder", "blunder", "blunder"];
  const moves = grades.map(
    (grade, ply) => ({ ply, grade, seat: ply === 7 ? 1 : 0, text: "Why." }) as ReviewedMove,
  );
  expect(momentsOf(moves, 0).map(({ ply }) => ply)).toEqual([1, 4, 5, 6]);
});
