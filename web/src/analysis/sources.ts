/** Where a game comes from: the page's address, a saved game, a file, the clipboard. */
import { useEffect, useRef } from "preact/hooks";
import { reviewPath } from "../game/reviewPath.ts";
import { pgnOf } from "../library/pgn.ts";
import { listGames, loadGame } from "../storage/games.ts";
import { runAlone } from "./reviews.ts";
import type { SavedStudy } from "./study.ts";
import { START } from "./tree.ts";
import type { GameList } from "./types.ts";

/** Enough for a thousand games. The rest of a larger file is left unread. */
const MOST_BYTES = 2 << 20;
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

export async function gamesIn(source: string | File): Promise<GameList> {
  const file = new Blob([source]);
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const list = await runAlone<GameList, never>(
    "study_list",
    { hex: Array.from(bytes, (byte) => HEX[byte]).join("") },
    {},
  );
  if (file.size <= MOST_BYTES) return list;
  // The last game was cut off, which is no fault of the file's.
  return {
    ...list,
    has_more: true,
    games: list.games.slice(0, Math.max(1, list.games.length - 1)),
    ...(list.faulty === 1 && { problem: null }),
  };
}

export const ownGames = () =>
  listGames().games.filter((game) => game.summary.actions > 0 && reviewPath(game));

export const ownGamesText = () => ownGames().map(pgnOf).join("");

/** Null if the address names nothing. */
export function studyOfAddress(query: URLSearchParams): SavedStudy | null {
  const id = query.get("game");
  if (id !== null) {
    const game = loadGame(id);
    if (typeof game === "string") throw new Error("that game is not saved in this browser");
    return { pgn: pgnOf(game), node: START, orientation: game.summary.seat ?? 0 };
  }
  const pgn = query.get("pgn") ?? query.get("fen");
  const node = Number.parseInt(query.get("node") ?? "", 10) || START;
  return pgn === null ? null : { pgn, node, orientation: query.get("side") === "black" ? 1 : 0 };
}

/** Hears of what is pasted outside a field, or dropped anywhere on the page. */
export function usePasteAndDrop(onSource: (source: string | File) => void) {
  const latest = useRef(onSource);
  latest.current = onSource;

  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const file = data?.files[0];
      const source = file ?? data?.getData("text/plain").trim();
      if (!source || (!file && (event.target as Element).closest?.("input, textarea"))) return;
      event.preventDefault();
      latest.current(source);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => take(event, (event as ClipboardEvent).clipboardData), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, []);
}
