import type { RoomState, Seat } from "./types.ts";

type Ended = Pick<RoomState, "players" | "outcome"> & { seat: Seat | null };

/** From the point of view of `seat`, if the game was one person's. */
export function resultTitle({ outcome, players, seat }: Ended): string {
  if (!outcome) return "In progress";
  if (outcome.score === "*") return "No result";
  if (outcome.winner === null) return "Draw";
  return outcome.winner === seat ? "You won" : `${players[outcome.winner].name} won`;
}

export const causeWords = (cause: string) =>
  cause.charAt(0).toUpperCase() + cause.slice(1).replaceAll("-", " ");
