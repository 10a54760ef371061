/** What the server sends. docs/routes.md describes each field. */
import type { BySeat, RoomEvent, RoomState, Seat, Variant } from "../game/types.ts";

export type Status = "waiting" | "playing" | "over";

export interface Terms {
  clock: string;
  rated: boolean;
  stake: number;
}

export interface Person {
  name: string;
  guest: boolean;
  rating: number | null;
  provisional: boolean;
  rating_change: number | null;
  connected: boolean;
}

export interface Game extends RoomState, Terms {
  id: string;
  status: Status;
  code: string | null;
  takebacks: boolean;
  people: BySeat<Person | null>;
  can_abort: boolean;
  abort_in: number | null;
  claim_in: number | null;
  rematch_offered_by: Seat | null;
  rematch: string | null;
  log_start: number;
}

export interface ListedGame extends Terms {
  id: string;
  variant: Variant;
  status: Status;
  date: number;
  seat: Seat;
  opponent: string | null;
  bot: string | null;
  rating_change: number | null;
  outcome: { winner: Seat | null; cause: string; points: number } | null;
}

export interface Rating {
  rating: number;
  provisional: boolean;
  wins: number;
  losses: number;
  draws: number;
  points: number;
}

export interface Me {
  name: string;
  guest: boolean;
  coins: number;
  ratings: Record<Variant, Rating>;
  open: ListedGame[];
}

export type Answer = { ref?: number } & (
  | { type: "done"; events: RoomEvent[] }
  | { type: "refused"; error: string; text: string }
);

export type Message =
  | Answer
  | { type: "game"; game: Game }
  | { type: "update"; events: RoomEvent[]; game: Game }
  | { type: "hello" | "pong" | "started" };
