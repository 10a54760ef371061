import { pieceName } from "../board/squares.ts";
import type { Effect } from "./types.ts";

const DEVELOPED = ["N", "B"];

/** For a child's move that drew no warning. It names what the move did, and claims no more. */
export function praise({ shifts }: Effect, givesCheck: boolean): string | null {
  const [first] = shifts;
  const taken = shifts.find(({ kind }) => kind === "capture");
  const promoted = shifts.find(({ kind }) => kind === "promotion");

  if (promoted) return `Wow! Your pawn is a ${pieceName(promoted.symbol)} now!`;
  if (taken) return `Well done! You took a ${pieceName(taken.symbol)}.`;
  if (shifts.length === 2) return "You castled! Well done.";
  if (givesCheck) return "Check! You are attacking the king.";
  const leftHome = first?.from?.endsWith(first.seat === 0 ? "1" : "8") && DEVELOPED.includes(first.symbol);
  return first && leftHome ? `Good! Your ${pieceName(first.symbol)} is out to play.` : null;
}
