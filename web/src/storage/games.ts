/** Saved games: the terminal's text of the match, and enough beside it to list them without replaying. */
import type { BySeat, MatchRequest, Outcome, Player, RoomState, Seat, Variant } from "../game/types.ts";
import { VARIANTS } from "../game/variants.ts";
import { parseObject } from "./preferences.ts";
import { keysStartingWith, readText, removeText, storeRevision, writeText } from "./store.ts";

export const GAME_FORMAT = 1;

export interface SavedGame {
  format: typeof GAME_FORMAT;
  id: string;
  /** As `luft play --save` writes it. */
  match: string;
  /** What a rematch asks for again. */
  request?: MatchRequest;
  /** The screen that goes on with it, if that is not the usual one. */
  path?: string;
  /** The PGN that it came from, with the tags, comments and variations that a match has no place for. */
  imported?: { pgn: string; isPlayedOn?: boolean };
  /** Its result is in the profile, or does not belong there. */
  counted: boolean;
  /** Milliseconds since 1970. */
  updated: number;
  summary: Summary;
}

export interface Summary {
  variant: Variant;
  kids: boolean;
  players: BySeat<Player>;
  /** The person's, against a bot. */
  seat: Seat | null;
  actions: number;
  fen: string | null;
  outcome: Outcome | null;
}

export const gameKey = (id: string) => `game.${id}`;
export const gamePath = (game: SavedGame) => game.path ?? `/play/${game.id}`;

export function summarise({ variant, kids, players, seat, log, view, outcome }: RoomState): Summary {
  return {
    variant,
    kids,
    players,
    seat: players.some(({ bot }) => bot) ? seat : null,
    actions: log.length,
    fen: view.surface === "chessboard" && "fen" in view ? String(view.fen) : null,
    outcome,
  };
}

function isSavedGame(stored: Partial<SavedGame>): stored is SavedGame {
  const { format, match, updated, summary } = stored;
  return (
    format === GAME_FORMAT &&
    typeof match === "string" &&
    typeof updated === "number" &&
    summary?.players?.length === 2 &&
    Object.hasOwn(VARIANTS, summary.variant)
  );
}

/** One that is damaged, or from a newer release, is "unreadable" and stays as it is. */
export function loadGame(id: string): SavedGame | "missing" | "unreadable" {
  const text = readText(gameKey(id));
  if (text === null) return "missing";
  const stored = { ...parseObject(text), id };
  return isSavedGame(stored) ? stored : "unreadable";
}

export const saveGame = (game: SavedGame) => writeText(gameKey(game.id), JSON.stringify(game));
export const deleteGame = (id: string) => removeText(gameKey(id));

/** The latest first. A component that reads them is shown again when they change. */
export function listGames(): { games: SavedGame[]; unreadable: string[] } {
  storeRevision.value;
  const ids = keysStartingWith(gameKey("")).map((key) => key.slice(gameKey("").length));
  const loaded = ids.map(loadGame);
  return {
    games: loaded.filter((game) => typeof game !== "string").sort((a, b) => b.updated - a.updated),
    unreadable: ids.filter((_, index) => loaded[index] === "unreadable"),
  };
}
