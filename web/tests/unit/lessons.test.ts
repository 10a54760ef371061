import { describe, expect, test } from "vitest";
import { BIDDING_LESSONS } from "../../src/rules/biddingLessons.ts";
import { CHESS_LESSONS, CHESS960_LESSON } from "../../src/rules/chessLessons.ts";
import { SUPER_KING_LESSONS } from "../../src/rules/superKingLessons.ts";
import { newMatch, openRoom } from "../luft.ts";

const ENDINGS: Record<string, string> = {
  "chess The goal": "checkmate",
  "chess Draws": "stalemate",
  "superking The goal": "checkmate",
  "superking Promotion": "checkmate",
  "bidding The goal": "king-captured",
  "bidding Check": "king-captured",
  "bidding Free moves": "king-captured",
};

describe.each([
  ["chess", [...CHESS_LESSONS, CHESS960_LESSON]],
  ["superking", SUPER_KING_LESSONS],
  ["bidding", BIDDING_LESSONS],
] as const)("%s", (variant, lessons) => {
  for (const { title, trial } of lessons) {
    if (!trial) continue;
    test(`the rules agree with each step of "${title}"`, () => {
      const room = openRoom(newMatch({ variant, position: trial.position, two_players: true }));
      const results = trial.steps.map(({ action }) =>
        room.send({ name: "act", text: action, promotions: "q" }),
      );

      expect(results.map(({ refusal }) => Boolean(refusal))).toEqual(
        trial.steps.map(({ isRefused }) => Boolean(isRefused)),
      );
      expect(results.at(-1)?.state.outcome?.cause).toBe(ENDINGS[`${variant} ${title}`]);
    });
  }
});
