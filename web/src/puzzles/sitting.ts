/** The puzzle in hand is kept, so that a reload neither loses it nor forgives a wrong try. */
import { preferences } from "../storage/preferences.ts";
import { LuftError } from "../wasm/instance.ts";
import { luft } from "../wasm/luft.ts";
import type { PuzzleKind, Solving } from "./types.ts";

/** Each is the occasion, which is a day, a theme or a file's name, and then on a new line the puzzle. */
const inHand = preferences("puzzle-in-hand", { daily: "", trainer: "", mistakes: "", file: "" });

export function keepInHand(kind: PuzzleKind | "file", occasion: string, solving: Solving | null) {
  inHand.change({ [kind]: solving ? `${occasion}\n${solving.solving}` : "" });
}

/** Null if there is none, or it is damaged: another puzzle is then set. */
export function puzzleInHand(kind: PuzzleKind | "file"): { occasion: string; solving: Solving } | null {
  const [occasion = "", line] = inHand.peek()[kind].split("\n");
  try {
    return line ? { occasion, solving: luft<Solving>("practice_resume", { solving: line }) } : null;
  } catch (error) {
    if (error instanceof LuftError) return null;
    throw error;
  }
}
