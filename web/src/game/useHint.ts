import { useState } from "preact/hooks";
import { pieceName } from "../board/squares.ts";
import type { Arrow } from "../board/types.ts";
import type { RoomState, Square } from "./types.ts";

export interface ShownHint {
  text: string;
  squares: Square[];
  arrows: Arrow[];
  /** Set while only the piece is given away. */
  reveal?(): void;
}

/** A hint comes in two steps: the piece, and then the move with its reason. A bid has no first step. */
export function useHint({ hint, log, secret, variant }: RoomState): ShownHint | null {
  const [revealed, setRevealed] = useState("");
  if (!hint) return null;

  const key = `${log.length} ${hint.text}`;
  const steps = hint.effect.shifts.flatMap(({ kind, from, to, symbol }) =>
    kind === "move" && from && to ? [{ from, to, symbol }] : [],
  );
  const [first] = steps;
  if (first && !secret && revealed !== key) {
    const text = `Look at your ${pieceName(first.symbol)} on ${first.from}.`;
    return { text, squares: [first.from], arrows: [], reveal: () => setRevealed(key) };
  }

  const isNumbered = variant === "superking" && steps.length > 1 && hint.effect.shifts[0]?.seat === 0;
  const arrows = steps.map(({ from, to }, index) =>
    isNumbered ? { from, to, label: String(index + 1) } : { from, to, faint: index > 0 },
  );
  return { text: hint.text, squares: [], arrows };
}
