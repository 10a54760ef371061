import type { SavedGame } from "../storage/games.ts";

/** Where a saved game is reviewed, if it can be. */
export function reviewPath(_game: SavedGame): string | undefined {
  return undefined;
}
