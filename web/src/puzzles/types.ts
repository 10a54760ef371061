/** What the calls in web/wasm/practice_*.c answer. */
import type { Theme } from "../analysis/types.ts";
import type { Seat, Square, Target, View } from "../game/types.ts";

export type PuzzleKind = "daily" | "trainer" | "mistakes";

export interface Solving {
  /** All of it as one line, for the next call. */
  solving: string;
  state: "solving" | "solved" | "revealed";
  ply: number;
  task: string;
  clean: boolean;
  targets: Target[];
  /** Before the first move, and after each one so far. */
  boards: View[];
  start: string;
  side: Seat;
  /** 0 if it has none. */
  rating: number;
  /** The game in which it was a mistake, or empty. */
  source: string;
  themes: Theme[];
  explanation?: string;
}

export interface Attempt {
  verdict: "refused" | "wrong" | "right" | "solved";
  /** As in "e2e4". */
  move: string | null;
  reply: string | null;
  text: string;
}

export interface Hint {
  step: "idea" | "piece" | "move";
  from: Square | null;
  to: Square | null;
  text: string;
}

export interface Recorded {
  rated: boolean;
  rating_change: number;
  /** Days; 0 if the puzzle does not come back. */
  returns_in: number;
}

export interface Summary {
  daily: { streak: number; best_streak: number; solved: boolean; difficulty: number };
  trainer: { rating: number; tried: number; solved: number };
  mistakes_due: number;
  themes: Theme[];
}
