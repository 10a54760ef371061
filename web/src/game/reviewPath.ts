import type { SavedGame } from "../storage/games.ts";

/** Where a saved game is reviewed, if it can be. */
export function reviewPath({ id, summary }: SavedGame): string | undefined {
  if (!["chess", "chess960"].includes(summary.variant)) return undefined;
  return summary.kids ? `/look-back/${id}` : `/analysis?game=${id}`;
}
