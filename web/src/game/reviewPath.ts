import type { SavedGame } from "../storage/games.ts";

/** Where a saved game is reviewed, if it can be. */
export function reviewPath({ id, summary }: SavedGame): string | undefined {
  return ["chess", "chess960"].includes(summary.variant) ? `/analysis?game=${id}` : undefined;
}
