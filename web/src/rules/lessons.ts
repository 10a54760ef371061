import { causeWords } from "../game/resultWords.ts";
import type { Variant } from "../game/types.ts";
import { describe } from "../game/variants.ts";
import { BIDDING_LESSONS } from "./biddingLessons.ts";
import { CHESS_LESSONS, CHESS960_LESSON } from "./chessLessons.ts";
import { FUTCHESS_TRIALS } from "./futChessTrials.ts";
import type { Lesson } from "./lesson.ts";
import { SUPER_KING_LESSONS } from "./superKingLessons.ts";

/** The game's own guide has its numbers, so it is used here, less what is about the terminal. */
const futChessLessons = () =>
  describe("futchess")
    .guide.filter(({ topic }) => topic !== "pitch")
    .map(({ topic, text }) => ({
      title: causeWords(topic),
      trial: FUTCHESS_TRIALS[topic],
      text: text
        .replace("Then type end.", "Then end your turn.")
        .replace(/Name a ready lineup.*?\./, "Choose a ready lineup, or place the players one by one."),
    }));

export function lessonsOf(variant: Variant): Lesson[] {
  switch (variant) {
    case "chess":
      return [...CHESS_LESSONS, CHESS960_LESSON];
    case "chess960":
      return [CHESS960_LESSON];
    case "superking":
      return SUPER_KING_LESSONS;
    case "bidding":
      return BIDDING_LESSONS;
    case "futchess":
      return futChessLessons();
  }
}
