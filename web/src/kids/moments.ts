import { isMarked } from "../analysis/grades.ts";
import type { ReviewedMove } from "../analysis/types.ts";
import type { Seat } from "../game/types.ts";

const MOST_OF_A_KIND = 3;

/** A few good moves and a few mistakes of one seat, or of both, in the order of the game. */
export function momentsOf(moves: readonly ReviewedMove[], seat: Seat | null): ReviewedMove[] {
  const own = moves.filter((move) => move.grade && move.text && (seat === null || move.seat === seat));
  const praised = own.filter((move) => !isMarked(move));
  const mistakes = ["blunder", "mistake"].flatMap((grade) => own.filter((move) => move.grade === grade));
  return [praised, mistakes].flatMap((kind) => kind.slice(0, MOST_OF_A_KIND)).sort((a, b) => a.ply - b.ply);
}
