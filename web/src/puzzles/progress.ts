/** The streak, the rating and the puzzles that come back. The C code changes them, and this stores them. */
import { errorWords } from "../app/errors.ts";
import { profileText, saveProfile } from "../storage/profile.ts";
import { readText, writeText } from "../storage/store.ts";
import { toast } from "../ui/index.ts";
import { download, PUZZLE_FILE } from "../wasm/downloads.ts";
import type { Arguments } from "../wasm/instance.ts";
import { luft } from "../wasm/luft.ts";
import { dateText } from "./dateText.ts";
import type { PuzzleKind, Recorded, Solving, Summary } from "./types.ts";

const HISTORY = "puzzle-history";

export const downloadPuzzles = () => download(PUZZLE_FILE);

/** What every call about progress takes. */
export const progressSoFar = () => ({
  profile: profileText(),
  history: readText(HISTORY),
  today: dateText(),
});

const ask = <Reply>(name: string, args: Arguments = {}) => luft<Reply>(name, { ...args, ...progressSoFar() });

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

export const recordFilePuzzle = (name: string, { solving }: Solving) =>
  change<Recorded>("practice_record", { kind: "file", name, solving, day: dateText() });

export function addMistakes(puzzles: readonly string[]) {
  if (puzzles.length > 0) change("practice_add_mistakes", { puzzles: puzzles.join("\n") });
}
