import { deleteGame, GAME_FORMAT, listGames, type SavedGame, saveGame, summarise } from "../storage/games.ts";
import { luft } from "../wasm/luft.ts";
import type { MatchRequest, RoomState } from "./types.ts";

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

/** Throws a `LuftError` if the text is not that of a possible game. */
export function stateOfMatch(match: string): RoomState {
  const { room, state } = luft<{ room: number; state: RoomState }>("room_open", { match });
  luft("room_close", { room });
  return state;
}

/** Saves a match that the C code wrote, as a new game. `path` is given the game's id. */
export function addGame(
  match: string,
  extra: Partial<Pick<SavedGame, "request" | "counted" | "imported">> & { path?(id: string): string } = {},
): SavedGame {
  const id = randomSeed().toString(36) + Date.now().toString(36).slice(-3);
  const game: SavedGame = {
    format: GAME_FORMAT,
    id,
    match,
    request: extra.request,
    imported: extra.imported,
    path: extra.path?.(id),
    counted: extra.counted ?? false,
    updated: Date.now(),
    summary: summarise(stateOfMatch(match)),
  };
  saveGame(game);
  return game;
}

export const newMatch = (request: MatchRequest) =>
  luft<{ match: string }>("match_new", { seed: randomSeed(), ...request }).match;

/** Opened and left, with nothing in it to lose. */
const isUntouched = ({ request, summary }: SavedGame) =>
  request && !request.position && summary.actions === 0 && !summary.outcome;

/** Throws a `LuftError` if the choices make no game. */
export function startGame(request: MatchRequest): SavedGame {
  const match = newMatch(request);
  for (const { id } of listGames().games.filter(isUntouched)) deleteGame(id);
  return addGame(match, { request });
}
