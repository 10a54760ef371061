import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Stage } from "../../src/campaign/stages.ts";
import type { Recorded, Solving, Summary } from "../../src/puzzles/types.ts";
import { Instance } from "../../src/wasm/instance.ts";
import { module } from "../luft.ts";

const luft = await Instance.create(
  module,
  new Map([["coach/puzzles.epd", readFileSync("tests/samples/puzzles.epd")]]),
);

type Saved = { profile: string; history: string };
const NOTHING: Saved = { profile: "", history: "" };

const next = (kind: string, saved: Saved, today: string) =>
  luft.call<Solving>("practice_next", { kind, ...saved, today });
const summary = (saved: Saved, today: string) => luft.call<Summary>("practice_summary", { ...saved, today });

function record(kind: string, saved: Saved, { solving }: Solving, today: string) {
  const { profile, history, ...result } = luft.call<Saved & Recorded>("practice_record", {
    kind,
    ...saved,
    solving,
    today,
    day: today,
  });
  return { saved: { profile, history }, result };
}

/** Learns each move from the hints, and plays it where they were not asked for. */
function solve(first: Solving): Solving {
  let puzzle = first;
  while (puzzle.state === "solving") {
    let hinted = { solving: puzzle.solving, hint: { text: "" } };
    for (let step = 0; step < 3; step++) hinted = luft.call("practice_hint", { solving: hinted.solving });
    puzzle = luft.call("practice_try", {
      solving: puzzle.solving,
      text: hinted.hint.text.slice("Play ".length, -1),
    });
  }
  return puzzle;
}

test("the streak grows day by day, and a day left out ends it", () => {
  let saved = NOTHING;
  for (const day of ["2026-12-30", "2026-12-31"])
    saved = record("daily", saved, solve(next("daily", saved, day)), day).saved;

  expect(summary(saved, "2027-01-01").daily).toMatchObject({ streak: 2, solved: false });
  expect(summary(saved, "2027-01-02").daily).toMatchObject({ streak: 0, best_streak: 2 });
});

test("a clean solution raises the rating; giving up lowers it, and the puzzle comes back", () => {
  const puzzle = next("trainer", NOTHING, "2027-01-01");
  const missed = record(
    "trainer",
    NOTHING,
    luft.call("practice_reveal", { solving: puzzle.solving }),
    "2027-01-01",
  );

  expect(record("trainer", NOTHING, solve(puzzle), "2027-01-01").result.rating_change).toBeGreaterThan(0);
  expect(missed.result.rating_change).toBeLessThan(0);
  expect(next("trainer", missed.saved, "2027-01-01").start).not.toBe(puzzle.start);
  expect(next("trainer", missed.saved, "2027-01-02").start).toBe(puzzle.start);
  expect(summary(missed.saved, "2027-01-02").mistakes_due).toBe(0);
});

test.each([
  ["a ply past its end", (line: string) => line.replace(/^0/, "40")],
  ["an unknown state", (line: string) => line.replace(/^0 0/, "0 7")],
  ["no counts", (line: string) => line.slice("0 0 0 0 0 ".length)],
])("a saved puzzle with %s is refused", (_, damage) => {
  const { solving } = next("daily", NOTHING, "2027-01-01");
  expect(() => luft.call("practice_resume", { solving: damage(solving) })).toThrow("damaged");
});

test("only the campaign's first stage is open at first", () => {
  const { stages } = luft.call<{ stages: Stage[] }>("campaign_stages");
  expect(stages.filter(({ open }) => open).map(({ stage }) => stage)).toEqual([1]);
  for (const stage of [0, 2, 99]) expect(() => luft.call("campaign_start", { stage })).toThrow("not open");
});
