import { describe, expect, test } from "vitest";
import { fenOf, put, shift } from "../../src/analysis/placement.ts";
import { commentClock, commentWords, MoveTree, START } from "../../src/analysis/tree.ts";
import type { GameList, StudyGame, StudyPosition } from "../../src/analysis/types.ts";
import { instance } from "../luft.ts";

const GAME = "1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) 2. Nf3 1-0";

const call = (name: string, args: Record<string, string | number>) => instance.call<StudyGame>(name, args);
const nodeOf = (game: StudyGame, san: string) => game.nodes.find((node) => node.san === san)?.id ?? START;
const movesOf = (game: StudyGame) => game.pgn.split("\n\n")[1];
const list = (bytes: Buffer) => instance.call<GameList>("study_list", { hex: bytes.toString("hex") });

describe("editing a game", () => {
  const game = call("study_open", { pgn: GAME });

  test("a new move becomes a variation, and is the one in view", () => {
    const edited = call("study_play", { pgn: game.pgn, node: nodeOf(game, "e4"), moves: "e7e6\nd4" });
    expect(movesOf(edited)).toContain("(1... e6 2. d4)");
    expect(new MoveTree(edited).wayTo(edited.node).map(({ san }) => san)).toEqual(["e4", "e6", "d4"]);
  });

  test("promoting a nested variation makes all of its way the main line, and drops the result", () => {
    const edited = call("study_promote", { pgn: game.pgn, node: nodeOf(game, "c3") });
    expect(new MoveTree(edited).mainLine.map(({ san }) => san)).toEqual(["e4", "c5", "c3"]);
    expect(edited.result).toBe("*");
  });

  test("cutting a variation leaves the game and its result", () => {
    expect(movesOf(call("study_cut", { pgn: game.pgn, node: nodeOf(game, "c5") }))).toBe(
      "1. e4 e5 2. Nf3 1-0",
    );
  });

  test("a brace in a comment does not end it", () => {
    const edited = call("study_comment", { pgn: "1. e4 *", node: 1, comment: "a } e5 { b" });
    expect(edited.nodes.map(({ san }) => san)).toEqual(["e4"]);
  });

  test("an illegal move, and a move that the game does not have, are refused", () => {
    expect(() => call("study_play", { pgn: "", moves: "e2e5" })).toThrow(/pawn/i);
    expect(() => call("study_open", { pgn: GAME, node: 99 })).toThrow("no such move");
  });
});

test("an opening is named whatever the order of its moves", () => {
  const eco = (pgn: string) => instance.call<StudyPosition>("study_position", { pgn, node: 6 }).opening?.eco;
  expect([eco("1. d4 Nf6 2. c4 e6 3. Nc3 Bb4"), eco("1. c4 e6 2. Nc3 Nf6 3. d4 Bb4")]).toEqual([
    "E20",
    "E20",
  ]);
});

describe("a file", () => {
  const named = '[White "Zoë"]\r\n\r\n1. e4 *\r\n';

  test.each([
    ["UTF-8", Buffer.from(named)],
    ["Latin-1", Buffer.from(named, "latin1")],
    ["UTF-16", Buffer.from(`\ufeff${named}`, "utf16le")],
  ])("in %s keeps its names", (_, bytes) => {
    expect(list(bytes).games.map(({ tags }) => tags.White)).toEqual(["Zoë"]);
  });

  test("with a bad move keeps the game up to it, and says what was wrong", () => {
    const found = list(Buffer.from('[Event "A"]\n\n1. e4 e5 2. Ke3 *\n\n[Event "B"]\n\n1. d4 *\n'));
    expect(found.games.map(({ plies }) => plies)).toEqual([2, 1]);
    expect(found.problem).toContain("Ke3");
  });

  test("with nothing in it is refused", () => {
    expect(() => list(Buffer.from(" \n"))).toThrow("no game or position");
  });
});

test("a comment's commands are read, and kept out of its words", () => {
  const comment = "Risky [%clk 0:04:51] but [%eval 0.3] fun";
  expect([commentWords(comment), commentClock(comment), commentClock("[%clk 1:30:00]")]).toEqual([
    "Risky but fun",
    "4:51",
    "1:30:00",
  ]);
});

test("pieces that are set up become a FEN", () => {
  const kings = put(put({ pieces: [], side: 1, castling: "" }, "e1", { seat: 0, symbol: "K" }), "a8", {
    seat: 1,
    symbol: "K",
  });
  expect(fenOf(shift(kings, "a8", "h7"))).toBe("8/7k/8/8/8/8/8/4K3 b - - 0 1");
  expect(fenOf(shift(kings, "a8", null))).toBe("8/8/8/8/8/8/8/4K3 b - - 0 1");
});
