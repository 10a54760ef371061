import { expect, test } from "vitest";
import { matchPath } from "../../src/app/matchPath.ts";
import { clockText } from "../../src/game/clockText.ts";
import { moveRows } from "../../src/game/moveRows.ts";
import type { MatchRequest } from "../../src/game/types.ts";
import { newMatch, openRoom } from "../luft.ts";

const rowsOf = (request: MatchRequest) =>
  moveRows(openRoom(newMatch({ ...request, two_players: true })).state).map(({ number, cells }) => [
    number,
    ...cells.map((cell) => cell?.text),
  ]);

test.each([
  [600_000, "10:00"],
  [59_999, "0:59"],
  [9_990, "0:09.9"],
  [-5, "0:00.0"],
  [3_661_000, "1:01:01"],
])("%i ms is %s on a clock", (milliseconds, text) => expect(clockText(milliseconds)).toBe(text));

test("a game that starts with Black's move leaves White's cell empty", () => {
  expect(rowsOf({ variant: "chess", position: "4k3/p7/8/8/8/8/P7/4K3 b - - 0 31", moves: "a6 a3" })).toEqual([
    [31, undefined, "a6"],
    [32, "a3", undefined],
  ]);
});

test("White's two moves in Super King are one turn", () => {
  expect(rowsOf({ variant: "superking", moves: "e4 d4 a6 c4" })).toEqual([
    [1, "e4, d4", "a6"],
    [2, "c4", undefined],
  ]);
});

test("an auction is listed with its move, and only once both bids are in", () => {
  expect(rowsOf({ variant: "bidding", moves: "12* 7 e4 3 20 Nf6 5" })).toEqual([
    [1, "12★ – 7", "e4"],
    [2, "3 – 20", "Nf6"],
  ]);
});

test("a route's parameter needs a value, and no more parts", () => {
  expect(matchPath("/play/:id", "/play/abc")).toEqual({ id: "abc" });
  expect(matchPath("/play/:id", "/play/")).toBeNull();
  expect(matchPath("/play/:id", "/play/abc/more")).toBeNull();
});
