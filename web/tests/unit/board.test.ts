import { expect, test } from "vitest";
import { piecesOfFen, placeOf, squareAtPlace } from "../../src/board/squares.ts";
import { destinationMeant, destinationsOf, isPromotion } from "../../src/board/targets.ts";
import { track } from "../../src/board/tracking.ts";
import { afterFirstMove } from "../../src/game/afterFirstMove.ts";
import { newMatch, openRoom } from "../luft.ts";

function slides(before: string, after: string) {
  const first = track([], piecesOfFen(before));
  return track(first, piecesOfFen(after))
    .map(({ id, square }) => `${first.find((piece) => piece.id === id)?.square ?? "new"}-${square}`)
    .filter((slide) => slide.slice(0, 2) !== slide.slice(3))
    .sort();
}

const stateOf = (position: string) =>
  openRoom(newMatch({ variant: "chess", position, two_players: true })).state;

test("a1 is at the bottom left for White, and at the top right for Black", () => {
  expect(placeOf("a1", 0)).toEqual({ column: 0, row: 7 });
  expect(squareAtPlace(7, 0, 1)).toBe("a1");
  expect(squareAtPlace(8, 0, 0)).toBeNull();
});

test("only the pieces that moved slide", () => {
  expect(slides("4k3/8/8/8/8/8/8/R3K2R", "4k3/8/8/8/8/8/8/R4RK1")).toEqual(["e1-g1", "h1-f1"]);
  expect(slides("4k3/8/8/3p4/2P1P3/8/8/4K3", "4k3/8/8/3P4/2P5/8/8/4K3")).toEqual(["e4-d5"]);
});

test("a promoted pawn slides, and a piece that undo brings back does not", () => {
  expect(slides("4k3/P7/8/8/8/8/8/Q3K3", "Q3k3/8/8/8/8/8/8/Q3K3")).toEqual(["a7-a8"]);
  expect(slides("4k3/8/8/3P4/8/8/8/4K3", "4k3/8/8/3n4/4P3/8/8/4K3")).toEqual(["d5-e4", "new-d5"]);
});

test("the king and then its rook means castling, only on a side where that is legal", () => {
  const { targets, view } = stateOf("4k3/8/8/8/8/8/8/R3K2R w K - 0 1");
  expect(destinationMeant(targets, view.pieces, "e1", "h1")).toBe("g1");
  expect(destinationMeant(targets, view.pieces, "e1", "a1")).toBeNull();
});

test("four promotions are one destination", () => {
  const { targets } = stateOf("4k3/P7/8/8/8/8/8/4K3 w - - 0 1");
  expect(destinationsOf(targets, "a7")).toEqual([{ square: "a8", captures: false }]);
  expect([isPromotion(targets, "a7", "a8"), isPromotion(targets, "e1", "e2")]).toEqual([true, false]);
});

test.each(["e4d5,d5e4", "b7b8q,e4d4"])(
  "the board between the moves of %s is the one that the rules give",
  (turn) => {
    const match = newMatch({
      variant: "superking",
      position: "8/1P6/7k/3n4/4K3/8/8/8 w - - 0 1",
      two_players: true,
    });
    const whole = openRoom(match);
    const [acted] = whole.send({ name: "act", text: turn }).events;
    const half = openRoom(match).send({ name: "act", text: turn.split(",")[0] ?? "" }).state;
    const between = afterFirstMove(whole.state.view, acted?.kind === "acted" ? acted.effect.shifts : []);

    expect(new Set(between?.pieces)).toEqual(new Set(half.view.pieces));
  },
);
