/** The streak, the rating and the puzzles that come back. The C code changes them, and this stores them. */
import { errorWords } from "../app/errors.ts";
import { profileText, saveProfile } from "../storage/profile.ts";
import { readText, writeText } from "../storage/store.ts";
import { toast } from "../ui/index.ts";
import { download } from "../wasm/downloads.ts";
import type { Arguments } from "../wasm/instance.ts";
import { luft } from "../wasm/luft.ts";
import type { PuzzleKind, Recorded, Solving, Summary } from "./types.ts";

const HISTORY = "puzzle-history";

/** The day where the person is, as YYYY-MM-DD. */
export const dateText = (date = new Date()) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => `${part}`.padStart(2, "0"))
    .join("-");

export const downloadPuzzles = () => download("coach/puzzles.epd");

const ask = <Reply>(name: string, args: Arguments = {}) =>
  luft<Reply>(name, { ...args, profile: profileText(), history: readText(HISTORY), today: dateText() });

/** Null, and nothing is overwritten, if what is stored cannot be read. */
function change<Reply>(name: string, args: Arguments): Reply | null {
  try {
    const reply = ask<Reply & { profile: string; history: string }>(name, args);
    saveProfile(reply.profile);
    writeText(HISTORY, reply.history);
    return reply;
  } catch (error) {
    toast(`Your progress was not saved. ${errorWords(error)}`);
    return null;
  }
}

export const summary = () => ask<Summary>("practice_summary");

/** Null if there is none left. All but one's own mistakes need `downloadPuzzles` first. */
export function nextPuzzle(kind: PuzzleKind, theme?: string): Solving | null {
  const found = ask<Solving | Record<string, never>>("practice_next", { kind, theme });
  return "solving" in found ? (found as Solving) : null;
}

export const recordPuzzle = (kind: PuzzleKind, { solving }: Solving, day = dateText()) =>
  change<Recorded>("practice_record", { kind, solving, day });

export function addMistakes(puzzles: readonly string[]) {
  if (puzzles.length > 0) change("practice_add_mistakes", { puzzles: puzzles.join("\n") });
}
