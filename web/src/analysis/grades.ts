import type { Tone } from "../board/types.ts";
import type { Mark, Praise, ReviewedMove } from "./types.ts";

export interface Grade {
  name: Mark | Praise;
  glyph: string;
  title: string;
  plural: string;
  tone: Tone;
}

/** From the best to the worst. */
export const GRADES: readonly Grade[] = [
  { name: "brilliant", glyph: "!!", title: "Brilliant", plural: "Brilliant", tone: "good" },
  { name: "great", glyph: "!", title: "Great move", plural: "Great moves", tone: "good" },
  { name: "inaccuracy", glyph: "?!", title: "Inaccuracy", plural: "Inaccuracies", tone: "info" },
  { name: "mistake", glyph: "?", title: "Mistake", plural: "Mistakes", tone: "warn" },
  { name: "blunder", glyph: "??", title: "Blunder", plural: "Blunders", tone: "bad" },
];

export const gradeOf = (move: ReviewedMove): Grade | undefined =>
  GRADES.find((grade) => grade.name === move.grade);

export const isMarked = (move: ReviewedMove): boolean => (gradeOf(move)?.tone ?? "good") !== "good";
