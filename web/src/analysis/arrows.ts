/** What the engine and the coach draw on the board. */
import type { Arrow, Badge, Tone } from "../board/types.ts";
import { gradeOf, isMarked } from "./grades.ts";
import type { CoachArrow, ReviewedMove, Search } from "./types.ts";

/** A line that gives up more of its side's chance than this is no second choice. */
const CLOSE_ENOUGH = 0.07;
const TONES: Record<CoachArrow["kind"], Tone> = { move: "bad", threat: "bad", attack: "warn" };

const distinct = (arrows: Arrow[]) =>
  arrows.filter(
    (arrow, index) => arrows.findIndex(({ from, to }) => from === arrow.from && to === arrow.to) === index,
  );

/** The best moves, and what the first reason for the best one points at. */
export function engineArrows({ lines, why }: Search): Arrow[] {
  const best = lines[0]?.standing.chance ?? 0;
  const moves = lines
    .filter((line) => Math.abs(line.standing.chance - best) <= CLOSE_ENOUGH)
    .map(({ from, to }, rank): Arrow => ({ from, to, tone: "info", faint: rank > 0 }));
  const pointed = (why?.reasons[0]?.arrows ?? []).map(
    ({ kind, from, to }): Arrow => ({ from, to, tone: kind === "move" ? "info" : TONES[kind], faint: true }),
  );
  return distinct([...moves, ...pointed]);
}

/** The better move in green, and what the coach's words point at. */
export function reviewArrows(move: ReviewedMove): Arrow[] {
  const pointed = (move.reasons?.[0]?.arrows ?? []).map(
    ({ kind, from, to }): Arrow => ({
      from,
      to,
      tone: isMarked(move) ? TONES[kind] : "info",
      faint: kind === "attack",
    }),
  );
  const { better } = move;
  return distinct(
    better && isMarked(move) ? [{ from: better.from, to: better.to, tone: "good" }, ...pointed] : pointed,
  );
}

export function reviewBadges(move: ReviewedMove): Badge[] {
  const grade = gradeOf(move);
  return grade ? [{ square: move.to, text: grade.glyph, tone: grade.tone }] : [];
}
