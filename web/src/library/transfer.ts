/** Games to and from files that the terminal reads too. */
import { errorWords } from "../app/errors.ts";
import { addGame } from "../game/newGame.ts";
import { listGames, type SavedGame } from "../storage/games.ts";
import { Lane } from "../wasm/lane.ts";
import { dayOf } from "./pgn.ts";

/** A browser stores about five million characters for a site. */
const LARGEST_FILE = 1_000_000;
const MOST_GAMES_A_FILE = 200;

export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const fileName = (game: SavedGame, type: string) =>
  `${game.summary.variant}-${dayOf(game)}-${game.id}.${type}`;

/** Older PGN is in Latin-1. */
async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder("latin1").decode(bytes) : text;
}

async function matchesIn(file: File): Promise<{ match?: string; pgn?: string; error?: string }[]> {
  if (file.size > LARGEST_FILE) throw new Error("it is over 1 MB, which is more than a browser has room for");
  const text = await textOf(file);
  if (text.startsWith("luft-game")) return [{ match: text }];

  const lane = new Lane();
  const reading = lane.run<{ games: [] }>("matches_from_pgn", { name: file.name, text });
  lane.close();
  const { games } = await reading;
  if (games.length === 0) throw new Error("there is no game in it");
  if (games.length > MOST_GAMES_A_FILE)
    throw new Error(`it has ${games.length} games, and the most is ${MOST_GAMES_A_FILE}`);
  return games;
}

export interface Imported {
  added: number;
  /** They were here already. */
  repeated: number;
  problems: string[];
}

/** Imported games earn no points. A bad game does not keep the others out. */
export async function importGames(files: readonly File[]): Promise<Imported> {
  const known = new Set(listGames().games.flatMap(({ match, imported }) => [match, imported?.pgn]));
  const result: Imported = { added: 0, repeated: 0, problems: [] };

  for (const file of files) {
    try {
      for (const [index, { match, pgn, error = "" }] of (await matchesIn(file)).entries()) {
        if (!match) result.problems.push(`Game ${index + 1} was left out: ${error}`);
        else if (known.has(pgn ?? match)) result.repeated++;
        else {
          addGame(match, { counted: true, imported: pgn ? { pgn } : undefined });
          known.add(pgn ?? match);
          result.added++;
        }
      }
    } catch (error) {
      result.problems.push(`${file.name} was not read. ${errorWords(error)}`);
    }
  }
  return result;
}
