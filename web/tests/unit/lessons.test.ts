import { describe, expect, test } from "vitest";
import { BIDDING_LESSONS } from "../../src/rules/biddingLessons.ts";
import { CHESS_LESSONS, CHESS960_LESSON } from "../../src/rules/chessLessons.ts";
import { FUTCHESS_TRIALS } from "../../src/rules/futChessTrials.ts";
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

test.each(Object.entries(FUTCHESS_TRIALS))(
  "each order of FutChess's %s is allowed, and wins its rolls",
  (_, trial) => {
    const { position, moves, seed = 0, steps = [] } = trial ?? {};
    const room = openRoom(newMatch({ variant: "futchess", position, moves, seed, two_players: true }));

    expect(room.state.view).toMatchObject({ period: steps.length > 0 ? "play" : "penalties" });
    for (const { action } of steps) {
      const { events, refusal } = room.send({ name: "act", text: action });
      const acted = events.find((event) => event.kind === "acted");
      expect(refusal?.text ?? acted?.action).toBe(action);
      expect(acted?.effect.risks.filter(({ happened }) => happened)).toEqual([]);
    }
  },
);
