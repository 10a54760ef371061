import { dateText } from "../puzzles/dateText.ts";
import type { SavedGame } from "../storage/games.ts";
import { luft } from "../wasm/luft.ts";

export const dayOf = ({ updated }: SavedGame) => dateText(new Date(updated));
export const hasPgn = ({ summary }: SavedGame) => summary.variant.startsWith("chess");

/** An imported game keeps its own text for as long as that is the game's. */
export function pgnOf(game: SavedGame): string {
  if (game.imported && !game.imported.isPlayedOn) return game.imported.pgn;
  return luft<{ pgn: string }>("match_to_pgn", { match: game.match, day: dayOf(game) }).pgn;
}
