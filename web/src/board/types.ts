import type { ComponentType } from "preact";
import type { Marks, Piece, Seat, Square, Target } from "../game/types.ts";

/** Each has a colour token, `--tone-NAME`. */
export type Tone = "good" | "info" | "warn" | "bad";

export interface Arrow {
  from: Square;
  to: Square;
  tone?: Tone;
  /** Thinner and paler, for a second choice. */
  faint?: boolean;
  /** One or two characters at its start, such as its place in a plan. */
  label?: string;
}

/** A disc on a square's corner, such as "??" after a blunder. */
export interface Badge {
  square: Square;
  text: string;
  tone: Tone;
}

export interface BoardProps {
  pieces: readonly Piece[];
  /** Whose side is at the bottom. */
  orientation?: Seat;
  /** Drawn: `last_move`, `check`, `path`, `hint` and `danger`. */
  marks?: Marks;
  /** The legal moves. One that is listed several times is a promotion. */
  targets?: readonly Target[];
  /** Whose pieces may be picked up. */
  movable?: Seat | "both" | null;
  /** While that seat waits for its turn, it may choose any two squares. Any other tap gives none. */
  premove?: { seat: Seat; onChange(squares: readonly Square[]): void };
  arrows?: readonly Arrow[];
  badges?: readonly Badge[];
  /** Shown over the board for a moment, such as "Check!". */
  banner?: string | null;
  label?: string;
  /** Never 3D, whatever the settings say. */
  flat?: boolean;
  /** Any move that was tried, as "e2e4" or "e7e8q", so that the rules can say why not. False if refused. */
  onMove?(text: string): boolean | undefined | Promise<boolean | undefined>;
  /** For setting pieces up: a tap, which then picks nothing up. */
  onSquare?(square: Square): void;
  /** For setting pieces up: a drag, in place of `onMove`. `to` is null off the board. */
  onDrop?(from: Square, to: Square | null): void;
}

/** Its `id` stays the same as it moves, so that it can slide. */
export interface TrackedPiece extends Piece {
  id: number;
}

/** Everything that a drawing shows. The board itself takes the input and speaks to screen readers. */
export interface Picture {
  pieces: readonly TrackedPiece[];
  orientation: Seat;
  marks: Marks;
  selected: Square | null;
  destinations: readonly { square: Square; captures: boolean }[];
  arrows: readonly Arrow[];
  badges: readonly Badge[];
  /** The pointer, in client coordinates, and the square under it. */
  drag: { from: Square; x: number; y: number; over: Square | null } | null;
}

/** Where a drawing that is not a plain 8 by 8 square has put its squares. */
export interface Projection {
  squareAt(clientX: number, clientY: number): Square | null;
  /** A CSS transform, about the top left corner, that lays the grid of cells on the drawing. */
  gridTransform: string;
}

export interface DrawingProps {
  picture: Picture;
  onProjection(projection: Projection): void;
  /** The flat drawing takes over. */
  onUnavailable(): void;
}

export type Drawing = ComponentType<DrawingProps>;
