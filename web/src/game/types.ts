/** A room and its events, as the C code writes them. docs/room.md describes each field. */

export type Seat = 0 | 1;
export type Square = string;
export type Variant = "chess" | "chess960" | "superking" | "bidding" | "futchess";
export type BySeat<T> = readonly [T, T];

export interface Piece {
  square: Square;
  seat: Seat;
  /** A capital letter. */
  symbol: string;
}

export type Target = readonly [from: Square | null, to: Square | null, captures: boolean];
export type Marks = Readonly<Partial<Record<string, readonly Square[]>>>;

export interface View {
  surface: "chessboard" | "pitch";
  columns: number;
  rows: number;
  pieces: Piece[];
  marks: Marks;
  banner: string | null;
  captured: BySeat<string>;
  first_move_number: number;
}

export interface ChessView extends View {
  fen: string;
  check: boolean;
}

export interface SuperKingView extends ChessView {
  moves_left: number;
  raid: { from: Square; to: Square }[];
}

export type Colour = "white" | "black";

export interface BiddingView extends ChessView {
  phase: "auction" | "move" | "free-move" | "over";
  mover: Colour | null;
  points: Record<Colour, number>;
  star_holder: Colour;
  last_bids: { points: number; star: boolean }[];
}

export interface Shift {
  kind: string;
  seat: Seat | null;
  symbol: string;
  from: Square | null;
  to: Square | null;
  chance?: number;
}

export interface Risk {
  kind: string;
  by: Square | null;
  at: Square | null;
  percent: number;
  happened: boolean;
}

export interface Effect {
  kind: string | null;
  shifts: Shift[];
  path: Square[];
  risks: Risk[];
  chance: number;
  figures: Partial<Record<string, number>>;
}

export interface Verdict {
  action: string | null;
  text: string;
  effect: Effect;
}

interface EventBase {
  seat: Seat | null;
  text: string;
  length: number;
}

export interface ActedEvent extends EventBase, Verdict {
  kind: "acted";
  number: number;
  notable: boolean;
}

export interface PreviewedEvent extends EventBase, Verdict {
  kind: "previewed";
  warning: string | null;
}

export interface HintedEvent extends EventBase, Verdict {
  kind: "hinted";
}

export interface PlainEvent extends EventBase {
  kind: "undone" | "undo-asked" | "draw-offered" | "declined" | "time-ran-out" | "ended";
  number: number;
}

export type RoomEvent = ActedEvent | PreviewedEvent | HintedEvent | PlainEvent;

export interface Player {
  side: string;
  name: string;
  bot: string | null;
}

export interface Outcome {
  winner: Seat | null;
  cause: string;
  score: string;
  text: string;
  points: number;
}

export interface LogEntry {
  seat: Seat;
  action: string | null;
  turn: number;
}

export interface RoomState<V extends View = View> {
  variant: Variant;
  seat: Seat | null;
  last_event: number;
  kids: boolean;
  players: BySeat<Player>;
  awaited: Seat[];
  next: Seat | null;
  turn: number;
  secret: boolean;
  private: boolean;
  draw_offered_by: Seat | null;
  undo_asked_by: Seat | null;
  actions: string[];
  targets: Target[];
  log: LogEntry[];
  clocks: BySeat<number | null>;
  time_left: BySeat<number | null>;
  hints_left: number | null;
  hint: Verdict | null;
  view: V;
  outcome: Outcome | null;
}

/** What the log alone does not tell: play/replay.h. */
export interface Story {
  start: string | null;
  commentary: { seat: Seat; text: string; rolled: boolean }[];
}

export interface Refusal {
  code: string;
  text: string;
}

export type Command =
  { name: "act"; text: string; promotions?: string } | { name: "undo" | "draw" | "decline" | "resign" };

/** A person's choices for a new game: `MatchRequest` in play/setup.h. */
export type MatchRequest = {
  variant: Variant;
  level?: string;
  elo?: number;
  two_players?: boolean;
  side?: string;
  clock?: string;
  /** -1 for no limit. */
  hints?: number;
  kids?: boolean;
  position?: string;
  moves?: string;
  option?: string;
  /** Random if left out. */
  seed?: number;
};

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
